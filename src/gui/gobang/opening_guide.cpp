#include "gui/gobang/opening_guide.h"

#include "gobang/records/match_record.h"
#include "gobang/rules/yamaguchi.h"
#include "gui/gobang/gobang_words.h"

using namespace gobang;

namespace gui {

QString OpeningGuide::instruction(const MatchState &state, bool isOwnTurn)
{
    if (state.opening != Opening::Yamaguchi)
        return ownStep(state);
    QString step = isOwnTurn ? ownStep(state) : othersStep(state);
    QString opening = GobangWords::opening(state.game);
    if (state.fifthCount > 0)
        opening += QString(" · N = %1").arg(state.fifthCount);
    return opening.isEmpty() ? step : step + '\n' + opening;
}

std::optional<Prompt> OpeningGuide::question(play::LiveGame &game)
{
    const MatchState &state = game.state();
    if (!game.isOwnTurn() || state.isPointDue())
        return std::nullopt;
    if (state.isChoiceDue())
        return Prompt{QString("choice %1").arg(state.revision), colourQuestion(game)};
    return Prompt{QString("count %1 %2").arg(state.revision).arg(game.plannedFifthCount()),
                  countQuestion(game)};
}

void OpeningGuide::mark(BoardScene &scene, const MatchState &state)
{
    if (state.phase() != Phase::Playing || !state.openingStep())
        return;
    if (state.openingStage() == OpeningStage::NamedOpening)
        scene.figure.rings = openingZone(state.game.board());
    for (int index = 0; const Point point : state.fifths)
        scene.labels.emplace_back(point, QChar(records::fifthLetter(index++)));
}

QString OpeningGuide::symmetry(Point refused, Point twin)
{
    return tr("%1 is symmetric to %2, which is on offer: both make the same shape with the four "
              "stones. Offer a different move.")
        .arg(GobangWords::move(refused), GobangWords::move(twin));
}

QString OpeningGuide::ownStep(const MatchState &state)
{
    switch (state.openingStage()) {
    case OpeningStage::ThreeStones:
        return tr(
            "Place three stones, black, white and black, so that neither side is better off.");
    case OpeningStage::FirstChoice:
        return tr("Choose a colour, or add two stones and let the other side choose.");
    case OpeningStage::TwoStones: return tr("Add a white stone and a black one.");
    case OpeningStage::LastChoice: return tr("Choose a colour. White moves next.");
    case OpeningStage::NamedOpening:
        return QStringList{tr("Lay the opening: first a black stone on the centre."),
                           tr("Now a white stone in the central 3×3."),
                           tr("Now a black stone in the central 5×5.")}
            .value(state.game.moveCount());
    case OpeningStage::FifthCount: return tr("Declare N, the number of fifth moves.");
    case OpeningStage::SwapChoice: return tr("Choose whether to swap.");
    case OpeningStage::Fourth: return tr("Play White’s fourth move, anywhere.");
    case OpeningStage::OfferFifths:
        return tr("Offer Black’s fifth move %1 of %2.")
                   .arg(state.fifths.size() + 1)
                   .arg(state.fifthCount)
               + '\n'
               + (state.fifths.empty() ? tr("No two may be symmetric.")
                  : std::ssize(state.fifths) + 1 < state.fifthCount
                      ? tr("Tap a letter to withdraw it.")
                      : tr("This is the last. To withdraw an earlier one, first tap its letter."));
    case OpeningStage::KeepFifth: {
        QStringList points;
        for (int index = 0; const Point point : state.fifths)
            points << QString("%1 (%2)").arg(QChar(records::fifthLetter(index++)),
                                             GobangWords::move(point));
        return tr("Choose Black’s fifth move: tap one of %1. Then play White’s sixth.")
            .arg(points.join(", "));
    }
    case OpeningStage::NextMove: break;
    }
    return {};
}

QString OpeningGuide::othersStep(const MatchState &state)
{
    switch (state.openingStage()) {
    case OpeningStage::NamedOpening: return tr("The first player lays three stones.");
    case OpeningStage::FifthCount: return tr("The first player names the number of fifth moves.");
    case OpeningStage::SwapChoice: return tr("The second player may swap colours.");
    case OpeningStage::Fourth: return tr("White plays the fourth move.");
    case OpeningStage::OfferFifths: return tr("Black offers the fifth moves.");
    default: return tr("White keeps one of the fifth moves.");
    }
}

Message OpeningGuide::colourQuestion(play::LiveGame &game)
{
    const MatchState &state = game.state();
    const auto choose = [&game, revision = state.revision](Choice choice) {
        return [&game, revision, choice] { game.choose(choice, revision); };
    };
    if (state.openingStage() == OpeningStage::SwapChoice) {
        return {Tone::Question,
                [count = state.fifthCount] {
                    return tr("Choose your side. White moves next, and then Black must offer %1 "
                              "fifth moves.")
                        .arg(count);
                },
                {{[] { return tr("Stay White"); }, choose(Choice::White)},
                 {[] { return tr("Swap, and take Black"); }, choose(Choice::Black)}}};
    }
    Message question{Tone::Question,
                     [] { return tr("Choose your side. White moves next."); },
                     {{[] { return GobangWords::colour(Colour::Black); }, choose(Choice::Black)},
                      {[] { return GobangWords::colour(Colour::White); }, choose(Choice::White)}}};
    if (state.openingStep()->kind == OpeningStep::Kind::ChooseColourOrDefer)
        question.choices.push_back(
            {[] { return tr("Add two stones"); }, choose(Choice::TwoStones)});
    return question;
}

Message OpeningGuide::countQuestion(play::LiveGame &game)
{
    const int count = game.plannedFifthCount();
    const auto plan = [&game](int other) { return [&game, other] { game.planFifthCount(other); }; };
    Message question{
        Tone::Question,
        [] {
            return tr(
                "How many fifth moves must Black offer? More are better for White, who keeps one.");
        },
        {{[count] { return tr("Declare %1 fifth moves").arg(count); },
          [&game, revision = game.state().revision] { game.nameFifthCount(revision); }}}};
    if (count < maxFifths)
        question.choices.push_back({[] { return tr("One more"); }, plan(count + 1)});
    if (count > minFifths)
        question.choices.push_back({[] { return tr("One fewer"); }, plan(count - 1)});
    return question;
}

} // namespace gui
