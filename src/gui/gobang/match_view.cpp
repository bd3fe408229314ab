#include "gui/gobang/match_view.h"

#include "gui/common/icons.h"
#include "gui/common/stage.h"
#include "gui/gobang/board_view.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/player_card.h"

#include <QPushButton>

using namespace gobang;

namespace gui {

bool MatchView::step(Direction direction)
{
    const Game &live = state().game;
    const int moves = m_browsed.value_or(live).moveCount() + signOf(direction);
    if (moves < 0 || moves > live.moveCount())
        return false;
    if (moves == live.moveCount()) {
        stopBrowsing();
        return true;
    }
    m_browsed = live;
    m_browsed->rewindTo(moves);
    if (!isQuestionOpen())
        stage().banner().hide();
    refresh();
    return true;
}

void MatchView::adopt(const Parts &parts)
{
    m_parts = parts;
    parts.resign->setIcon(icon(Glyph::Flag));
    parts.back->setIcon(icon(Glyph::Back));
    parts.forward->setIcon(icon(Glyph::Forward));
    for (const Seat seat : bothSeats)
        parts.stageCards[seat]->standUpright();
    setFocusProxy(parts.board);
    connect(parts.back, &QPushButton::clicked, this, [this] { step(Direction::Back); });
    connect(parts.forward, &QPushButton::clicked, this, [this] { step(Direction::Forward); });
    // A point chosen on an earlier position must not become a move.
    connect(parts.board, &BoardView::chosen, this, [this](Point point) {
        if (m_browsed)
            stopBrowsing();
        else
            play(point);
    });
    connect(parts.pass, &QPushButton::clicked, this, [this] { play(pass); });
    connect(parts.resign, &QPushButton::clicked, this, &MatchView::askToResign);
    // A question that some other message has covered comes back when that is closed.
    connect(
        &parts.stage->banner(), &Banner::dismissed, this,
        [this] {
            if (isQuestionOpen()) {
                forgetPrompt();
                showPrompt();
            }
        },
        Qt::QueuedConnection);
}

std::optional<MatchView::Prompt> MatchView::prompt()
{
    if (const auto seat = state().seatToAct(); seat && controls(*seat) && state().isChoiceDue())
        return choicePrompt(*seat);
    if (state().phase() != Phase::Over)
        return std::nullopt;

    const Outcome outcome = *state().game.outcome();
    const bool hasWon = outcome.winner && controls(state().seatOf(*outcome.winner));
    Prompt over{QString("over %1 %2").arg(state().revision).arg(ownSeat().has_value()),
                hasWon ? Banner::Tone::Success : Banner::Tone::Info,
                [outcome] { return GobangWords::outcome(outcome); }, choicesAfterGame()};
    over.choices.push_back(
        {[] { return tr("Review it"); }, [this] { emit reviewAsked(record()); }});
    return over;
}

QString MatchView::caption() const
{
    const Game &game = state().game;
    if (game.outcome())
        return GobangWords::outcome(*game.outcome());
    const auto seat = state().seatToAct();
    if (!seat)
        return {};
    const bool isYou = controls(*seat) && !controls(opposite(*seat));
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
    if (m_browsed && !mayGoOnBrowsing())
        m_browsed.reset();
    if (m_browsed)
        advice.clear();
    const Game &shown = m_browsed ? *m_browsed : state().game;
    board().setScene({.game = shown,
                      .showsNumbers = preferences().showsNumbers,
                      .marksThreats = preferences().marksThreats,
                      .advice = std::move(advice)},
                     mayPlace() ? std::optional(state().game.toMove()) : std::nullopt);
    for (const Seat seat : bothSeats) {
        for (PlayerCard *card : {m_parts.cards[seat], m_parts.stageCards[seat]})
            card->setSeat(state(), seat, table().nameOf(seat));
    }
    m_parts.back->setEnabled(shown.moveCount() > 0);
    m_parts.forward->setEnabled(m_browsed.has_value());
    m_parts.pass->setVisible(state().game.rule() == Rule::Renju && ownSeat());
    m_parts.pass->setEnabled(mayPlace() && !state().openingStep());
    m_parts.resign->setEnabled(state().seatToAct() && ownSeat());
    stage().setCaption(m_browsed
                           ? tr("%1 %2").arg(GobangWords::place(shown, state().game.moveCount()),
                                             tr("Tap the board to return to the game."))
                           : caption());
    showPrompt();
}

void MatchView::stopBrowsing()
{
    if (!m_browsed)
        return;
    m_browsed.reset();
    forgetPrompt();
    refresh();
}

/// A change calls a player back to the game. A spectator stays, unless those moves are gone.
bool MatchView::mayGoOnBrowsing() const
{
    const std::vector<Move> &moves = state().game.moves();
    return (state().revision == m_shownRevision || !ownSeat())
           && m_browsed->moves().size() < moves.size()
           && std::equal(m_browsed->moves().begin(), m_browsed->moves().end(), moves.begin());
}

void MatchView::showRefusal(Refusal refusal)
{
    // A stray tap must not cover the question that says what is due instead.
    const bool isStray = refusal == Refusal::NotYourTurn || refusal == Refusal::NotDue
                         || refusal == Refusal::OfferOpen;
    if (!isStray || !isQuestionOpen())
        reportRefusal(refusal, m_lastTried);
}

void MatchView::forgetPrompt()
{
    m_promptKey.clear();
    m_parts.stage->banner().hide();
}

std::optional<Seat> MatchView::ownSeat() const
{
    const Seat first = state().seatToAct().value_or(Seat::First);
    for (const Seat seat : {first, opposite(first)}) {
        if (controls(seat))
            return seat;
    }
    return std::nullopt;
}

bool MatchView::mayPlace() const
{
    const auto acting = state().seatToAct();
    return !m_browsed && acting && controls(*acting) && !state().isChoiceDue();
}

bool MatchView::isQuestionOpen()
{
    const auto standing = prompt();
    return standing && standing->tone == Banner::Tone::Question;
}

void MatchView::play(Move move)
{
    const auto seat = ownSeat();
    if (!seat || state().phase() != Phase::Playing)
        return;
    m_lastTried = move;
    table().submit(*seat, action::PutStep{state().revision, move});
}

void MatchView::askToResign()
{
    const Seat seat = *ownSeat();
    notify(
        Banner::Tone::Info, [] { return tr("Give up this game?"); },
        {{[] { return tr("Resign"); },
          [this, seat, game = state().gameNumber] { table().submit(seat, action::Resign{game}); }},
         {[] { return tr("Play on"); }, [] {}}});
}

MatchView::Prompt MatchView::choicePrompt(Seat seat)
{
    const auto choose = [this, seat, revision = state().revision](Choice choice) {
        return [this, seat, revision, choice] {
            table().submit(seat, action::Choose{revision, choice});
        };
    };
    Prompt question{QString("choice %1").arg(state().revision),
                    Banner::Tone::Question,
                    [name = table().nameOf(seat)] {
                        return tr("%1: choose your side. White moves next.").arg(name);
                    },
                    {{[] { return GobangWords::colour(Colour::Black); }, choose(Choice::Black)},
                     {[] { return GobangWords::colour(Colour::White); }, choose(Choice::White)}}};
    if (state().openingStep()->kind == OpeningStep::Kind::ChooseColourOrDefer)
        question.choices.push_back(
            {[] { return tr("Add two stones"); }, choose(Choice::TwoStones)});
    return question;
}

void MatchView::showPrompt()
{
    auto standing = prompt();
    const QString key = standing ? standing->key : QString();
    const bool hasMoved = std::exchange(m_shownRevision, state().revision) != state().revision;
    if (std::exchange(m_promptKey, key) == key && !hasMoved)
        return;
    if (standing)
        stage().banner().present(standing->tone, standing->words, std::move(standing->choices));
    else
        stage().banner().hide();
}

} // namespace gui
