#pragma once

#include "gui/kaprekar/worksheet.h"

#include <QWidget>

namespace gui {

/// A page of a worksheet beside its answer key.
class WorksheetPreview : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setWorksheet(const Worksheet &worksheet);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<Worksheet> m_worksheet;
};

} // namespace gui
