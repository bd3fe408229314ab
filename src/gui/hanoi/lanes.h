#pragma once

#include <QWidget>

#include <array>

namespace gui {

class PuzzleTower;

/// Two towers side by side, each on a panel with room for a head and a foot. A subclass paints
/// those.
class Lanes : public QWidget
{
    Q_OBJECT

public:
    explicit Lanes(QWidget *parent = nullptr);

    PuzzleTower &tower(int lane) const { return *m_towers[lane]; }

protected:
    QRect panel(int lane) const;
    QRect head(int lane) const;
    QRect foot(int lane) const;
    qreal textSize() const;
    virtual void arrange();

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *) override { arrange(); }

private:
    std::array<PuzzleTower *, 2> m_towers;
};

} // namespace gui
