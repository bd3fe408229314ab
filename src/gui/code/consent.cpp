#include "gui/code/consent.h"

#include "judge/words.h"

namespace gui {

void Consent::ask(std::function<void()> run)
{
    if (m_isGiven)
        return run();
    m_waiting = std::move(run);
    emit changed();
}

void Consent::withdrawQuestion()
{
    if (std::exchange(m_waiting, {}))
        emit changed();
}

std::optional<Prompt> Consent::prompt()
{
    if (!m_waiting)
        return std::nullopt;
    return Prompt{"consent",
                  {Tone::Warning,
                   judge::Words::noSandbox,
                   {{[] { return tr("Run it"); }, [this] { give(); }},
                    {[] { return tr("Cancel"); }, [this] { withdrawQuestion(); }}}}};
}

void Consent::give()
{
    m_isGiven = true;
    const std::function<void()> run = std::exchange(m_waiting, {});
    emit changed();
    run();
}

} // namespace gui
