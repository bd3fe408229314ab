#pragma once

#include <QScrollArea>

namespace gui {

/// A column of cards beside a stage. It takes a share of a wide window, and scrolls rather than
/// make the window outgrow a low screen.
class SidePanel : public QScrollArea
{
    Q_OBJECT

public:
    explicit SidePanel(QWidget *parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace gui
