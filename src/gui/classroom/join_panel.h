#pragma once

#include <QWidget>

class QPushButton;

namespace gui {

class ClassSession;
class QrCode;

/// How to join, large enough for the back row: the QR code, the address and the code.
class JoinPanel : public QWidget
{
    Q_OBJECT

public:
    explicit JoinPanel(QWidget *parent = nullptr);

    void attach(ClassSession &session);
    QSize minimumSizeHint() const override { return {240, 0}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *) override { arrange(); }
    void changeEvent(QEvent *event) override;

private:
    struct Facts
    {
        QString address;
        QString code;
        int here = 0;
        bool isDoorOpen = true;

        bool operator==(const Facts &) const = default;
    };

    void refresh();
    void arrange();
    /// Everything is measured in this length, which follows the panel's size.
    qreal unit() const;

    ClassSession *m_session = nullptr;
    Facts m_facts;
    QrCode *m_qrCode;
    QPushButton *m_nextAddress;
};

} // namespace gui
