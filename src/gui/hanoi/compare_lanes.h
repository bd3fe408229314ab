#pragma once

#include "gui/hanoi/compare_model.h"
#include "gui/hanoi/lanes.h"

class QComboBox;

namespace gui {

/// Shows two routes: a tower for each, and its moves with the first that differs marked.
class CompareLanes : public Lanes
{
    Q_OBJECT

public:
    explicit CompareLanes(QWidget *parent = nullptr);

    void attach(CompareModel &model);
    void refresh();
    QString caption() const;

protected:
    void arrange() override;
    void paintEvent(QPaintEvent *event) override;

private:
    void paintMoves(QPainter &painter, int side) const;

    CompareModel *m_model = nullptr;
    std::array<QComboBox *, 2> m_choices;
};

} // namespace gui
