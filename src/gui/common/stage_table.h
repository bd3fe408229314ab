#pragma once

#include <QTableView>

namespace gui {

class Stage;

/// A read-only table whose type grows with the stage, and shrinks a little if it must.
class StageTable : public QTableView
{
    Q_OBJECT

public:
    explicit StageTable(QWidget *parent = nullptr);

    void attach(const Stage &stage, QAbstractItemModel &model);
    /// Lets the type grow past the stage's, until the rows fill the table's height.
    void fillHeight() { m_fillsHeight = true; }
    /// Lets a cell that is too wide take several lines. Every row is measured, so keep them few.
    void wrapCells();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void fit();
    /// Returns the width that the columns need.
    int layOut(int textSize);
    void wrap();
    int widestWord(int column) const;

    const Stage *m_stage = nullptr;
    bool m_fillsHeight = false;
    bool m_mayWrap = false;
    bool m_isFitting = false; ///< A scroll bar that comes or goes resizes the table again.
};

} // namespace gui
