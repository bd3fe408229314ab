#pragma once

#include <QScrollArea>

namespace gui {

/// The slim column beside a stage. It scrolls rather than make the window outgrow a low screen.
class SidePanel : public QScrollArea
{
    Q_OBJECT

public:
    explicit SidePanel(QWidget *parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace gui
