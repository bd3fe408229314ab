#pragma once

#include "gui/kaprekar/worksheet.h"

#include <QWidget>

namespace gui {

/// A page of a worksheet beside its answer key, or one exercise large enough for a class.
class WorksheetPreview : public QWidget
{
    Q_OBJECT

public:
    struct CloseUp
    {
        int exercise = 0;
        bool isAnswered = false;
    };

    using QWidget::QWidget;

    void setWorksheet(const Worksheet &worksheet, std::optional<CloseUp> closeUp);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintPages(QPainter &painter) const;
    void paintCloseUp(QPainter &painter) const;

    std::optional<Worksheet> m_worksheet;
    std::optional<CloseUp> m_closeUp;
    QString m_pictureName;
};

} // namespace gui
