#pragma once

#include <QTableView>

namespace gui {

class Stage;

/// A read-only table whose type grows with the stage.
class StageTable : public QTableView
{
    Q_OBJECT

public:
    explicit StageTable(QWidget *parent = nullptr);

    void attach(const Stage &stage, QAbstractItemModel &model);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();
};

} // namespace gui
