#pragma once

#include "gobang/play/table.h"
#include "gui/gobang/board_painter.h"
#include "gui/gobang/gobang_view.h"

class QPushButton;

namespace gui {

class PlayerCard;

/// What the views of a live game share: the board, the players, and the banner's standing question.
class MatchView : public GobangView
{
    Q_OBJECT

public:
    using GobangView::GobangView;

    /// Browses the moves so far. The game itself is not touched, and goes on meanwhile.
    bool step(Direction direction) override;
    bool takesArrows() const override { return mayPlace(); }

signals:
    void studyAsked(const records::Record &record);
    void reviewAsked(const records::Record &record);

protected:
    struct Parts
    {
        Stage *stage = nullptr;
        BoardView *board = nullptr;
        gobang::PerSeat<PlayerCard *> cards;
        /// Those that stand in for them beside the board, when presenting.
        gobang::PerSeat<PlayerCard *> stageCards;
        QPushButton *back = nullptr;
        QPushButton *forward = nullptr;
        QPushButton *pass = nullptr;
        QPushButton *resign = nullptr;
    };

    /// A banner that follows from the state. It is shown anew only when its key changes.
    struct Prompt
    {
        QString key;
        Banner::Tone tone = Banner::Tone::Question;
        LazyText words;
        std::vector<Banner::Choice> choices{};
    };

    /// To be called once, by the subclass's constructor.
    void adopt(const Parts &parts);

    virtual play::Table &table() const = 0;
    /// Whether the people at this computer act for that seat just now.
    virtual bool controls(gobang::Seat seat) const = 0;
    virtual std::optional<Prompt> prompt();
    /// The ways on from a finished game, before the one to review it.
    virtual std::vector<Banner::Choice> choicesAfterGame() = 0;
    virtual QString caption() const;

    Stage &stage() const override { return *m_parts.stage; }
    BoardView &board() const override { return *m_parts.board; }
    records::Record record() const override { return table().record(); }

    const gobang::MatchState &state() const { return table().state(); }
    void showMatch(std::vector<Advice> advice = {});
    /// Clears the banner, and makes the next showMatch() present its prompt anew.
    void forgetPrompt();
    void play(gobang::Move move);
    void stopBrowsing();
    void showRefusal(gobang::Refusal refusal);

private:
    /// The seat that a click on the board or on Resign speaks for.
    std::optional<gobang::Seat> ownSeat() const;
    bool mayPlace() const;
    bool isQuestionOpen();
    void askToResign();
    Prompt choicePrompt(gobang::Seat seat);
    void showPrompt();
    bool mayGoOnBrowsing() const;

    Parts m_parts;
    gobang::Move m_lastTried;
    gobang::Revision m_shownRevision = 0;
    QString m_promptKey;
    /// The game as it was earlier, while the board shows that.
    std::optional<gobang::Game> m_browsed;
};

} // namespace gui
