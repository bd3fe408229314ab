#pragma once

#include "gui/common/playback.h"
#include "hanoi/setups.h"

namespace gui {

/// One of the things that a class can find out about the tower, and how far it has come.
class DiscoverModel : public QObject
{
    Q_OBJECT

public:
    using Topic = hanoi::DiscoverSetup::Topic;

    DiscoverModel();

    void open(const hanoi::DiscoverSetup &setup);
    /// Its step is the present one.
    hanoi::DiscoverSetup setup() const;

    Playback &playback() { return m_playback; }
    Topic topic() const { return m_setup.topic; }
    hanoi::Step step() const { return m_playback.index(); }
    /// Row k of a table is about the tower of k discs.
    int rowCount() const;
    int revealedRows() const;
    bool isAsking() const;
    bool takesGuess() const { return isAsking() && topic() != Topic::FirstMove; }
    /// Returns the shortest way from A to C, under the topic's rule.
    hanoi::Solution solutionFor(int discs) const;

    void setTopic(Topic topic);
    void setDiscs(int discs);
    void setRule(hanoi::Rule rule);
    void setShowsSums(bool shows);

    /// Reveals the rows above it too.
    void reveal(int row);
    /// Compares a guess with the first secret row, and reveals the row if they are equal.
    std::strong_ordering guess(hanoi::MoveCount moves);

private:
    /// A first move is asked about and then made, so that the picture agrees with the words.
    hanoi::Step stepsPerRow() const { return topic() == Topic::FirstMove ? 2 : 1; }
    void load(hanoi::Step step);

    hanoi::DiscoverSetup m_setup;
    Playback m_playback;
};

} // namespace gui
