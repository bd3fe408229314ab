#pragma once

#include "gobang/play/live_game.h"
#include "gui/gobang/board_painter.h"
#include "gui/gobang/gobang_view.h"
#include "gui/gobang/player_card.h"

class QPushButton;

namespace gui {

class BoardStage;

/// What the views of a live game share: the board, the players, and the prompts.
class MatchView : public GobangView
{
    Q_OBJECT

public:
    using GobangView::GobangView;

    records::Autosave &autosave() override { return m_live->autosave(); }
    /// Browses the moves so far.
    bool step(Direction direction) override { return m_live->browse(signOf(direction)); }
    bool takesArrows() const override { return m_live->mayPlace(); }

signals:
    /// `learner` is the user's colour, if they played one side only.
    void studyAsked(const records::Record &record, std::optional<gobang::Colour> learner);
    void reviewAsked(const records::Record &record, std::optional<gobang::Colour> learner);

protected:
    struct Parts
    {
        BoardStage *stage = nullptr;
        BoardView *board = nullptr;
        gobang::PerSeat<PlayerCard *> cards;
        QPushButton *back = nullptr;
        QPushButton *forward = nullptr;
        QPushButton *pass = nullptr;
        QPushButton *resign = nullptr;
    };

    struct Status
    {
        QString headline;
        QString detail{};
        std::optional<gobang::Colour> stone{};
        /// It is the seat whose turn this announces, if it announces one.
        std::optional<gobang::Seat> seat{};
    };

    /// To be called once, by the subclass's constructor.
    void adopt(play::LiveGame &game, const Parts &parts);

    virtual std::optional<Prompt> prompt();
    /// What is offered after a game, besides reviewing it.
    virtual std::vector<Message::Choice> choicesAfterGame() = 0;
    virtual Status status() const;
    virtual PlayerCard::Player playerAt(gobang::Seat seat) const;
    /// Adds the coach's marks to the present position.
    virtual void decorate(BoardScene & /*scene*/) const {}

    BoardView &board() const override { return *m_parts.board; }
    records::Record record() const override { return table().record(); }
    /// It adds the day of the game, which the archive has only in the file's name.
    records::Record recordToSave() override;

    const play::Table &table() const { return *m_live->table(); }
    const gobang::MatchState &state() const { return m_live->state(); }
    /// A name that fits into a headline.
    QString shortName(gobang::Seat seat) const;
    /// Requires a game that is over.
    Message result();
    void showMatch();
    std::optional<gobang::Colour> ownColour() const;

private:
    void showRefusal(gobang::Refusal refusal, gobang::Move move);
    /// Whether the user plays that seat and no other.
    bool isYou(gobang::Seat seat) const;
    void markMoments(const play::LiveGame &game);
    void askToResign();
    void announceSwap();

    play::LiveGame *m_live = nullptr;
    Parts m_parts;
};

} // namespace gui
