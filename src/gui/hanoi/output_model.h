#pragma once

#include "gui/common/playback.h"
#include "gui/hanoi/output_lines.h"
#include "hanoi/setups.h"
#include "judge/text_file.h"
#include "support/background_job.h"

namespace gui {

/// A program's output, its verdict, and the move that the tower has reached.
class OutputModel : public QObject
{
    Q_OBJECT

public:
    OutputModel();

    /// A lesson's moves keep their verdict back until they have been played.
    void open(const hanoi::CodeSetup &setup);
    void describe(hanoi::CodeSetup &setup) const;

    /// These read in the background, and then play. After a refusal, the output before stays.
    /// Unless a number of discs is given or the user has set one, the moves suggest it.
    void paste(const QString &text, std::optional<int> discs = {});
    void openFile(const QString &path);
    void setDiscs(int discs);
    void setTarget(hanoi::Peg target);

    bool isBusy() const { return m_isBusy; }
    bool isEmpty() const { return m_read.printout.moves.empty(); }
    const judge::Printout &printout() const { return m_read.printout; }
    const hanoi::Check &check() const { return m_check; }
    /// It changes whenever check() does.
    int checkNumber() const { return m_checkNumber; }
    int discs() const { return m_read.discs; }
    /// Returns the number of discs that the moves suggest.
    int likelyDiscs() const { return m_read.likelyDiscs; }
    hanoi::Peg target() const { return m_target; }
    OutputLines &lines() { return m_lines; }
    Playback &playback() { return m_playback; }

    /// An illegal move is a last step of its own, in which no disc moves.
    std::size_t movesDone() const
    {
        return std::min<std::size_t>(m_playback.index(), m_check.legalMoves);
    }
    bool isAtEnd() const { return m_playback.index() == m_playback.last(); }
    bool showsVerdict() const { return !isEmpty() && (isAtEnd() || !m_holdsVerdict); }
    hanoi::Position position() const;
    /// Returns the line of the latest step, or 0 before the first.
    int presentLine() const;
    void seekLine(int line);

signals:
    void changed();
    void loaded();
    void refused(const judge::Refusal &refusal);

private:
    struct Reading
    {
        QString text;
        judge::Printout printout;
        int discs = hanoi::CodeSetup().discs;
        int likelyDiscs = discs;
    };

    static Reading read(const QString &text, std::optional<int> discs);
    void readLater(std::function<std::variant<QString, judge::Refusal>()> fetch,
                   std::optional<int> discs);
    void load(Reading reading);
    void recheck();

    Reading m_read;
    hanoi::Peg m_target = hanoi::Peg::C;
    hanoi::Check m_check;
    int m_checkNumber = 0;
    std::optional<int> m_chosenDiscs;
    bool m_holdsVerdict = false;
    bool m_isBusy = false;
    OutputLines m_lines;
    Playback m_playback;
    support::BackgroundJob m_job{*this};
};

} // namespace gui
