#pragma once

#include "gui/worksheets/worksheet.h"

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

    void setWorksheet(std::shared_ptr<const Worksheet> worksheet, std::optional<CloseUp> closeUp,
                      bool showsKey);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintPages(QPainter &painter) const;
    void paintCloseUp(QPainter &painter) const;

    std::shared_ptr<const Worksheet> m_worksheet;
    bool m_showsKey = true;
    std::optional<CloseUp> m_closeUp;
    QString m_pictureName;
};

} // namespace gui
