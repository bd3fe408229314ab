#include "gui/kaprekar/trace_model.h"

#include "gui/kaprekar/kaprekar_words.h"
#include "kaprekar/exercises.h"

using namespace kaprekar;

namespace gui {
namespace {

constexpr int beatsPerStep = 4;

} // namespace

TraceModel::TraceModel()
{
    m_playback.setRate(0.7);
    connect(&m_playback, &Playback::moved, this, [this](Playback::Index from) {
        if (asksClass())
            m_playback.pause();
        emit moved(m_playback.index() == from + 1);
    });
    open({});
}

void TraceModel::open(const TraceSetup &setup)
{
    m_text = textOf(setup.number);
    m_base = setup.number.base;
    m_zeros = setup.zeros;
    m_hidesResults = setup.hidesResults;
    m_mode = setup.mode;
    retrace();
    if (setup.step && m_mode == Mode::Cards) {
        // Once it has moved, the playback no longer starts over from its last step.
        m_playback.seek(0);
        m_playback.seek(*setup.step);
    }
}

void TraceModel::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) != mode)
        retrace();
}

std::optional<Number> TraceModel::typedNumber() const
{
    const auto read = KaprekarWords::read(m_text, m_base);
    const auto *number = std::get_if<Number>(&read);
    return number ? std::optional(*number) : std::nullopt;
}

int TraceModel::stepIndex() const
{
    return static_cast<int>(m_playback.index() / beatsPerStep);
}

TraceModel::Beat TraceModel::beat() const
{
    return static_cast<Beat>(m_playback.index() % beatsPerStep);
}

void TraceModel::setText(const QString &text)
{
    m_text = text;
    retrace();
}

void TraceModel::setBase(int base)
{
    m_base = base;
    retrace();
}

void TraceModel::setZeros(LeadingZeros zeros)
{
    m_zeros = zeros;
    retrace();
}

void TraceModel::setHidesResults(bool hides)
{
    m_hidesResults = hides;
    retrace();
}

void TraceModel::pickRandomNumber()
{
    setText(textOf(randomNumber(m_trace.path.front().width(), m_base, m_random)));
}

void TraceModel::playFromStart()
{
    if (!typedNumber())
        return;
    m_playback.seek(0);
    m_playback.play();
}

void TraceModel::seekResult(int stepIndex)
{
    m_playback.seek(stepIndex * beatsPerStep + static_cast<int>(Beat::Difference));
}

void TraceModel::retrace()
{
    emit inputChanged();
    const auto number = typedNumber();
    if (!number)
        return;
    m_trace = kaprekar::trace(*number, m_zeros);
    const bool endsInHole = m_trace.cycle.size() == 1 && m_trace.cycle.front().value() != 0;
    const Playback::Index last = (m_trace.steps.size() + (endsInHole ? 1 : 0)) * beatsPerStep;
    m_playback.pause();
    m_playback.load(last, m_hidesResults ? 0 : last);
    emit traced();
}

} // namespace gui
