#pragma once

#include <QListView>

#include <functional>

namespace gui {

/// Shows a list model as a grid of equal cards. A card's place depends only on its row and the
/// list's width, so cards stay put while others are added.
class CardList : public QListView
{
    Q_OBJECT

public:
    using Paint = std::function<void(QPainter &, const QRect &bounds, int row, bool isCurrent)>;

    explicit CardList(QWidget *parent = nullptr);

    void setPaint(Paint paint);
    /// Cards are widened to fill their row.
    void setLeastCardSize(QSize size);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fit();

    QSize m_leastSize{1, 1};
};

} // namespace gui
