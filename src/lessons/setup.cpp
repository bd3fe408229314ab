#include "lessons/setup.h"

#include "gobang/rules/names.h"
#include "hanoi/puzzle.h"
#include "lessons/fields.h"
#include "support/text.h"

#include <QRegularExpression>

namespace lessons {
namespace {

using kaprekar::Number;

class SetupWords
{
    Q_DECLARE_TR_FUNCTIONS(lessons::SetupWords)
};

/// A step past a view's last is brought down to it.
constexpr quint64 anyStep = std::numeric_limits<qint64>::max();
constexpr quint64 anySmallStep = 100'000;

template <typename Items, typename Spell>
QString commaList(const Items &items, Spell spell)
{
    QStringList words;
    for (const auto &item : items)
        words << spell(item);
    return words.join(',');
}

void describeRule(Fields &fields, hanoi::Rule &rule)
{
    fields.choice("rule", rule, {hanoi::ruleWords.begin(), hanoi::ruleWords.end()});
}

void describe(Fields &fields, hanoi::WatchSetup &setup)
{
    describeRule(fields, setup.rule);
    fields.number("discs", setup.discs, 1, maxDiscsUnder(setup.rule));
    fields.number("pegs", setup.pegs, 3, setup.rule == hanoi::Rule::Classic ? 4 : 3);
    const QStringList pegs = QStringList{"a", "b", "c", "d"}.first(setup.pegs);
    fields.choice("from", setup.from, pegs);
    fields.choice("to", setup.to, pegs);
    fields.require(setup.from != setup.to, "to", SetupWords::tr("another peg than “from”"));
    fields.flag("block", setup.showsBlock);
    fields.flag("run-through", setup.runsThrough);
    fields.flag("hide-total", setup.hidesTotal);
    fields.number(
        "moves", setup.movesDone, 0,
        hanoi::Solution(setup.discs, setup.pegs, setup.from, setup.to, setup.rule).length());
}

void describeOrder(Fields &fields, std::optional<hanoi::RecursionSetup::Order> &order)
{
    fields.optional("order", order, [&](const char *name, auto &given) {
        fields.choice(name, given, {"target-first", "spare-first"});
    });
}

void describe(Fields &fields, hanoi::RecursionSetup &setup)
{
    fields.number("discs", setup.discs, 1, hanoi::Recursion::maxDiscs);
    fields.choice("stride", setup.stride, {"into", "over", "out"});
    fields.optional("notation", setup.notation, [&](const char *name, auto &notation) {
        fields.choice(name, notation, {"c++", "python", "flowchart"});
    });
    describeOrder(fields, setup.order);
    fields.flag("hide-calls", setup.hidesComingCalls);
    fields.number("step", setup.step, 0, anyStep);
}

std::optional<std::vector<hanoi::Move>> parseRoute(const QString &text, hanoi::Puzzle puzzle)
{
    for (const QString &word : text.split(',')) {
        // Two pegs are spelt like a position of two discs.
        const auto pegs = hanoi::Position::parse(word.toStdString());
        if (!pegs || pegs->discCount() != 2 || pegs->pegOf(1) == pegs->pegOf(2))
            return std::nullopt;
        const auto disc = puzzle.position().topDisc(pegs->pegOf(1));
        if (!disc || puzzle.move(*disc, pegs->pegOf(2)))
            return std::nullopt;
    }
    return puzzle.moves();
}

void describe(Fields &fields, hanoi::PlaySetup &setup)
{
    using namespace hanoi;
    describeRule(fields, setup.rule);
    fields.number("discs", setup.discs, 1, PlaySetup::maxDiscs);
    fields.choice("kind", setup.kind,
                  QStringList{"tower", "random", "own"}.first(setup.rule == Rule::Classic ? 3 : 1));
    fields.choice("activity", setup.activity, {"solve", "race", "compare"});
    fields.flag("map", setup.showsMap);
    fields.flag("hide-fewest", setup.hidesMinimum);
    fields.flag("helped", setup.wasHelped);

    const auto describePosition = [&](const char *name, Position &position) {
        const QString expected = SetupWords::tr("A, B or C for each disc");
        fields.custom(
            name, position, expected,
            [](const QString &text) { return Position::parse(text.toStdString()); },
            support::textOf<Position>);
        fields.require(position.discCount() == setup.discs, name, expected);
    };
    if (setup.kind != PlaySetup::Kind::Classic) {
        fields.optional("start", setup.start, describePosition);
        fields.optional("goal", setup.goal, describePosition);
        if (!setup.start)
            return;
    }
    const Puzzle puzzle(setup.start.value_or(Position(setup.discs, Peg::A)),
                        setup.goal.value_or(Position(setup.discs, Peg::C)), setup.rule);
    for (const auto &[name, route] :
         {std::pair("moves", &setup.moves), {"other-moves", &setup.otherMoves}}) {
        fields.custom(
            name, *route, SetupWords::tr("legal moves, as in AC,AB"),
            [&puzzle](const QString &text) { return parseRoute(text, puzzle); },
            [](const std::vector<Move> &moves) {
                return commaList(moves, [](Move move) {
                    return QString(letterOf(move.from)) + letterOf(move.to);
                });
            });
    }
}

void describe(Fields &fields, hanoi::DiscoverSetup &setup)
{
    fields.choice("topic", setup.topic, {"formula", "count", "stages", "first-move"});
    fields.number("discs", setup.discs, 2, hanoi::DiscoverSetup::maxRows);
    describeRule(fields, setup.rule);
    fields.flag("sums", setup.showsSums);
    fields.number("step", setup.step, 0, anyStep);
}

/// Each blank is a field of its own, which is left out while the blank is empty.
void describeFilling(Fields &fields, std::span<std::optional<int>> filling,
                     std::span<const char *const> (*choicesFor)(int),
                     std::initializer_list<const char *> names)
{
    for (int blank = 0; const char *field : names) {
        const auto choices = choicesFor(blank);
        fields.optional(field, filling[blank++], [&](const char *name, int &choice) {
            fields.choice(name, choice, {choices.begin(), choices.end()});
        });
    }
}

std::optional<std::vector<hanoi::StatedMove>> parseStatedMoves(const QString &text)
{
    static const QRegularExpression form(R"(^(-?\d{1,9})?([A-D])([A-D])$)");
    std::vector<hanoi::StatedMove> moves;
    for (const QString &word : text.toUpper().split(',')) {
        const QRegularExpressionMatch match = form.match(word);
        if (!match.hasMatch() || moves.size() == hanoi::CodeSetup::maxMoves)
            return std::nullopt;
        const auto peg = [&match](int part) {
            return static_cast<hanoi::Peg>(match.captured(part).front().unicode() - 'A');
        };
        moves.push_back(
            {peg(2), peg(3),
             match.hasCaptured(1) ? std::optional(match.captured(1).toInt()) : std::nullopt});
    }
    return moves;
}

void describe(Fields &fields, hanoi::CodeSetup &setup)
{
    using namespace hanoi;
    fields.choice("part", setup.part, {"fill-in", "output", "examples"});
    const bool isOutput = setup.part == CodeSetup::Part::Output;
    fields.number("discs", setup.discs, 1, isOutput ? maxDiscs : filled::maxDiscs);
    fields.optional("language", setup.language, [&](const char *name, auto &language) {
        fields.choice(name, language, {"c", "c++", "python"});
    });
    describeOrder(fields, setup.order);
    describeFilling(fields, setup.filling, filled::choicesFor,
                    {"if", "base", "n1", "from1", "to1", "spare1", "n2", "from2", "to2", "spare2"});
    fields.custom("moves", setup.moves,
                  SetupWords::tr("up to %1 moves, as in AC,AB or 1AC,2AB").arg(CodeSetup::maxMoves),
                  parseStatedMoves, [](const std::vector<StatedMove> &moves) {
                      return commaList(moves, [](const StatedMove &move) -> QString {
                          return (move.disc ? QString::number(*move.disc) : QString())
                                 + letterOf(move.from) + letterOf(move.to);
                      });
                  });
    fields.choice("to", setup.target, {"a", "b", "c"});
    fields.require(setup.target != Peg::A, "to", "b / c");
    fields.number("step", setup.step, 0, anyStep);
}

std::optional<Number> numberIn(const QString &text, int base)
{
    const auto parsed = kaprekar::parseNumber(text.toStdU32String(), base);
    const auto *number = std::get_if<Number>(&parsed);
    return number ? std::optional(*number) : std::nullopt;
}

bool hasBlackHole(const Number &number)
{
    return number.base == 10 && (number.width() == 3 || number.width() == 4);
}

void describeNumber(Fields &fields, const char *name, Number &number, int base)
{
    fields.custom(
        name, number,
        SetupWords::tr("%1 to %2 digits").arg(kaprekar::minWidth).arg(kaprekar::maxWidth),
        [base](const QString &text) { return numberIn(text, base); }, support::textOf<Number>);
}

std::optional<std::vector<Number>> parseExamples(const QString &text, int width)
{
    std::vector<Number> numbers;
    for (const QString &word : text.split(',')) {
        const auto number = numberIn(word, 10);
        if (!number || number->width() != width || number->isRepdigit()
            || numbers.size() == kaprekar::TraceSetup::maxWallNumbers)
            return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

void describe(Fields &fields, kaprekar::TraceSetup &setup)
{
    using Mode = kaprekar::TraceSetup::Mode;
    fields.choice("mode", setup.mode, {"cards", "by-hand", "wall"});
    fields.number("base", setup.number.base, kaprekar::minBase, kaprekar::maxBase);
    describeNumber(fields, "number", setup.number, setup.number.base);
    fields.require(std::ranges::max(setup.number.digits) < setup.number.base, "number",
                   SetupWords::tr("given in that base"));
    fields.require(setup.mode != Mode::Wall || hasBlackHole(setup.number), "number",
                   SetupWords::tr("3 or 4 decimal digits"));
    fields.choice("zeros", setup.zeros, {"keep", "drop"});
    fields.flag("hide-results", setup.hidesResults);
    fields.flag("once", setup.subtractsOnce);
    fields.flag("own", setup.examplesAreOwn);
    fields.optional("step", setup.step, [&](const char *name, int &step) {
        fields.number(name, step, 0, anySmallStep);
    });
    if (setup.mode != Mode::Wall)
        return;
    fields.custom(
        "examples", setup.examples,
        SetupWords::tr("up to %1 numbers as long as “number”, none with all digits equal")
            .arg(kaprekar::TraceSetup::maxWallNumbers),
        [&](const QString &text) { return parseExamples(text, setup.number.width()); },
        [](const std::vector<Number> &numbers) {
            return commaList(numbers, support::textOf<Number>);
        });
}

void describe(Fields &fields, kaprekar::WhySetup &setup)
{
    using kaprekar::program::Line;
    fields.choice("topic", setup.topic,
                  {"algebra", "three-digit-flow", "four-digit-flow", "program"});
    fields.optional("number", setup.number, [&](const char *name, Number &number) {
        describeNumber(fields, name, number, 10);
        fields.require(hasBlackHole(number), name, SetupWords::tr("3 or 4 decimal digits"));
    });
    fields.choice("sort", setup.version.usesLibrarySort, {"swaps", "library"});
    if (!setup.version.usesLibrarySort) {
        fields.optional("omit-swap", setup.version.omitted, [&](const char *name, Line &line) {
            const int before = static_cast<int>(Line::FirstSwap) - 1;
            int swap = static_cast<int>(line) - before;
            fields.number(name, swap, 1, 3);
            line = static_cast<Line>(before + swap);
        });
    }
    fields.flag("rounds", setup.stepsByRounds);
    fields.number("step", setup.step, 0, anySmallStep);
}

void describe(Fields &fields, kaprekar::CensusSetup &setup)
{
    fields.number("digits", setup.question.width, kaprekar::minWidth, kaprekar::maxWidth);
    fields.number("base", setup.question.base, kaprekar::minBase, kaprekar::maxBase);
    fields.choice("population", setup.question.population, {"all", "distinct"});
}

void describe(Fields &fields, kaprekar::CodeSetup &setup)
{
    fields.choice("part", setup.part, {"fill-in", "examples"});
    fields.number("number", setup.number, 100, 999);
    describeFilling(fields, setup.filling, kaprekar::filled::choicesFor,
                    {"start", "while", "a", "b", "c", "swap1", "swap2", "swap3", "count"});
    fields.number("step", setup.step, 0, anySmallStep);
    fields.number("digits", setup.digits, 3, 4);
    fields.choice("language", setup.language, {"c", "c++", "python"});
}

void describeStones(Fields &fields, const char *name, gobang::Board &board, gobang::Colour colour)
{
    using gobang::Board;
    fields.custom(
        name, board, SetupWords::tr("free points, as in h8,i9"),
        [&board, colour](const QString &text) -> std::optional<Board> {
            Board placed = board;
            for (const QString &word : text.split(',')) {
                const auto point = gobang::parsePoint(word.toStdString());
                if (!point || !placed.isFree(*point))
                    return std::nullopt;
                placed.place(*point, colour);
            }
            return placed;
        },
        [colour](const Board &shown) {
            QStringList points;
            shown.forEachPoint([&](gobang::Point point) {
                if (shown.at(point) == colour)
                    points << QString::fromStdString(gobang::toText(point));
            });
            return points.join(',');
        });
}

std::optional<gobang::Game> parseGame(const QString &text, const gobang::Start &start)
{
    gobang::Game game(start);
    for (const QString &word : text.split(',')) {
        const gobang::Move move = gobang::parsePoint(word.toStdString());
        // A record may hold a foul, which ends the game.
        const auto fault = game.check(move);
        if ((!move && word != "pass") || (fault && fault != gobang::MoveFault::Forbidden))
            return std::nullopt;
        game.play(move);
    }
    return game;
}

void describe(Fields &fields, gobang::StudySetup &setup)
{
    using namespace gobang;
    Start start = setup.game ? setup.game->start() : Start();
    int size = start.board.size();
    fields.choice("rule", start.rule, ruleNames.all<QStringList>());
    fields.number("size", size, Board::minSize, Board::maxSize);
    fields.require(isPlayable(start.rule, size), "size", QString::number(Board::usualSize));
    if (size != start.board.size())
        start.board = Board(size);
    describeStones(fields, "black", start.board, Colour::Black);
    describeStones(fields, "white", start.board, Colour::White);
    fields.choice("to-move", start.toMove, colourNames.all<QStringList>());
    if (!setup.game)
        setup.game = Game(start);
    fields.custom(
        "moves", *setup.game, SetupWords::tr("legal moves, as in h8,i9"),
        [&start](const QString &text) { return parseGame(text, start); },
        [](const Game &game) {
            return commaList(game.moves(), [](Move move) {
                return QString::fromStdString(gobang::toText(move));
            });
        });
    fields.optional("step", setup.movesShown, [&](const char *name, int &shown) {
        fields.number(name, shown, 0, anySmallStep);
    });
}

void describe(Fields &fields, gobang::LearnSetup &setup)
{
    fields.choice("part", setup.part, {"course", "puzzles"});
    const bool isCourse = setup.part == gobang::LearnSetup::Part::Course;
    fields.number(isCourse ? "topic" : "level", setup.stage, 1, gobang::LearnSetup::stageCount);
    fields.number("number", setup.number, 1, anySmallStep);
}

void describe(Fields &fields, WorksheetSetup &setup)
{
    fields.custom("sheet", setup, SetupWords::tr("the number of a worksheet"),
                  WorksheetSetup::fromSheetNumber, [](const WorksheetSetup &shown) {
                      return shown.sheetNumber().replace(' ', '-');
                  });
    fields.number("step", setup.step, 0, anySmallStep);
}

template <std::size_t Index = 0>
std::optional<Setup> setupNamed(const QString &name)
{
    if constexpr (Index == std::variant_size_v<Setup>)
        return std::nullopt;
    else
        return name == std::variant_alternative_t<Index, Setup>::view
                   ? std::optional(Setup(std::in_place_index<Index>))
                   : setupNamed<Index + 1>(name);
}

} // namespace

QString toText(Setup setup)
{
    return std::visit(
        []<typename Kind>(Kind &given) {
            Kind usual;
            Fields defaults;
            describe(defaults, usual);
            Fields fields;
            describe(fields, given);
            QStringList words = fields.words();
            words.removeIf([&](const QString &word) { return defaults.words().contains(word); });
            return (QStringList(Kind::view) + words).join(' ');
        },
        setup);
}

Setup parseSetup(const QString &text)
{
    QStringList words = Fields::wordsIn(text);
    const QString view = words.takeFirst().toLower();
    std::optional<Setup> setup = setupNamed(view);
    if (!setup)
        throw Fault{SetupWords::tr("a lesson has no view “%1”").arg(view.left(40))};
    Fields fields(words);
    std::visit([&fields](auto &kind) { describe(fields, kind); }, *setup);
    if (!fields.words().isEmpty())
        throw Fault{SetupWords::tr("this view has no setting “%1”, or it is given twice")
                        .arg(fields.words().first().left(40))};
    return *setup;
}

} // namespace lessons
