#include "gui/gobang/candidate_button.h"

#include "gui/common/painting.h"

namespace gui {
namespace {

QMargins padding()
{
    return {theme().scaled(10), theme().scaled(3), theme().scaled(8), theme().scaled(3)};
}

int verdictHeight()
{
    return theme().scaled(20);
}

} // namespace

CandidateButton::CandidateButton(QWidget *parent) : QPushButton(parent)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void CandidateButton::setLine(const QString &line, bool showsWhole)
{
    m_line = line;
    m_showsWhole = showsWhole;
    setAccessibleDescription(line);
    updateGeometry();
    update();
}

QSize CandidateButton::minimumSizeHint() const
{
    return {theme().touchSize, theme().touchSize};
}

int CandidateButton::heightForWidth(int width) const
{
    const QMargins around = padding();
    const int line =
        wrappedHeight(textFont(theme().smallSize), m_line, width - around.left() - around.right());
    return std::max(theme().touchSize,
                    m_showsWhole ? around.top() + verdictHeight() + line + around.bottom() : 0);
}

void CandidateButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawRounded(painter, inset(rect(), 1), isChecked() ? theme().accentSoft : theme().window,
                isChecked() ? QPen(theme().accent, 2) : QPen(theme().rim));
    QRect place = rect() - padding();
    drawName(painter, QRect(place.topLeft(), QSize(place.width(), verdictHeight())), text(), font(),
             isChecked() ? theme().accent : theme().text);
    place.setTop(place.top() + verdictHeight());
    painter.setFont(textFont(theme().smallSize));
    painter.setPen(theme().mutedText);
    if (m_showsWhole)
        painter.drawText(place, Qt::TextWordWrap, m_line);
    else
        painter.drawText(place, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(m_line, Qt::ElideRight, place.width()));
}

} // namespace gui
