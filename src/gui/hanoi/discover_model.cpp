#include "gui/hanoi/discover_model.h"

using namespace hanoi;

namespace gui {

DiscoverModel::DiscoverModel()
{
    m_playback.setRate(0.25);
    load(0);
}

void DiscoverModel::open(const DiscoverSetup &setup)
{
    m_setup = setup;
    load(setup.step);
}

DiscoverSetup DiscoverModel::setup() const
{
    DiscoverSetup present = m_setup;
    present.step = step();
    return present;
}

int DiscoverModel::rowCount() const
{
    if (topic() == Topic::Stages)
        return 0;
    return topic() == Topic::Formula ? DiscoverSetup::rowCount : m_setup.discs;
}

int DiscoverModel::revealedRows() const
{
    return static_cast<int>(
        std::min<Step>((step() + stepsPerRow() - 1) / stepsPerRow(), rowCount()));
}

bool DiscoverModel::isAsking() const
{
    return revealedRows() < rowCount() && step() % stepsPerRow() == 0;
}

Solution DiscoverModel::solutionFor(int discs) const
{
    return {discs, 3, Peg::A, Peg::C, topic() == Topic::Count ? m_setup.rule : Rule::Classic};
}

void DiscoverModel::setTopic(Topic topic)
{
    if (topic != m_setup.topic)
        open({.topic = topic, .discs = topic == Topic::Stages ? 3 : 6});
}

void DiscoverModel::setDiscs(int discs)
{
    m_setup.discs = discs;
    load(std::min<Step>(revealedRows(), discs) * stepsPerRow());
}

void DiscoverModel::setRule(Rule rule)
{
    m_setup.rule = rule;
    load(0);
}

void DiscoverModel::setShowsSums(bool shows)
{
    m_setup.showsSums = shows;
    load(step());
}

void DiscoverModel::reveal(int row)
{
    if (row >= revealedRows())
        m_playback.seek(row * stepsPerRow() + 1);
}

std::strong_ordering DiscoverModel::guess(MoveCount moves)
{
    const auto verdict = moves <=> solutionFor(revealedRows() + 1).length();
    if (std::is_eq(verdict))
        m_playback.stepForward();
    return verdict;
}

void DiscoverModel::load(Step step)
{
    // The stages are three steps and their sum. The table of first moves ends with their rule.
    const std::array<Step, 4> lastSteps{DiscoverSetup::Conclusion, static_cast<Step>(rowCount()), 4,
                                        static_cast<Step>(2 * rowCount() + 1)};
    m_playback.pause();
    m_playback.load(lastSteps[static_cast<int>(topic())], step);
}

} // namespace gui
