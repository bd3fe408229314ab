#include "gui/lessons/gallery_view.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/lessons/bookmark.h"
#include "gui/lessons/lesson_export.h"
#include "gui/lessons/pictures.h"
#include "ui_gallery_view.h"

#include <cmath>

namespace gui {
namespace {

constexpr QSize leastCard(236, 304);

} // namespace

GalleryView::GalleryView(lessons::Library library, PageRenderer &renderer, QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::GalleryView>()), m_model(std::move(library))
{
    m_ui->setupUi(this);
    m_ui->lessons->setModel(&m_model);
    m_ui->lessons->setLeastCardSize(leastCard * theme().scale);
    m_ui->lessons->setPaint([this](QPainter &painter, const QRect &bounds, int row, bool) {
        paintCard(painter, bounds, row);
    });
    setFirstFocus(m_ui->lessons);
    connect(m_ui->lessons->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &card) { m_model.choose(card.row()); });
    connect(m_ui->lessons, &QListView::doubleClicked, this, [this] { teach(true); });
    connect(&m_model, &GalleryModel::chosenChanged, this, &GalleryView::refresh);
    connectButtons(renderer);
    m_model.reload(Bookmark::load().value_or(Bookmark()).lesson);
}

GalleryView::~GalleryView() = default;

std::optional<TeachSetup> GalleryView::teachSetup(bool resumes) const
{
    const lessons::Lesson *lesson = m_model.chosenLesson();
    if (!lesson)
        return std::nullopt;
    const auto bookmark = resumes ? Bookmark::load() : std::nullopt;
    const bool isMarked = bookmark && bookmark->lesson == m_model.chosen().id;
    return TeachSetup{m_model.chosen().id, *lesson,
                      isMarked ? bookmark->placeIn(*lesson) : lessons::Place()};
}

Messages &GalleryView::messages() const
{
    return m_ui->banner->messages();
}

void GalleryView::saveAs()
{
    LessonExport::saveFile(*this, *m_model.chosenLesson());
}

bool GalleryView::step(Direction direction)
{
    const int before = m_model.chosenRow();
    m_model.choose(before + signOf(direction));
    return m_model.chosenRow() != before;
}

void GalleryView::retranslate()
{
    m_ui->retranslateUi(this);
    m_model.reload();
}

void GalleryView::showEvent(QShowEvent *)
{
    m_model.reload();
}

void GalleryView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        m_ui->lessons->setLeastCardSize(leastCard * theme().scale);
    View::changeEvent(event);
}

void GalleryView::connectButtons(PageRenderer &renderer)
{
    m_ui->teach->setIcon(icon(Glyph::Present, &Theme::onAccent));
    m_ui->resume->setIcon(icon(Glyph::Play));
    m_ui->edit->setIcon(icon(Glyph::Pen));
    m_ui->remove->setIcon(icon(Glyph::Trash));
    m_ui->create->setIcon(icon(Glyph::Plus));
    connect(m_ui->teach, &QPushButton::clicked, this, [this] { teach(false); });
    connect(m_ui->resume, &QPushButton::clicked, this, [this] { teach(true); });
    connect(m_ui->edit, &QPushButton::clicked, this, &GalleryView::edit);
    connect(m_ui->plan, &QPushButton::clicked, this, [this, &renderer] {
        LessonExport::savePlan(*this, *m_model.chosenLesson(), renderer);
    });
    connect(m_ui->save, &QPushButton::clicked, this, &GalleryView::saveAs);
    connect(m_ui->remove, &QPushButton::clicked, this,
            [this] { remove(QString(m_model.chosen().id)); });
    connect(m_ui->openFile, &QPushButton::clicked, this, &GalleryView::fileAsked);
    connect(m_ui->create, &QPushButton::clicked, this, [this] {
        emit editAsked({}, {.title = tr("New lesson"), .pages = {lessons::Page()}});
    });
}

void GalleryView::teach(bool resumes)
{
    messages().moveOn();
    if (const auto setup = teachSetup(resumes))
        emit teachAsked(*setup);
}

void GalleryView::edit()
{
    lessons::Lesson lesson = *m_model.chosenLesson();
    const bool isCopy = m_model.chosen().isBuiltIn();
    if (isCopy)
        lesson.title = tr("%1 (my copy)").arg(lesson.title);
    messages().moveOn();
    emit editAsked(isCopy ? QString() : m_model.chosen().id, lesson);
}

