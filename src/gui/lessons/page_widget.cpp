#include "gui/lessons/page_widget.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/common/stage.h"
#include "gui/lessons/pictures.h"

#include <QPaintEvent>

namespace gui {
namespace {

/// These are in PageWidget::unit().
constexpr qreal pageMargin = 36;
constexpr qreal cornerSide = 124;
constexpr qreal answerPadding = 7;

constexpr int flowing = Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap;

} // namespace

PageWidget::PageWidget(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PageWidget::prepare(const lessons::Lesson &lesson)
{
    m_view = nullptr;
    m_views.clear();
    for (const lessons::Page &page : lesson.pages) {
        if (page.setup)
            m_views.viewFor(*page.setup).ensurePolished();
    }
}

void PageWidget::showPage(const lessons::Lesson &lesson, const lessons::Page &page)
{
    m_lesson = lesson;
    m_page = page;
    for (QString *text : {&m_page.title, &m_page.text, &m_page.answer})
        *text = lessons::tidied(*text);
    m_showsAnswer = false;
    // A hidden view neither plays on nor flies to its next Setup.
    if (m_view)
        m_view->hide();
    m_view = page.setup ? &m_views.open(*page.setup) : nullptr;
    if (m_view) {
        m_view->messages().moveOn();
        Stage::of(*m_view).putOnPage(page.showsCaption);
        presentView();
    }
    arrange();
    describe();
    if (m_view)
        m_view->show();
}

void PageWidget::setShowsAnswer(bool shows)
{
    m_showsAnswer = shows && !m_page.answer.isEmpty();
    describe();
    update();
}

void PageWidget::setShowsPanel(bool shows)
{
    if (std::exchange(m_showsPanel, shows) != shows)
        presentView();
}

void PageWidget::setCover(QWidget *cover)
{
    if (m_cover)
        m_cover->hide();
    m_cover = cover;
    arrange();
    if (m_cover)
        m_cover->show();
    if (m_view)
        m_view->setVisible(!m_cover);
}

QRect PageWidget::reserveCorner(bool reserves)
{
    if (std::exchange(m_reservesCorner, reserves) != reserves)
        arrange();
    return QRectF(width() - (pageMargin + cornerSide) * unit(), 8 * unit(), cornerSide * unit(),
                  cornerSide * unit())
        .toRect();
}

qreal PageWidget::unit() const
{
    return std::min(height() / 680.0, width() / 1080.0);
}

void PageWidget::presentView()
{
    if (m_view)
        m_view->present({.isOn = true, .showsPanel = m_showsPanel, .isOnPage = true});
}

void PageWidget::paintEvent(QPaintEvent *event)
{
    if (const QWidget *body = m_cover ? m_cover : m_view;
        body && body->geometry().contains(event->rect()))
        return;
    QPainter painter(this);
    const QString stage = m_page.stage.simplified();
    drawName(painter, m_stage.place, stage.isEmpty() ? m_lesson.title.simplified() : stage,
             m_stage.font, theme().accent);
    drawLabel(painter, m_title.place, m_page.title, m_title.font, theme().text, flowing);
    if (m_showsAnswer)
        paintAnswer(painter);
    else
        drawLabel(painter, m_subtitle.place, subtitle(), m_subtitle.font, theme().mutedText,
                  flowing);

    if (m_cover)
        return;
    QRect area = m_body;
    if (!m_page.picture.isEmpty()) {
        QRect frame = area;
        if (!cards().isEmpty()) {
            frame.setLeft(area.left() + area.width() * 62 / 100);
            area.setRight(frame.left() - qRound(24 * unit()));
        }
        Pictures::draw(painter, frame, m_lesson, m_page.picture);
    }
    paintCards(painter, area);
}

void PageWidget::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        arrange();
    QWidget::changeEvent(event);
}

QStringList PageWidget::cards() const
{
    const QStringList lines = m_page.text.split('\n', Qt::SkipEmptyParts);
    return !m_page.setup && lines.size() > 1 ? lines : QStringList();
}

QString PageWidget::subtitle() const
{
    return cards().isEmpty() ? m_page.text : QString();
}

void PageWidget::arrange()
{
    // Words that have the page to themselves are larger, and in its middle.
    const bool isAlone = !m_cover && !m_page.setup && m_page.picture.isEmpty() && cards().isEmpty();
    const qreal scale = unit() * (isAlone ? 1.4 : 1);
    const auto length = [scale](qreal units) { return qRound(units * scale); };
    const int margin = length(pageMargin);
    const int room =
        width() - 2 * margin - (m_reservesCorner ? qRound((cornerSide + 12) * unit()) : 0);
    // Each size that is tried has to load its font, so there are only two before the fitted one.
    const auto fit = [&](const QString &text, QFont large, const QFont &small, int width,
                         int mostHeight) {
        if (wrappedHeight(large, text, width) > 1.7 * large.pixelSize() && !isAlone)
            large = small;
        const QFont font = fittedFont(large, text, QSize(width, mostHeight), flowing);
        return Words{{margin, 0, width, wrappedHeight(font, text, width)}, font};
    };
    const int most = height() / (isAlone ? 3 : 5);
    m_stage = {{margin, length(12), room, length(30)}, stageFont(21 * scale, QFont::Bold)};
    m_title = fit(m_page.title, textFont(46 * scale, QFont::Bold),
                  textFont(38 * scale, QFont::Bold), room, most);
    m_subtitle = fit(subtitle(), stageFont(26 * scale), stageFont(23 * scale), room, most);
    const int padding = m_page.answer.isEmpty() ? 0 : length(answerPadding);
    m_answer = fit(m_page.answer, stageFont(30 * scale, QFont::Bold),
                   stageFont(26 * scale, QFont::Bold), room - 9 * padding, most);
    m_answer.place.moveLeft(margin + 7 * padding);

    const int slot = std::max(m_subtitle.place.height(), m_answer.place.height() + 2 * padding);
    if (isAlone)
        m_stage.place.moveTop((height() - m_stage.place.height() - m_title.place.height() - slot)
                              * 2 / 5);
    m_title.place.moveTop(m_stage.place.bottom() + 1);
    int top = m_title.place.bottom() + length(isAlone ? 20 : 6);
    int bottom = height() - length(8);
    m_subtitle.place.moveTop(top + (slot - m_subtitle.place.height()) / 2);
    if (cards().isEmpty()) {
        m_answer.place.moveTop(top + (slot - m_answer.place.height()) / 2);
        top += slot;
    } else {
        m_answer.place.moveBottom(bottom - padding);
        bottom -= slot + 2 * padding;
    }
    top = std::max(top, m_reservesCorner ? qRound((cornerSide + 8) * unit()) : 0);
    m_body = QRect(QPoint(margin, top + length(14)), QPoint(width() - margin, bottom));
    if (m_cover)
        m_cover->setGeometry(m_body);
    // A view has a margin of its own.
    if (m_view)
        m_view->setGeometry(QRect(QPoint(margin - theme().margin, top),
                                  QPoint(width() - margin + theme().margin, height() - 1)));
    update();
}

void PageWidget::describe()
{
    setAccessibleName(m_page.title.isEmpty() ? m_lesson.title : m_page.title);
    setAccessibleDescription(m_showsAnswer ? m_page.answer : m_page.text);
}

void PageWidget::paintAnswer(QPainter &painter) const
{
    const QRectF words =
        QFontMetricsF(m_answer.font).boundingRect(m_answer.place, flowing, m_page.answer);
    const qreal padding = (m_answer.place.left() - m_title.place.left()) / 7.0;
    const QRectF plate = words.adjusted(-7 * padding, -padding, 2 * padding, padding);
    drawRounded(painter, plate, theme().highlight, QPen(theme().highlightEdge, 2), 2 * padding);
    icon(Glyph::Tick, &Theme::success)
        .paint(&painter,
               squareAround({plate.left() + 3.7 * padding, plate.center().y()}, 2.2 * padding)
                   .toRect());
    drawLabel(painter, m_answer.place, m_page.answer, m_answer.font, theme().text, flowing);
}

void PageWidget::paintCards(QPainter &painter, const QRect &area) const
{
    const QStringList lines = cards();
    if (lines.isEmpty())
        return;
    const auto count = static_cast<int>(lines.size());
    const int pitch = std::min(area.height() / count, qRound(150 * unit()));
    const qreal badge = std::min(pitch * 0.3, 25 * unit());
    QRect card(area.left(), area.center().y() - pitch * count / 2, area.width(),
               pitch - qRound(pitch * 0.08));
    const QMargins sides(qRound(3.6 * badge), pitch / 16, qRound(badge), pitch / 16);
    QFont font = textFont(31 * unit(), QFont::Medium);
    for (const QString &line : lines)
        font = fittedFont(font, line, (card - sides).size(), flowing);
    for (int index = 0; index < count; ++index, card.translate(0, pitch)) {
        drawCard(painter, card);
        const QRectF number =
            squareAround(QPointF(card.left() + 1.9 * badge, card.center().y()), badge);
        drawPill(painter, number, theme().seriesColour(index));
        drawLabel(painter, number, QString::number(index + 1), textFont(1.1 * badge, QFont::Bold),
                  theme().onSeries);
        drawLabel(painter, card - sides, lines[index], font, theme().text, flowing);
    }
}

} // namespace gui
