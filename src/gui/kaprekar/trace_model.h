#pragma once

#include "gui/common/playback.h"
#include "kaprekar/setups.h"

#include <random>

namespace gui {

/// A typed number, its trace, and how much of that the class has seen. Each step has four beats,
/// one for each row of cards, and the whole journey comes last.
class TraceModel : public QObject
{
    Q_OBJECT

public:
    enum class Beat : std::uint8_t { Number, High, Low, Difference };

    TraceModel();

    void open(const kaprekar::TraceSetup &setup);
    const QString &text() const { return m_text; }
    int base() const { return m_base; }
    /// Nothing while the text is no number. The trace is then still that of the last one.
    std::optional<kaprekar::Number> typedNumber() const;
    kaprekar::LeadingZeros zeros() const { return m_zeros; }
    bool hidesResults() const { return m_hidesResults; }

    const kaprekar::Trace &trace() const { return m_trace; }
    Playback &playback() { return m_playback; }
    int stepIndex() const;
    Beat beat() const;
    bool isOver() const { return stepIndex() == m_trace.stepCount(); }
    /// Whether the next beat is a result that the class is to work out first.
    bool asksClass() const { return m_hidesResults && beat() == Beat::Low; }

    void setText(const QString &text);
    void setBase(int base);
    void setZeros(kaprekar::LeadingZeros zeros);
    void setHidesResults(bool hides);
    void pickRandomNumber();
    void playFromStart();
    void seekResult(int stepIndex);

signals:
    void inputChanged();
    void traced();
    void moved(bool isNextBeat);

private:
    void retrace();

    QString m_text;
    int m_base = 10;
    kaprekar::LeadingZeros m_zeros = kaprekar::LeadingZeros::Keep;
    bool m_hidesResults = false;
    kaprekar::Trace m_trace;
    Playback m_playback;
    std::mt19937 m_random{std::random_device{}()};
};

} // namespace gui
