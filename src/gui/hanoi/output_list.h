#pragma once

#include <QTableView>

namespace gui {

/// Shows OutputLines as a listing, with line numbers. Unlike a list view, a table lays out only the
/// rows in sight.
class OutputList : public QTableView
{
    Q_OBJECT

public:
    explicit OutputList(QWidget *parent = nullptr);

    void setTextSize(int size);
};

} // namespace gui
