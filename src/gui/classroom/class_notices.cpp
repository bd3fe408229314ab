#include "gui/classroom/class_notices.h"

#include "gui/classroom/class_session.h"
#include "gui/classroom/class_words.h"

namespace gui {

ClassNotices::ClassNotices(ClassSession &session, QWidget *parent)
    : Banner(parent), m_session(session)
{
    setObjectName("classNotices");
    connect(&session, &ClassSession::changed, this, [this] { messages().setPrompt(prompt()); });
    connect(&session, &ClassSession::refused, this, [this](const QString &code) {
        messages().notify(Tone::Problem, [code] { return ClassWords::refusal(code); });
    });
    connect(&session, &ClassSession::activityStarted, &messages(), &Messages::moveOn);
}

void ClassNotices::setRemindsOfEyesFront(bool reminds)
{
    m_remindsOfEyesFront = reminds;
    messages().setPrompt(prompt());
}

std::optional<Prompt> ClassNotices::prompt()
{
    if (!m_session.isOpen())
        return std::nullopt;
    if (const support::WriteError error = m_session.host().writeError()) {
        return Prompt{*error,
                      {Tone::Warning, [error] {
                           return tr("The class cannot be saved: %1. Pupils’ moves are refused "
                                     "until it can. Nothing that was confirmed is lost.")
                               .arg(*error);
                       }}};
    }
    for (const classroom::PupilId pupil : m_session.host().claims()) {
        if (!m_session.roster().contains(pupil))
            continue;
        const auto answer = [this, pupil](bool allows) {
            return [this, pupil, allows] { m_session.host().answerClaim(pupil, allows); };
        };
        const QString name = m_session.nameOf(pupil);
        const bool isHere = m_session.host().isHere(pupil);
        return Prompt{QString("claim %1 %2").arg(isHere).arg(name),
                      {Tone::Question,
                       [name, isHere] {
                           return (isHere ? tr("Another device asks for %1’s place. The first one "
                                               "is still connected.")
                                          : tr("Another device asks for %1’s place."))
                               .arg(name);
                       },
                       {{[] { return tr("Let it in"); }, answer(true)},
                        {[] { return tr("Refuse"); }, answer(false)}}}};
    }
    if (!m_remindsOfEyesFront || !m_session.classroom().isPaused())
        return std::nullopt;
    return Prompt{"eyes front",
                  {Tone::Info,
                   [] { return tr("Eyes front: the pupils’ screens are covered."); },
                   {{[] { return tr("Back to work"); }, [this] { m_session.toggleEyesFront(); }}}}};
}

} // namespace gui
