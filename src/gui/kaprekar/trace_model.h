#pragma once

#include "gui/common/playback.h"
#include "kaprekar/setups.h"

#include <random>

namespace gui {

/// A typed number, its trace, and how much of that the class has seen. Each step has four beats,
/// one for each row of cards, and the whole journey comes last. A black hole is worked as a step of
/// its own, to show why it stays.
class TraceModel : public QObject
{
    Q_OBJECT

public:
    enum class Beat : std::uint8_t { Number, High, Low, Difference };

    using Mode = kaprekar::TraceSetup::Mode;

    TraceModel();

    void open(const kaprekar::TraceSetup &setup);
    Mode mode() const { return m_mode; }
    const QString &text() const { return m_text; }
    int base() const { return m_base; }
    /// Nothing while the text is no number. The trace is then still that of the last one.
    std::optional<kaprekar::Number> typedNumber() const;
    kaprekar::LeadingZeros zeros() const { return m_zeros; }
    bool hidesResults() const { return m_hidesResults; }

    const kaprekar::Trace &trace() const { return m_trace; }
    Playback &playback() { return m_playback; }
    int beatIndex() const { return static_cast<int>(m_playback.index()); }
    int stepIndex() const;
    Beat beat() const;
    bool isOver() const { return m_playback.index() == m_playback.last(); }
    bool worksBlackHole() const { return !isOver() && stepIndex() == m_trace.stepCount(); }
    /// Whether the next beat is a result that the class is to work out first.
    bool asksClass() const { return m_hidesResults && beat() == Beat::Low; }

    void setMode(Mode mode);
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

    Mode m_mode = Mode::Cards;
    QString m_text;
    int m_base = 10;
    kaprekar::LeadingZeros m_zeros = kaprekar::LeadingZeros::Keep;
    bool m_hidesResults = false;
    kaprekar::Trace m_trace;
    Playback m_playback;
    std::mt19937 m_random{std::random_device{}()};
};

} // namespace gui
