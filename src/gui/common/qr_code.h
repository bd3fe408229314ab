#pragma once

#include <QImage>
#include <QWidget>

namespace gui {

/// A QR code, as large as fits. It is black on white in every scheme, since cameras expect that.
class QrCode : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setText(const QString &text);
    const QString &text() const { return m_text; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_text;
    /// It has one pixel for each module.
    QImage m_modules;
};

} // namespace gui
