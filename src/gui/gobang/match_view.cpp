#include "gui/gobang/match_view.h"

#include "gobang/records/game_info.h"
#include "gobang/rules/yamaguchi.h"
#include "gui/common/confetti.h"
#include "gui/common/icons.h"
#include "gui/common/sounds.h"
#include "gui/gobang/board_stage.h"
#include "gui/gobang/board_view.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/opening_guide.h"
#include "gui/gobang/refusal_report.h"

#include <QPushButton>

using namespace gobang;

namespace gui {

void MatchView::adopt(play::LiveGame &game, const Parts &parts)
{
    m_live = &game;
    m_parts = parts;
    parts.back->setIcon(icon(Glyph::Back));
    parts.forward->setIcon(icon(Glyph::Forward));
    connect(parts.stage, &Stage::rescaled, this, [this] {
        const bool isFolded = m_parts.stage->isFolded();
        // An audience reads the players and their clocks from far away.
        const int size = m_parts.stage->textSize() * (isFolded && theme().isPresenting ? 5 : 4) / 4;
        for (const Seat seat : bothSeats)
            m_parts.cards[seat]->setSize(size, !isFolded);
    });
    setFirstFocus(parts.board);
    connect(parts.back, &QPushButton::clicked, this, [this] { step(Direction::Back); });
    connect(parts.forward, &QPushButton::clicked, this, [this] { step(Direction::Forward); });
    connect(parts.board, &BoardView::chosen, &game, &play::LiveGame::choosePoint);
    connect(parts.pass, &QPushButton::clicked, this, [this] { m_live->play(pass); });
    connect(parts.resign, &QPushButton::clicked, this, &MatchView::askToResign);

    connect(&game, &play::LiveGame::moved, &parts.stage->messages(), &Messages::moveOn);
    connect(&game, &play::LiveGame::changed, this, &MatchView::refresh);
    connect(&game, &play::LiveGame::refused, this, &MatchView::showRefusal);
    connect(&game, &play::LiveGame::swapped, this, &MatchView::announceSwap);
    markMoments(game);
}

std::optional<Prompt> MatchView::prompt()
{
    if (state().seatToAct())
        return OpeningGuide::question(*m_live);
    if (state().phase() != Phase::Over || m_live->isBrowsing())
        return std::nullopt;

    const Message over = result();
    return Prompt{
        QString("over %1 %2 ").arg(state().revision).arg(over.choices.size()) + over.title(), over};
}

records::Record MatchView::recordToSave()
{
    records::Record dated = record();
    auto info = records::GameInfo::of(dated);
    info.date = records::Archive::dayOf(autosave().path()).toString(Qt::ISODate);
    info.writeTo(dated);
    return dated;
}

MatchView::Status MatchView::status() const
{
    const Game &game = state().game;
    if (game.outcome())
        return {
            GobangWords::outcome(*game.outcome(), game.winningRow()), {}, game.outcome()->winner};
    const auto seat = state().seatToAct();
    if (!seat)
        return {};
    const QString headline = isYou(*seat) ? tr("Your turn") : tr("%1’s turn").arg(shortName(*seat));
    if (state().openingStep()) {
        const Colour stone = state().areColoursSettled() ? state().colourOf(*seat) : game.toMove();
        return {headline, OpeningGuide::instruction(state(), m_live->isOwnTurn()),
                state().isPointDue() ? std::optional(stone) : std::nullopt, seat};
    }

    constexpr int openingNamedUntil = 6;
    QString detail =
        tr("%1 · move %2").arg(GobangWords::colour(game.toMove())).arg(game.moveCount() + 1);
    if (game.moveCount() == 0)
        detail = m_live->isOwnTurn() && game.rule() != Rule::Renju
                     ? tr("%1 %2").arg(tr("Tap a point."), GobangWords::explanation(game.rule()))
                     : GobangWords::explanation(game.rule());
    else if (!game.moves().back())
        detail = tr("%1 passed.").arg(GobangWords::colour(opposite(game.toMove())));
    else if (const QString opening = GobangWords::opening(game);
             !opening.isEmpty() && game.moveCount() <= openingNamedUntil)
        detail += " · " + opening;
    // The computer keeps a fifth move and answers it at once.
    if (state().opening == Opening::Yamaguchi && game.moveCount() == 6)
        detail += '\n' + tr("White kept %1.").arg(GobangWords::move(game.moves()[4]));
    return {headline, detail, game.toMove(), seat};
}

PlayerCard::Player MatchView::playerAt(Seat seat) const
{
    return {table().nameOf(seat), tr("%n win(s)", nullptr, state().winsOf(seat))};
}

void MatchView::showMatch()
{
    const Game &shown = m_live->shownGame();
    BoardScene scene{shown, preferences().showsNumbers, preferences().marksThreats};
    if (!m_live->isBrowsing()) {
        OpeningGuide::mark(scene, state());
        decorate(scene);
    }
    board().setScene(std::move(scene),
                     m_live->mayPlace() ? std::optional(state().game.toMove()) : std::nullopt);
    for (const Seat seat : bothSeats)
        m_parts.cards[seat]->setSeat(state(), seat, playerAt(seat));
    m_parts.back->setEnabled(shown.moveCount() > 0);
    m_parts.forward->setEnabled(m_live->isBrowsing());
    m_parts.pass->setVisible(state().game.rule() == Rule::Renju && state().seatToAct()
                             && m_live->ownSeat());
    m_parts.pass->setEnabled(m_live->mayPlace() && !state().openingStep());
    m_parts.resign->setEnabled(state().seatToAct() && m_live->ownSeat());
    const Status now = m_live->isBrowsing()
                           ? Status{GobangWords::place(shown, state().game.moveCount()),
                                    tr("Tap the board to return to the game.")}
                           : status();
    m_parts.stage->setCaption(now.headline);
    m_parts.stage->setDetails({now.detail});
    using enum StatusCard::Emphasis;
    const auto forTurn = [this](Seat seat) {
        return isYou(seat) ? Gold : isYou(opposite(seat)) ? None : Stone;
    };
    m_parts.stage->setTurn(now.stone, now.seat ? forTurn(*now.seat) : None);
    m_parts.stage->messages().setPrompt(prompt());
}

std::optional<Colour> MatchView::ownColour() const
{
    const auto seat = m_live->ownSeat();
    return seat && isYou(*seat) ? std::optional(state().colourOf(*seat)) : std::nullopt;
}

void MatchView::showRefusal(Refusal refusal, Move move)
{
    if (const auto twin = refusal == Refusal::SymmetricFifth && move
                              ? twinOf(state().game.board(), *move, state().fifths)
                              : std::nullopt) {
        Sounds::play(Sound::Refusal);
        return messages().notify(Tone::Problem,
                                 [move, twin] { return OpeningGuide::symmetry(*move, *twin); });
    }
    // A stray tap must not cover the prompt that says what is holding the game up.
    const bool isStray = refusal == Refusal::NotYourTurn || refusal == Refusal::NotDue
                         || refusal == Refusal::OfferOpen;
    const Message *shown = messages().shown();
    if (!isStray || !shown || !prompt())
        reportRefusal(board(), messages(), refusal, move);
}

bool MatchView::isYou(Seat seat) const
{
    return m_live->controls(seat) && !m_live->controls(opposite(seat));
}

QString MatchView::shortName(Seat seat) const
{
    return QFontMetrics(textFont(theme().bodySize))
        .elidedText(playerAt(seat).name, Qt::ElideRight, theme().scaled(120));
}

Message MatchView::result()
{
    const Outcome outcome = *state().game.outcome();
    Message over{
        .text = [outcome,
                 row = state().game.winningRow()] { return GobangWords::ending(outcome, row); },
        .choices = choicesAfterGame(),
        .title = [] { return tr("A draw"); },
        .picture = "art/draw"};
    over.choices.push_back(
        {[] { return tr("Review it"); }, [this] { emit reviewAsked(record(), ownColour()); }});
    if (!outcome.winner)
        return over;

    const Seat winner = state().seatOf(*outcome.winner);
    const QString face = playerAt(winner).face;
    over.tone = m_live->controls(winner) ? Tone::Success : Tone::Info;
    over.picture = face.isEmpty() ? "art/trophy" : face;
    if (isYou(opposite(winner)) && face.isEmpty())
        over.picture = outcome.winner == Colour::Black ? "art/stone-black" : "art/stone-white";
    over.title = [this, winner, you = isYou(winner)] {
        return you ? tr("You win!") : tr("%1 wins").arg(shortName(winner));
    };
    return over;
}

void MatchView::markMoments(const play::LiveGame &game)
{
    connect(&game, &play::LiveGame::stonePlaced, this, [this] {
        if (isVisible())
            Sounds::play(Sound::Stone);
    });
    connect(&game, &play::LiveGame::timeRanLow, this, [] { Sounds::play(Sound::LowTime); });
    auto *confetti = new Confetti(m_parts.board);
    connect(&game, &play::LiveGame::gameEnded, this, [this, confetti](const Outcome &outcome) {
        if (!outcome.winner || isYou(state().seatOf(opposite(*outcome.winner))))
            return;
        Sounds::play(Sound::Win);
        confetti->start();
    });
}

void MatchView::askToResign()
{
    const Seat seat = *m_live->ownSeat();
    messages().notify(Tone::Info, [] { return tr("Give up this game?"); },
                      {{[] { return tr("Resign"); },
                        [this, seat, game = state().gameNumber] { m_live->resign(seat, game); }},
                       {[] { return tr("Play on"); }, [] {}}});
}

/// The opener has done nothing, and might not notice the change of colour.
void MatchView::announceSwap()
{
    if (m_live->controls(state().black))
        return;
    messages().notify(Tone::Info, [name = shortName(state().black)] {
        return tr("%1 has swapped, and now plays Black.").arg(name);
    });
}

} // namespace gui
