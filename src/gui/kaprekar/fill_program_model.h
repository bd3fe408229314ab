#pragma once

#include "gui/code/blanks.h"
#include "gui/common/playback.h"
#include "kaprekar/setups.h"

namespace gui {

/// The black hole's program with blanks, its run as written, and the line that it has reached.
class FillProgramModel : public QObject
{
    Q_OBJECT

public:
    FillProgramModel();

    void open(const kaprekar::CodeSetup &setup);
    kaprekar::CodeSetup currentSetup() const;

    Blanks &blanks() { return m_blanks; }
    const Blanks &blanks() const { return m_blanks; }
    Playback &playback() { return m_playback; }
    int number() const { return m_number; }
    const kaprekar::program::Run &run() const { return m_run; }
    /// Returns the lines that have run so far. There is none while the blanks are being filled.
    std::span<const kaprekar::program::Snapshot> past() const
    {
        return std::span(m_run.snapshots).first(m_playback.index());
    }
    bool isAtEnd() const { return m_playback.index() == m_playback.last(); }
    /// Returns the row of the listing that holds the line.
    static int rowOf(kaprekar::program::Line line);
    /// Returns the count that a right program prints, unless the number never reaches 495.
    std::optional<int> rightCount() const;
    std::vector<int> failingInputs() const;
    /// Returns the blank to look at, once a whole run has gone wrong.
    std::optional<kaprekar::filled::Blank> suspect() const;

    void setNumber(int number);
    /// A step is a whole round of the loop.
    bool stepByRound(Direction direction);

signals:
    void changed();

private:
    void relist();
    void rerun();

    Blanks m_blanks{std::tuple_size_v<kaprekar::filled::Filling>};
    int m_number = kaprekar::CodeSetup().number;
    kaprekar::program::Run m_run;
    Playback m_playback;
};

} // namespace gui
