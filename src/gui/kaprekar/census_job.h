#pragma once

#include "kaprekar/census.h"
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

/// Takes a census off the GUI thread. A new question cancels the old, whose answer never arrives.
class CensusJob : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    void start(const kaprekar::Question &question);
    void cancel();

signals:
    void progressed(int percent);
    void finished(const gui::CensusResult &result);

private:
    support::BackgroundJob m_job{*this};
};

} // namespace gui
