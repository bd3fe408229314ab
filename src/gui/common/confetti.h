#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace gui {

/// A short shower of paper over its parent.
class Confetti : public QWidget
{
    Q_OBJECT

public:
    explicit Confetti(QWidget *parent);

    void start();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QVariantAnimation m_fall;
};

} // namespace gui