void GalleryView::remove(const QString &id, const QString &next)
{
    m_model.reload(id);
    if (m_model.chosen().id != id)
        return;
    const QString title = m_model.titleOf(m_model.chosenRow());
    emit aboutToRemove(id);
    if (m_model.removeChosen()) {
        m_model.reload(next);
        messages().notify(Tone::Info, [title] { return tr("“%1” is deleted.").arg(title); },
                          {{[] { return tr("Undo"); }, [this, id] { m_model.restore(id); }}});
    } else {
        messages().notify(Tone::Problem,
                          [title] { return tr("“%1” could not be deleted.").arg(title); });
    }
}

void GalleryView::refresh()
{
    const lessons::Lesson *lesson = m_model.chosenLesson();
    const int page = lesson ? teachSetup(true)->place.page : 0;
    m_ui->lessons->setCurrentIndex(m_model.index(m_model.chosenRow()));
    m_ui->title->setText(m_model.titleOf(m_model.chosenRow()));
    m_ui->problem->setVisible(!lesson);
    m_ui->problem->setText(
        lesson ? QString() : std::get<lessons::ReadError>(m_model.chosen().content).message());
    for (QPushButton *button : {m_ui->teach, m_ui->edit, m_ui->plan, m_ui->save})
        button->setVisible(lesson != nullptr);
    m_ui->resume->setVisible(page > 0);
    m_ui->resume->setText(tr("Go on from page %1").arg(page + 1));
    m_ui->teach->setText(page > 0 ? tr("Teach from the start") : tr("Teach"));
    m_ui->edit->setText(m_model.chosen().isBuiltIn() ? tr("Copy and edit") : tr("Edit"));
    m_ui->remove->setVisible(!m_model.chosen().isBuiltIn());
    m_ui->aimsCard->setVisible(lesson && !lesson->aims.isEmpty());
    m_ui->aims->setText(lesson ? "• " + QString(lesson->aims).replace('\n', "\n• ") : QString());
}

void GalleryView::paintCard(QPainter &painter, const QRect &bounds, int row) const
{
    const lessons::Library::Entry &entry = m_model.entry(row);
    const auto *lesson = std::get_if<lessons::Lesson>(&entry.content);
    drawCard(painter, bounds, theme().surface,
             row == m_model.chosenRow() ? QPen(theme().accent, 3) : Qt::NoPen);
    const QRectF inside = inset(bounds - cardShadow(), 1.25 * theme().gap);
    QRectF line(inside.topLeft(), QSizeF(inside.width(), 0.42 * inside.height()));
    drawRounded(painter, line, entry.isBuiltIn() ? theme().accentSoft : theme().highlight);
    if (lesson)
        Pictures::draw(painter, inset(line, theme().gap / 2.0), *lesson,
                       lesson->cover().isEmpty() ? "notebook" : lesson->cover());
    else
        icon(Glyph::Warning, &Theme::danger)
            .paint(&painter, squareAround(line.center(), line.height() / 4).toRect());

    line.translate(0, theme().gap / 2.0);
    const auto next = [&line](qreal height) {
        return line = {line.bottomLeft(), QSizeF(line.width(), height)};
    };
    const QFont small = textFont(theme().smallSize);
    const QFont large = textFont(theme().headingSize, QFont::Bold);
    const QString title =
        QFontMetricsF(large).elidedText(m_model.titleOf(row), Qt::ElideRight, 1.7 * line.width());
    const int titleLines = QFontMetricsF(large).horizontalAdvance(title) > line.width() ? 2 : 1;
    drawLabel(painter, next((0.3 + 1.3 * titleLines) * theme().headingSize), title, large,
              theme().text, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap);
    if (!lesson)
        return drawName(painter, next(1.5 * theme().smallSize), tr("This file is damaged."), small,
                        theme().danger);
    const QStringList facts{
        tr("%1 min").arg(lesson->minutes()),
        tr("%n page(s)", nullptr, static_cast<int>(lesson->shownPages().size()))};

    drawName(painter, next(1.5 * theme().smallSize), lesson->audience.simplified(),
             textFont(theme().smallSize, QFont::DemiBold), theme().accent);
    drawName(painter, next(1.5 * theme().smallSize), facts.join(" · "), small, theme().accent);
    if (!entry.isBuiltIn())
        drawName(painter, next(1.5 * theme().smallSize),
                 tr("Yours, changed %1")
                     .arg(QLocale().toString(entry.modified, tr("d MMM HH:mm", "a date and time"))),
                 small, theme().accent);
    const QRectF rest(line.bottomLeft() + QPointF(0, 4), inside.bottomRight());
    drawLabel(painter, rest,
              QFontMetricsF(small).elidedText(
                  lesson->aims.simplified(), Qt::ElideRight,
                  0.85 * rest.width() * std::floor(rest.height() / (1.45 * theme().smallSize))),
              small, theme().mutedText, Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap);
}

} // namespace gui
