#pragma once

#include "gui/common/text.h"

#include <QObject>

#include <optional>
#include <vector>

namespace gui {

/// The user can close only the first three.
enum class Tone : std::uint8_t { Info, Success, Problem, Question, Warning };

struct Message
{
    struct Choice
    {
        LazyText label;
        std::function<void()> act;
        /// It only opens a dialog, which may be cancelled, so its notice stays.
        bool keepsNotice = false;
    };

    Tone tone = Tone::Info;
    LazyText text;
    std::vector<Choice> choices{};
    /// Only a banner that stands upright has room for a title.
    LazyText title{};
    /// Names a drawing that marks a moment, such as the end of a game.
    QString picture{};
    /// A small line over the title, such as "Hint 2 of 3".
    LazyText overline{};

    bool isClosable() const
    {
        return tone == Tone::Info || tone == Tone::Success || tone == Tone::Problem;
    }
};

/// A message that follows from a model's state, and stands for as long as that state does.
struct Prompt
{
    /// Prompts with the same id are the same prompt.
    QString id;
    Message message;
};

/// What one banner has to say: a prompt, and a notice of something that happened. Neither
/// erases the other. The newest is shown, and when it goes the one beneath returns.
class Messages : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// A refresh may call this every time. A prompt that the user has closed stays closed.
    void setPrompt(std::optional<Prompt> prompt);
    /// Replaces the notice before it.
    void notify(Tone tone, LazyText text, std::vector<Message::Choice> choices = {});

    /// The view has gone on to something else, so the notice passes.
    void moveOn();

    /// Null if there is nothing to say.
    const Message *shown() const;
    /// These act on the message shown. A choice ends a notice, but not a prompt.
    void close();
    void choose(std::size_t index);

signals:
    void shownChanged();
    /// The user has closed a notice, or made one of its choices.
    void noticeAcknowledged();

private:
    enum class Kind : std::uint8_t { Prompt, Notice };

    struct Entry
    {
        Kind kind;
        Message message;
    };

    void replace(Kind kind, std::optional<Message> message);

    std::vector<Entry> m_entries; ///< At most one of each kind, oldest first.
    std::optional<QString> m_promptId;
};

} // namespace gui
