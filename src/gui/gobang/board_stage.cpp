#include "gui/gobang/board_stage.h"

#include "gui/common/painting.h"
#include "gui/common/side_panel.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QVBoxLayout>

namespace gui {
namespace {

/// These widths are at scale 1.
constexpr int narrowestColumn = 296;
constexpr int widestColumn = 440;
constexpr int widestSingleColumn = 560;

QVBoxLayout *addColumn(SidePanel &panel)
{
    auto *contents = new QWidget;
    auto *column = new QVBoxLayout(contents);
    column->setContentsMargins({});
    // A part that wants the spare height has a vertical stretch, and this then gets none.
    column->addStretch();
    panel.setWidget(contents);
    return column;
}

void append(QVBoxLayout &column, QWidget *widget)
{
    column.insertWidget(column.count() - 1, widget);
}

/// Gives the widget the bottom of the room, and leaves the rest.
void takeBottom(QRect &room, QWidget *widget)
{
    if (!widget)
        return;
    const int height = widget->hasHeightForWidth() ? widget->heightForWidth(room.width())
                                                   : widget->sizeHint().height();
    widget->setGeometry(room.left(), room.bottom() + 1 - height, room.width(), height);
    room.setHeight(room.height() - height - theme().gap);
}

} // namespace

BoardStage::BoardStage(QWidget *parent)
    : Stage(parent, Banner::Shape::Upright),
      m_leftPanel(new SidePanel(this)),
      m_rightPanel(new SidePanel(this)),
      m_leftColumn(addColumn(*m_leftPanel)),
      m_rightColumn(addColumn(*m_rightPanel)),
      m_status(new StatusCard(this)),
      m_textSize(theme().bodySize)
{
    append(*m_rightColumn, m_status);
    append(*m_rightColumn, &banner());
}

void BoardStage::adopt(const Parts &parts)
{
    m_parts = parts;
    append(*m_leftColumn, parts.left);
    if (parts.right)
        append(*m_rightColumn, parts.right);
    parts.left->installEventFilter(this);
}

void BoardStage::setTurn(std::optional<gobang::Colour> stone, StatusCard::Emphasis emphasis)
{
    m_status->setTurn(stone, emphasis);
}

void BoardStage::setShowsStatus(bool showsStatus)
{
    if (std::exchange(m_showsStatus, showsStatus) != showsStatus)
        showWords();
}

QSize BoardStage::minimumSizeHint() const
{
    return {leastColumnWidth() + theme().scaled(300), theme().scaled(340)};
}

void BoardStage::arrange()
{
    const int gap = theme().margin;
    const int least = leastColumnWidth();
    const int side = std::min(height(), width() - gap - least);
    fold(m_parts.left->isHidden() || width() - side < 2 * (least + gap));

    const int columns = m_isFolded ? 1 : 2;
    const int widest =
        std::max(least, theme().scaled(m_isFolded ? widestSingleColumn : widestColumn));
    const int column = std::min((width() - side) / columns - gap, widest);
    const int start = (width() - side - columns * (column + gap)) / 2;
    const int boardLeft = start + (columns - 1) * (column + gap);
    m_parts.board->setGeometry(boardLeft, (height() - side) / 2, side, side);
    QRect left(start, 0, column, height());
    QRect right(boardLeft + side + gap, 0, column, height());
    takeBottom(right, m_parts.controls);
    takeBottom(m_isFolded ? right : left, m_parts.leftControls);
    m_leftPanel->setGeometry(left);
    m_rightPanel->setGeometry(right);

    m_textSize =
        std::max({std::min(column / 20, height() / 34), theme().bodySize, theme().leastStageSize});
    m_status->setTextSize(m_textSize);
    banner().setTextSize(m_textSize);
}

void BoardStage::showWords()
{
    m_status->setWords(caption(), details().join('\n'));
    m_rightPanel->verticalScrollBar()->setValue(0);
    // A result says all that the caption would.
    m_status->setVisible(showsCaption() && m_showsStatus
                         && (!messages().shown() || messages().shown()->picture.isEmpty()));
}

/// With no layout of its own, the stage is told when its controls need another size.
bool BoardStage::event(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest)
        rescale();
    return Stage::event(event);
}

bool BoardStage::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_parts.left
        && (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent))
        QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
    return Stage::eventFilter(watched, event);
}

int BoardStage::leastColumnWidth() const
{
    // A form may measure its stage before the stage has its parts.
    return std::max(theme().scaled(narrowestColumn),
                    m_parts.controls ? m_parts.controls->minimumSizeHint().width() : 0);
}

void BoardStage::fold(bool isFolded)
{
    m_leftPanel->setVisible(!isFolded);
    if (std::exchange(m_isFolded, isFolded) == isFolded)
        return;
    // A widget that gets another parent is hidden.
    const bool isShown = !m_parts.left->isHidden();
    (isFolded ? m_leftColumn : m_rightColumn)->removeWidget(m_parts.left);
    append(isFolded ? *m_rightColumn : *m_leftColumn, m_parts.left);
    m_parts.left->setVisible(isShown);
}

} // namespace gui
