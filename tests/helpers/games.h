#pragma once

#include "gobang/rules/action.h"
#include "gobang/rules/yamaguchi.h"

#include <QStringList>

namespace helpers {

inline gobang::Point point(const QString &text)
{
    return gobang::parsePoint(text.toStdString()).value();
}

inline gobang::Move move(const QString &text)
{
    return text == "pass" ? gobang::pass : point(text);
}

inline QStringList words(const QString &text)
{
    return text.split(' ', Qt::SkipEmptyParts);
}

inline gobang::Board boardOf(const QString &black, const QString &white = {})
{
    gobang::Board board;
    for (const QString &word : words(black))
        board.place(point(word), gobang::Colour::Black);
    for (const QString &word : words(white))
        board.place(point(word), gobang::Colour::White);
    return board;
}

inline gobang::Game gameOf(const QString &moves, gobang::Rule rule = gobang::Rule::Freestyle,
                           int size = 15)
{
    gobang::Game game({gobang::Board(size), rule});
    for (const QString &word : words(moves))
        game.play(move(word));
    return game;
}

inline QString textOf(gobang::Move move)
{
    return QString::fromStdString(toText(move));
}

inline QString movesOf(const gobang::Game &game)
{
    QStringList texts;
    for (const gobang::Move each : game.moves())
        texts << textOf(each);
    return texts.join(' ');
}

/// A legal move near the centre, where rows soon meet. Requires a game in progress.
template <typename Generator>
gobang::Move randomMove(const gobang::Game &game, Generator &random)
{
    const int size = game.board().size();
    for (int tries = 0; tries < 5000; ++tries) {
        const int side = std::min(size, 7 + tries / 8);
        const gobang::Point candidate{(size - side) / 2 + static_cast<int>(random() % side),
                                      (size - side) / 2 + static_cast<int>(random() % side)};
        if (!game.check(candidate))
            return candidate;
    }
    return gobang::pass;
}

/// An action of the kind that is due, which an opening rule may still refuse.
template <typename Generator>
gobang::Action randomStep(const gobang::MatchState &state, Generator &random)
{
    using namespace gobang;
    const auto oneOf = [&](const std::vector<Point> &points) {
        return action::PutStep{state.revision, points[random() % points.size()]};
    };
    if (state.isChoiceDue())
        return action::Choose{state.revision, static_cast<Choice>(random() % 3)};
    switch (state.openingStage()) {
    case OpeningStage::NamedOpening: return oneOf(openingZone(state.game.board()));
    case OpeningStage::FifthCount:
        return action::NameCount{state.revision, static_cast<int>(1 + random() % 4)};
    case OpeningStage::KeepFifth: return oneOf(state.fifths);
    default: return action::PutStep{state.revision, randomMove(state.game, random)};
    }
}

} // namespace helpers
