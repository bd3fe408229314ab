#pragma once

#include "gui/common/playback.h"
#include "gui/common/text.h"
#include "kaprekar/setups.h"

namespace gui {

/// The numbers that a class has chosen, and how many steps of their paths have been shown.
class WallModel : public QObject
{
    Q_OBJECT

public:
    WallModel();

    /// The class has a wall for three digits and one for four, and opening loses neither.
    void open(const kaprekar::TraceSetup &setup);
    kaprekar::TraceSetup currentSetup() const;
    void setWidth(int width);

    int width() const { return m_width; }
    /// These are the examples, until the class has a number of its own.
    const std::vector<kaprekar::Number> &numbers() const;
    bool hasOwnNumbers() const { return !own().empty(); }
    Playback &playback() { return m_playback; }
    int stepsShown() const { return static_cast<int>(m_playback.index()); }
    /// Counts the numbers that have reached the black hole by now.
    int arrivals() const;

    /// Takes the numbers in the text that fit this wall, and returns the words that are left. An
    /// empty wall takes either width.
    QString add(const QString &text);
    void removeLast();
    void clear();
    /// Brings back the numbers that were cleared, before any that have come since.
    void undoClear();

signals:
    void changed();

    void refused(const gui::LazyText &cause);

private:
    std::vector<kaprekar::Number> &own() { return m_own[m_width - 3]; }
    const std::vector<kaprekar::Number> &own() const { return m_own[m_width - 3]; }
    std::optional<LazyText> objectionTo(const QString &word) const;
    void load(Playback::Index step);

    int m_width = 3;
    std::array<std::vector<kaprekar::Number>, 2> m_own;
    std::vector<kaprekar::Number> m_examples;
    std::vector<kaprekar::Number> m_cleared;
    Playback m_playback;
};

} // namespace gui
