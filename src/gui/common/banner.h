#pragma once

#include "gui/common/text.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace gui {

/// A message on the stage, with buttons for the ways forward. It never blocks anything.
class Banner : public QWidget
{
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Info, Success, Problem, Question, Warning };

    struct Choice
    {
        LazyText label;
        std::function<void()> act;
    };

    explicit Banner(QWidget *parent);

    /// Replaces the present message. A choice hides the banner before it acts. A Question cannot
    /// be closed without choosing, and a Warning stays even then.
    void present(Tone tone, LazyText message, std::vector<Choice> choices = {});
    void takeFirstChoice();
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
    LazyText m_message;
    std::vector<std::pair<QPushButton *, LazyText>> m_buttons;
    QHBoxLayout *m_layout;
    QLabel *m_label;
    QToolButton *m_close;
};

} // namespace gui
