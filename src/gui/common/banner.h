#pragma once

#include "gui/common/messages.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace gui {

/// Shows the newest of its messages, with a button for each choice. It never blocks anything, and
/// is hidden while there is no message.
class Banner : public QWidget
{
    Q_OBJECT

public:
    explicit Banner(QWidget *parent);

    Messages &messages() { return m_messages; }
    QString text() const;
    void setTextSize(int size);

signals:
    /// The text has changed, so the banner may need another height.
    void textChanged();

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();
    void retranslate();

    Messages m_messages;
    QList<QPushButton *> m_buttons;
    QHBoxLayout *m_layout;
    QLabel *m_label;
    QToolButton *m_close;
};

} // namespace gui
