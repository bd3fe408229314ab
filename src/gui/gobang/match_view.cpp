#include "gui/gobang/match_view.h"

#include "gui/common/icons.h"
#include "gui/common/stage.h"
#include "gui/gobang/board_view.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/player_card.h"

#include <QPushButton>

using namespace gobang;

namespace gui {

void MatchView::adopt(play::LiveGame &game, const Parts &parts)
{
    m_live = &game;
    m_parts = parts;
    parts.resign->setIcon(icon(Glyph::Flag));
    parts.back->setIcon(icon(Glyph::Back));
    parts.forward->setIcon(icon(Glyph::Forward));
    for (const Seat seat : bothSeats)
        parts.stageCards[seat]->standUpright();
    setFocusProxy(parts.board);
    connect(parts.back, &QPushButton::clicked, this, [this] { step(Direction::Back); });
    connect(parts.forward, &QPushButton::clicked, this, [this] { step(Direction::Forward); });
    connect(parts.board, &BoardView::chosen, &game, &play::LiveGame::choosePoint);
    connect(parts.pass, &QPushButton::clicked, this, [this] { m_live->play(pass); });
    connect(parts.resign, &QPushButton::clicked, this, &MatchView::askToResign);

    connect(&game, &play::LiveGame::moved, &parts.stage->messages(), &Messages::moveOn);
    connect(&game, &play::LiveGame::changed, this, &MatchView::refresh);
    connect(&game, &play::LiveGame::refused, this, &MatchView::showRefusal);
}

std::optional<Prompt> MatchView::prompt()
{
    if (m_live->isOwnTurn() && state().isChoiceDue())
        return choicePrompt(*state().seatToAct());
    if (state().phase() != Phase::Over || m_live->isBrowsing())
        return std::nullopt;

    const Outcome outcome = *state().game.outcome();
    const bool hasWon = outcome.winner && m_live->controls(state().seatOf(*outcome.winner));
    Message over{hasWon ? Tone::Success : Tone::Info,
                 [outcome] { return GobangWords::outcome(outcome); }, choicesAfterGame()};
    over.choices.push_back(
        {[] { return tr("Review it"); }, [this] { emit reviewAsked(record()); }});
    return Prompt{QString("over %1 %2").arg(state().revision).arg(over.choices.size()), over};
}

QString MatchView::caption() const
{
    const Game &game = state().game;
    if (game.outcome())
        return GobangWords::outcome(*game.outcome());
    const auto seat = state().seatToAct();
    if (!seat)
        return {};
    const bool isYou = m_live->controls(*seat) && !m_live->controls(opposite(*seat));
    if (state().openingStep())
        return tr("%1: %2").arg(isYou ? tr("Your turn") : table().nameOf(*seat),
                                GobangWords::instruction(state().openingStage()));

    const QString colour = GobangWords::colour(game.toMove());
    QString turn = isYou ? tr("Your turn, with %1.").arg(colour)
                         : tr("%1 is to move, with %2.").arg(table().nameOf(*seat), colour);
    if (game.moveCount() == 0)
        return tr("%1 %2").arg(turn, GobangWords::explanation(game.rule()));
    if (!game.moves().back())
        return tr("%1 %2").arg(tr("%1 passed.").arg(GobangWords::colour(opposite(game.toMove()))),
                               turn);
    return turn;
}

void MatchView::showMatch(std::vector<Advice> advice)
{
    if (m_live->isBrowsing())
        advice.clear();
    const Game &shown = m_live->shownGame();
    board().setScene({.game = shown,
                      .showsNumbers = preferences().showsNumbers,
                      .marksThreats = preferences().marksThreats,
                      .advice = std::move(advice)},
                     m_live->mayPlace() ? std::optional(state().game.toMove()) : std::nullopt);
    for (const Seat seat : bothSeats) {
        for (PlayerCard *card : {m_parts.cards[seat], m_parts.stageCards[seat]})
            card->setSeat(state(), seat, table().nameOf(seat));
    }
    m_parts.back->setEnabled(shown.moveCount() > 0);
    m_parts.forward->setEnabled(m_live->isBrowsing());
    m_parts.pass->setVisible(state().game.rule() == Rule::Renju && m_live->ownSeat());
    m_parts.pass->setEnabled(m_live->mayPlace() && !state().openingStep());
    m_parts.resign->setEnabled(state().seatToAct() && m_live->ownSeat());
    m_parts.stage->setCaption(
        m_live->isBrowsing() ? tr("%1 %2").arg(GobangWords::place(shown, state().game.moveCount()),
                                               tr("Tap the board to return to the game."))
                             : caption());
    m_parts.stage->messages().setPrompt(prompt());
}

void MatchView::showRefusal(Refusal refusal, Move move)
{
    // A stray tap must not cover the prompt that says what is holding the game up.
    const bool isStray = refusal == Refusal::NotYourTurn || refusal == Refusal::NotDue
                         || refusal == Refusal::OfferOpen;
    const Message *shown = messages().shown();
    if (!isStray || !shown || !prompt())
        reportRefusal(refusal, move);
}

void MatchView::askToResign()
{
    const Seat seat = *m_live->ownSeat();
    messages().notify(Tone::Info, [] { return tr("Give up this game?"); },
                      {{[] { return tr("Resign"); },
                        [this, seat, game = state().gameNumber] { m_live->resign(seat, game); }},
                       {[] { return tr("Play on"); }, [] {}}});
}

Prompt MatchView::choicePrompt(Seat seat)
{
    const auto choose = [this, revision = state().revision](Choice choice) {
        return [this, revision, choice] { m_live->choose(choice, revision); };
    };
    Message question{Tone::Question,
                     [name = table().nameOf(seat)] {
                         return tr("%1: choose your side. White moves next.").arg(name);
                     },
                     {{[] { return GobangWords::colour(Colour::Black); }, choose(Choice::Black)},
                      {[] { return GobangWords::colour(Colour::White); }, choose(Choice::White)}}};
    if (state().openingStep()->kind == OpeningStep::Kind::ChooseColourOrDefer)
        question.choices.push_back(
            {[] { return tr("Add two stones"); }, choose(Choice::TwoStones)});
    return {QString("choice %1").arg(state().revision), question};
}

} // namespace gui
