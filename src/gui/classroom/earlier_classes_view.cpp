#include "gui/classroom/earlier_classes_view.h"

#include "gui/classroom/class_session.h"
#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "ui_earlier_classes_view.h"

namespace gui {

EarlierClassesView::EarlierClassesView(ClassSession &session, QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::EarlierClassesView>()), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->remove->setIcon(icon(Glyph::Trash));
    m_ui->list->setModel(&m_model);
    m_ui->list->setPaint(std::bind_front(&EarlierClassesView::paintClass, this));
    setFirstFocus(m_ui->list);

    const auto reopenCurrent = [this] {
        reopen(m_model.at(m_ui->list->currentIndex().row()).folder);
    };
    connect(m_ui->reopen, &QPushButton::clicked, this, reopenCurrent);
    connect(m_ui->list, &QListView::activated, this, reopenCurrent);
    connect(m_ui->remove, &QPushButton::clicked, this, &EarlierClassesView::askToRemove);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &EarlierClassesView::refresh);
    refresh();
}

EarlierClassesView::~EarlierClassesView() = default;

Messages &EarlierClassesView::messages() const
{
    return m_ui->banner->messages();
}

void EarlierClassesView::retranslate()
{
    m_ui->retranslateUi(this);
}

void EarlierClassesView::load()
{
    m_model.load(m_session.folder(), m_session.openFolder());
}

void EarlierClassesView::refresh()
{
    const bool hasAny = m_model.rowCount() > 0;
    m_ui->list->setLeastCardSize(QSize(380, 120) * theme().scale);
    m_ui->list->setCurrentIndex(m_model.index(0));
    m_ui->list->setVisible(hasAny);
    m_ui->none->setVisible(!hasAny);
    m_ui->reopen->setEnabled(hasAny);
    m_ui->remove->setEnabled(hasAny);
}

void EarlierClassesView::paintClass(QPainter &painter, const QRect &bounds, int row,
                                    bool isCurrent) const
{
    drawCard(painter, bounds, isCurrent ? theme().accentSoft : theme().surface,
             isCurrent ? QPen(theme().accent, 2) : QPen(Qt::NoPen));
    QRectF line = inset(bounds - cardShadow(), 1.5 * theme().gap);
    line.setHeight(line.height() / 3);
    drawName(painter, line, m_model.dateOf(row), stageFont(theme().headingSize, QFont::DemiBold));
    drawName(painter, line.translated(0, line.height()), m_model.sizeOf(row),
             stageFont(theme().bodySize));
    if (m_session.showsNames())
        drawName(painter, line.translated(0, 2 * line.height()), m_model.at(row).names.join(" · "),
                 stageFont(theme().bodySize), theme().mutedText);
}

void EarlierClassesView::reopen(const QString &folder)
{
    messages().moveOn();
    if (m_session.isOpen()) {
        const auto again = [this, folder] { reopen(folder); };
        return messages().notify(
            Tone::Info, [] { return tr("Another class is open."); },
            {{[] { return tr("End it, and reopen this one"); },
              [this, again] { m_session.isOpen() ? m_session.end(again) : again(); }}});
    }
    if (const auto error = m_session.open(folder))
        messages().notify(Tone::Problem,
                          [error] { return tr("The class cannot be opened: %1").arg(*error); });
    else
        emit reopened();
}

void EarlierClassesView::askToRemove()
{
    const int row = m_ui->list->currentIndex().row();
    const auto remove = [this, folder = m_model.at(row).folder] {
        if (const auto error = classroom::Journal::remove(folder))
            messages().notify(Tone::Problem,
                              [error] { return tr("The class was not deleted: %1").arg(*error); });
        load();
    };
    messages().notify(
        Tone::Problem,
        [date = m_model.dateOf(row)] {
            return tr("Delete the class of %1 for good, with its names and results?").arg(date);
        },
        {{[] { return tr("Keep it"); }, [] {}}, {[] { return tr("Delete"); }, remove}});
}

} // namespace gui
