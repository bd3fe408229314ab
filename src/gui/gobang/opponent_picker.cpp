#include "gui/gobang/opponent_picker.h"

#include "gobang/play/local_game.h"
#include "gui/common/icons.h"
#include "gui/common/painting.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QGridLayout>

namespace gui {
namespace {

class FaceButton : public QAbstractButton
{
public:
    FaceButton(int level, QWidget *parent) : QAbstractButton(parent), m_level(level)
    {
        setObjectName(QString("level%1").arg(level));
        setIcon(drawing(faceOf(level)));
        setCheckable(true);
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    void setVictory(play::Victory victory)
    {
        m_victory = victory;
        update();
    }

    QSize sizeHint() const override { return QSize(58, 58) * theme().scale; }
    QSize minimumSizeHint() const override { return {theme().touchSize, theme().touchSize}; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        const qreal radius = std::min(width(), height()) / 2.0;
        const QPointF centre = QRectF(rect()).center();
        icon().paint(&painter, squareAround(centre, radius * (isDown() ? 0.78 : 0.85)).toRect(),
                     Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
        if (isChecked())
            drawPill(painter, squareAround(centre, radius * 0.94), Qt::NoBrush,
                     QPen(theme().accent, radius / 9));

        const QRectF number = squareAround(centre + QPointF(-0.64, 0.64) * radius, 0.34 * radius);
        drawPill(painter, number, isChecked() ? theme().accent : theme().control,
                 QPen(theme().surface, 1.5));
        drawLabel(painter, number, QString::number(m_level), textFont(0.42 * radius, QFont::Bold),
                  isChecked() ? theme().onAccent : theme().text);
        if (m_victory == play::Victory::None)
            return;
        const QRectF badge = squareAround(centre + QPointF(0.64, 0.64) * radius, 0.34 * radius);
        const bool isAlone = m_victory == play::Victory::Alone;
        drawPill(painter, badge, isAlone ? theme().success : theme().gold,
                 QPen(theme().surface, 1.5));
        (isAlone ? gui::icon(Glyph::Tick, &Theme::surface)
                 : gui::icon(Glyph::Hint, &Theme::onSeries))
            .paint(&painter, inset(badge, radius / 12).toRect());
    }

private:
    int m_level;
    play::Victory m_victory = play::Victory::None;
};

} // namespace

QString faceOf(int opponent)
{
    constexpr std::array files{"robot", "tadpole", "duckling", "rabbit", "panda", "monkey",
                               "fox",   "owl",     "eagle",    "tiger",  "dragon"};
    static_assert(files.size() == engine::maxLevel - play::outsideEngine + 1);
    return QString("art/faces/") + files[opponent - play::outsideEngine];
}

OpponentPicker::OpponentPicker(QWidget *parent) : QWidget(parent), m_faces(new QButtonGroup(this))
{
    constexpr int columns = 5;
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    // The ring follows the game, and an arrow key must not start another.
    m_faces->setExclusive(false);
    for (int level = engine::minLevel; level <= engine::maxLevel; ++level) {
        auto *face = new FaceButton(level, this);
        m_faces->addButton(face, level);
        grid->addWidget(face, grid->count() / columns, grid->count() % columns);
    }
    connect(m_faces, &QButtonGroup::idClicked, this, &OpponentPicker::picked);
}

void OpponentPicker::showLadder(const play::LocalGame &game)
{
    for (int level = engine::minLevel; level <= engine::maxLevel; ++level) {
        auto *face = static_cast<FaceButton *>(m_faces->button(level));
        const play::Victory victory = game.victoryOver(level);
        face->setChecked(level == game.level() && !game.usesOtherEngine());
        face->setEnabled(!game.usesOtherEngine());
        face->setVictory(victory);
        face->setAccessibleName(play::LocalGame::levelName(level));
        face->setAccessibleDescription(describe(victory));
        face->setToolTip((face->accessibleName() + '\n' + describe(victory)).trimmed());
    }
}

QString OpponentPicker::describe(play::Victory victory)
{
    switch (victory) {
    case play::Victory::Alone: return tr("You have beaten this opponent alone.");
    case play::Victory::WithHelp: return tr("You have beaten this opponent with help.");
    case play::Victory::None: break;
    }
    return {};
}

} // namespace gui
