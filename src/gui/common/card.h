#pragma once

#include <QWidget>

namespace gui {

/// A raised surface that groups the widgets laid out in it.
class Card : public QWidget
{
    Q_OBJECT

public:
    explicit Card(QWidget *parent = nullptr);

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace gui
