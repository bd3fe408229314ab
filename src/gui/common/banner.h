#pragma once

#include "gui/common/text.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace gui {

/// A message on the stage, with buttons for the ways forward. It never blocks anything.
/// Ctrl+Enter takes the first of them.
class Banner : public QWidget
{
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Info, Success, Problem, Question };

    struct Choice
    {
        Words label;
        std::function<void()> act;
    };

    explicit Banner(QWidget *parent);

    /// Replaces the present message. A choice hides the banner before it acts. Only a Question
    /// cannot be closed without choosing.
    void present(Tone tone, Words message, std::vector<Choice> choices = {});
    QString text() const;
    void setTextSize(int size);

signals:
    /// The user has closed a message that was not a Question, or made one of its choices.
    void dismissed();
    /// It may need another height.
    void reworded();

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void dismiss();
    void retranslate();

    Tone m_tone = Tone::Info;
    Words m_message;
    std::vector<std::pair<QPushButton *, Words>> m_buttons;
    QHBoxLayout *m_layout;
    QLabel *m_label;
    QToolButton *m_close;
};

} // namespace gui
