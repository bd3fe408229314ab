#pragma once

#include "gui/common/messages.h"

#include <QWidget>

class QBoxLayout;
class QGridLayout;
class QLabel;
class QPushButton;

namespace gui {

/// Shows the newest of its messages, with a button for each choice. It never blocks anything, and
/// is hidden while there is no message.
class Banner : public QWidget
{
    Q_OBJECT

public:
    /// A strip has all on one line. An upright card has its buttons under its words.
    enum class Shape : std::uint8_t { Strip, Upright };

    explicit Banner(QWidget *parent, Shape shape = Shape::Strip);

    Messages &messages() { return m_messages; }
    QString title() const;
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
    void arrange();
    void place(bool isMoment);
    void retranslate();

    Shape m_shape;
    int m_textSize;
    Messages m_messages;
    QList<QPushButton *> m_buttons;
    QGridLayout *m_grid;
    QBoxLayout *m_choices;
    QLabel *m_picture;
    QLabel *m_overline;
    QLabel *m_title;
    QLabel *m_label;
    QPushButton *m_close;
};

} // namespace gui
