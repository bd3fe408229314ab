#include "gui/gobang/stage_picker.h"

#include "gobang/play/learning.h"
#include "gui/common/icons.h"
#include "gui/common/painting.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QVBoxLayout>

using play::Learning;

namespace gui {
namespace {

class StageButton : public QAbstractButton
{
public:
    StageButton(int stage, QWidget *parent) : QAbstractButton(parent), m_stage(stage)
    {
        setObjectName(QString("stage%1").arg(stage));
        setCheckable(true);
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    }

    void setTally(Learning::Tally tally)
    {
        m_tally = tally;
        update();
    }

    QSize sizeHint() const override { return {theme().touchSize, theme().touchSize}; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        if (isChecked() || isDown())
            drawRounded(painter, inset(rect(), 1), theme().accentSoft, QPen(theme().accent, 1.5));
        const qreal unit = std::min<qreal>(height(), 1.3 * theme().touchSize);
        paintBadge(painter, squareAround({0.55 * unit, height() / 2.0}, 0.35 * unit));
        const QRectF words = QRectF(rect()).adjusted(1.12 * unit, 0, -0.25 * unit, 0);
        drawName(painter, words.adjusted(0, 0, -1.25 * unit, 0), text(),
                 textFont(0.35 * unit, isChecked() ? QFont::Bold : QFont::Normal));
        drawLabel(painter, words, QString("%1/%2").arg(m_tally.done).arg(m_tally.total),
                  textFont(0.32 * unit), theme().mutedText, Qt::AlignRight | Qt::AlignVCenter);
    }

private:
    /// The ring round the number fills as the stage is worked through.
    void paintBadge(QPainter &painter, const QRectF &badge) const
    {
        if (m_tally.done == m_tally.total) {
            drawPill(painter, badge, theme().success);
            gui::icon(Glyph::Tick, &Theme::surface)
                .paint(&painter, inset(badge, badge.width() / 6).toRect());
            return;
        }
        constexpr int fullCircle = 360 * 16;
        const qreal stroke = badge.width() / 9;
        const QRectF ring = inset(badge, stroke / 2);
        drawPill(painter, ring, theme().surface, QPen(theme().line, stroke));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().success, stroke, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(ring, fullCircle / 4, -fullCircle * m_tally.done / m_tally.total);
        drawLabel(painter, ring, QString::number(m_stage),
                  textFont(0.46 * badge.width(), QFont::Bold));
    }

    int m_stage;
    Learning::Tally m_tally;
};

} // namespace

StagePicker::StagePicker(QWidget *parent) : QWidget(parent), m_stages(new QButtonGroup(this))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    // An arrow key must not leave the task on the board.
    m_stages->setExclusive(false);
    for (int stage = 1; stage <= gobang::LearnSetup::stageCount; ++stage) {
        auto *button = new StageButton(stage, this);
        m_stages->addButton(button, stage);
        column->addWidget(button);
    }
    connect(m_stages, &QButtonGroup::idClicked, this, &StagePicker::picked);
}

QString StagePicker::levelName(int level)
{
    const std::array names{tr("One move"),      tr("Two moves"),     tr("Three moves"),
                           tr("Combinations"),  tr("Short attacks"), tr("Longer attacks"),
                           tr("Looking ahead"), tr("Hard"),          tr("Very hard"),
                           tr("Hardest")};
    static_assert(std::tuple_size_v<decltype(names)> == teaching::Puzzle::levelCount);
    return names[level - 1];
}

void StagePicker::showStages(const Learning &learning)
{
    const bool isCourse = learning.setup().part == Learning::Part::Course;
    for (int stage = 1; stage <= gobang::LearnSetup::stageCount; ++stage) {
        auto *button = static_cast<StageButton *>(m_stages->button(stage));
        const Learning::Tally tally = learning.tallyOf(stage);
        button->setText(isCourse ? play::Course::tr(play::Course::topics()[stage - 1].title)
                                 : levelName(stage));
        button->setTally(tally);
        button->setChecked(stage == learning.setup().stage && !learning.isOwnPosition());
        button->setAccessibleDescription(tr("%1 of %2 done").arg(tally.done).arg(tally.total));
    }
}

} // namespace gui
