#pragma once

#include "gobang/play/study.h"
#include "gobang/play/variation_layout.h"

#include <QAbstractScrollArea>

namespace gui {

/// A picture of a study's variations, in which any move can be tapped. The cursor keys go through
/// it.
class VariationTree : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit VariationTree(QWidget *parent = nullptr);

    /// This must be called before it is shown.
    void attach(play::Study &study) { m_study = &study; }
    /// To be called after each change of the study.
    void reload();
    bool hasVariations() const { return m_grid.height() > 1; }
    /// Returns where a node is in the viewport, or a null rectangle if it is left out.
    QRect rectOf(play::Study::Node node) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRect cellAt(int column, int row) const;
    void followCursor();
    void paintLink(QPainter &painter, const play::VariationPlace &place, bool isOnLine) const;
    void paintNode(QPainter &painter, const play::VariationPlace &place) const;

    play::Study *m_study = nullptr;
    std::vector<play::VariationPlace> m_places;
    QSize m_grid{0, 0};
};

} // namespace gui
