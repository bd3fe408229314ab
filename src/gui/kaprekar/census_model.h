#pragma once

#include "gui/common/direction.h"
#include "kaprekar/setups.h"
#include "support/background_job.h"

#include <QObject>

namespace gui {

struct CensusResult
{
    /// Up to this many numbers are also listed one by one.
    static constexpr int maxListed = 100'000;

    struct Listed
    {
        int value = 0;
        int steps = 0;
        int attractor = 0; ///< The value of its smallest member.
    };

    kaprekar::Question question;
    kaprekar::Census census;
    std::vector<Listed> numbers;
};

/// The question of a census, and its answer, which is counted in the background.
class CensusModel : public QObject
{
    Q_OBJECT

public:
    enum class Status : std::uint8_t { Counting, Done, Cancelled, TooLarge };

    /// Starts counting the default Setup's question.
    CensusModel() { count(); }

    void open(const kaprekar::CensusSetup &setup);
    const kaprekar::Question &question() const { return m_question; }
    Status status() const { return m_status; }
    /// There is one only when the status is Done.
    const std::optional<CensusResult> &result() const { return m_result; }

    /// A new question cancels the old, whose answer never arrives.
    void ask(const kaprekar::Question &question);
    void setWidth(int width) { ask({width, m_question.base, m_question.population}); }
    void setBase(int base) { ask({m_question.width, base, m_question.population}); }
    void setPopulation(kaprekar::Population population)
    {
        ask({m_question.width, m_question.base, population});
    }
    /// Asks about one digit more or fewer. Returns whether there is such a width.
    bool step(Direction direction);

    void count();
    void cancel();

signals:
    void changed();
    void progressed(int percent);

private:
    void setStatus(Status status, std::optional<CensusResult> result = {});

    kaprekar::Question m_question = kaprekar::CensusSetup().question;
    Status m_status = Status::Counting;
    std::optional<CensusResult> m_result;
    support::BackgroundJob m_job{*this};
};

} // namespace gui
