#pragma once

#include <QWidget>

namespace gui {

/// Black's winning chance through a game: the dark area is Black's share and the light is White's.
class ChanceChart : public QWidget
{
    Q_OBJECT

public:
    explicit ChanceChart(QWidget *parent = nullptr);

    /// There is a chance for each number of moves. `mistake` counts moves up to the losing one.
    void setChances(std::vector<double> chances, std::optional<int> mistake);
    void setCurrent(std::optional<int> moves);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    void chosen(int moves);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int lastMove() const { return static_cast<int>(m_chances.size()) - 1; }
    QString reading() const;
    void paintMoveNumbers(QPainter &painter) const;
    QRectF plot() const;
    QPointF pointOf(int moves) const;

    std::vector<double> m_chances;
    std::optional<int> m_mistake;
    std::optional<int> m_current;
};

} // namespace gui
