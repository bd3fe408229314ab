#pragma once

#include "gui/common/direction.h"
#include "gui/kaprekar/trace_model.h"
#include "kaprekar/slip.h"

namespace gui {

/// A pupil works a number's steps out: the cards into both orders from the left, and then the
/// difference from the right. Each digit is checked as it is put down.
class HandModel : public QObject
{
    Q_OBJECT

public:
    using Row = TraceModel::Beat;

    struct Place
    {
        Row row = Row::High;
        int column = 0;
    };

    /// A black hole is worked once more, to show that it stays.
    void open(const kaprekar::Trace &trace, int digitsDone = 0, bool subtractsOnce = false);
    bool subtractsOnce() const { return m_subtractsOnce; }

    int digitsDone() const { return m_done; }
    int stepIndex() const;
    const kaprekar::Number &number() const { return m_numbers[stepIndex()]; }
    /// Returns the numbers so far, with the result of a finished step.
    std::vector<kaprekar::Number> way() const;
    /// The place to fill next. There is none while a finished step is on show.
    std::optional<Place> place() const;
    bool isFilled(Place other) const;
    bool isOver() const { return m_done == m_last; }
    /// The wrong digit that was last put at place(), if any.
    std::optional<kaprekar::Digit> wrongDigit() const { return m_wrong; }

    void put(kaprekar::Digit digit);
    /// Puts down the right digit, or takes the last one back, or goes on from a finished step.
    bool step(Direction direction);

signals:
    void changed();
    void slipped();
    void finished();

private:
    /// Each step takes one action for each digit of three rows, and one to go on.
    static int actionsIn(const kaprekar::Number &number) { return 3 * number.width() + 1; }
    int doneInStep() const;

    std::vector<kaprekar::Number> m_numbers{kaprekar::TraceSetup().number};
    int m_done = 0;
    int m_last = 0;
    bool m_subtractsOnce = false;
    std::optional<kaprekar::Digit> m_wrong;
};

} // namespace gui
