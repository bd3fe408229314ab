#include "gui/common/messages.h"

#include <algorithm>
#include <utility>

namespace gui {

void Messages::setPrompt(std::optional<Prompt> prompt)
{
    const auto id = prompt ? std::optional(prompt->id) : std::nullopt;
    if (std::exchange(m_promptId, id) != id)
        replace(Kind::Prompt, prompt ? std::optional(std::move(prompt->message)) : std::nullopt);
}

void Messages::notify(Tone tone, LazyText text, std::vector<Message::Choice> choices)
{
    replace(Kind::Notice, Message{tone, std::move(text), std::move(choices)});
}

void Messages::moveOn()
{
    replace(Kind::Notice, std::nullopt);
}

const Message *Messages::shown() const
{
    return m_entries.empty() ? nullptr : &m_entries.back().message;
}

void Messages::close()
{
    if (!shown())
        return;
    const Kind kind = m_entries.back().kind;
    replace(kind, std::nullopt);
    if (kind == Kind::Notice)
        emit noticeAcknowledged();
}

void Messages::choose(std::size_t index)
{
    if (!shown() || index >= shown()->choices.size())
        return;
    // The action is copied, since it may remove its own message.
    const std::function<void()> act = shown()->choices[index].act;
    if (m_entries.back().kind != Kind::Prompt && !shown()->choices[index].keepsNotice)
        close();
    act();
}

void Messages::replace(Kind kind, std::optional<Message> message)
{
    const bool changesShown = message || (shown() && m_entries.back().kind == kind);
    std::erase_if(m_entries, [kind](const Entry &entry) { return entry.kind == kind; });
    if (message)
        m_entries.push_back({kind, std::move(*message)});
    if (changesShown)
        emit shownChanged();
}

} // namespace gui
