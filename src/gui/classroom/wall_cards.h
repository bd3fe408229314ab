#pragma once

#include "gobang/rules/game.h"
#include "hanoi/position.h"

#include <QList>
#include <QString>

#include <variant>

namespace gui {

class ClassSession;

/// What a tap on a card shows large.
struct Subject
{
    enum class Kind : std::uint8_t { Pupil, Game, Puzzle };

    Kind kind = Kind::Pupil;
    /// This is a pupil's id, or the index of a game or a puzzle.
    int index = 0;

    bool operator==(const Subject &) const = default;
};

/// All that one card of the wall shows. It holds nothing that the class may not see yet.
struct WallCard
{
    enum class Mood : std::uint8_t { Plain, Done, Stuck, Away };

    /// A pupil's initial, or a choice's letter, on a disc of that colour.
    struct Badge
    {
        QString text;
        int colour;

        bool operator==(const Badge &) const = default;
    };

    /// A pupil's puzzles or steps, a dot for each.
    enum class Dot : std::uint8_t { Open, Missed, Done };

    QString name{};
    QString status{};
    Mood mood = Mood::Plain;
    std::variant<Badge, QString, QList<Dot>, hanoi::Position, gobang::Game> picture{};
    std::optional<Subject> subject{};
    /// A card that has one is a row, with a bar of that share of its width.
    std::optional<double> share{};

    /// A game's card has Black's name for its name, and White's for its status.
    bool isGame() const { return subject && subject->kind == Subject::Kind::Game; }
    bool operator==(const WallCard &) const = default;
};

/// Returns a card for each pupil, or in a tournament for each game.
QList<WallCard> cardsOfEveryone(const ClassSession &session);
WallCard cardOfPupil(const ClassSession &session, int pupil);

} // namespace gui
