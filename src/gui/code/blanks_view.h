#pragma once

#include "gui/code/blanks.h"
#include "gui/common/code_view.h"

#include <QPointer>

namespace gui {

/// A listing whose blanks can be selected by a tap, or by the arrow keys.
class BlanksView : public CodeView
{
    Q_OBJECT

public:
    explicit BlanksView(QWidget *parent = nullptr);

    void attach(Blanks &blanks);
    /// While the code runs, no blank is marked as selected. The blanks of the suspect lines are
    /// marked as the likely cause of a failure.
    void setRun(std::optional<int> runningLine, const QList<int> &suspectLines = {});
    QRectF rectOfBlank(int blank) const;

protected:
    void paintBehindText(QPainter &painter) const override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void refresh();

    QPointer<Blanks> m_blanks;
    std::vector<Blanks::Place> m_places;
    bool m_isRunning = false;
    QList<int> m_suspectLines;
};

} // namespace gui
