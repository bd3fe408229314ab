#include "gobang/records/record.h"

#include "gobang/records/formats.h"

#include <QRegularExpression>

using namespace gobang;

namespace records {
namespace {

QString resultFor(const Outcome &outcome)
{
    if (!outcome.winner)
        return "0";
    QString winner = outcome.winner == Colour::Black ? "B+" : "W+";
    switch (outcome.ending) {
    case Ending::Resignation: return winner + 'R';
    case Ending::Time: return winner + 'T';
    case Ending::Foul:
    case Ending::Departure: return winner + 'F';
    default: return winner;
    }
}

} // namespace

bool namesOpeningRule(QStringView value)
{
    static const QRegularExpression names(
        "soosyrv|yamaguchi|taraguchi|tarannikov|sakata|jonsson|山口|索索夫|塔拉",
        QRegularExpression::CaseInsensitiveOption);
    return value.toString().contains(names);
}

std::optional<Rule> parseRule(QStringView value)
{
    const QString name = value.trimmed().toString().toLower();
    static const std::array<std::pair<Rule, QRegularExpression>, 3> spellings{{
        {Rule::Freestyle, QRegularExpression("^(0$|free|fast|无禁)")},
        {Rule::Standard, QRegularExpression("^(1$|standard|标准)")},
        {Rule::Renju, QRegularExpression("^([24]$|有禁)|renju|\\brif\\b|连珠|連珠")},
    }};
    for (const auto &spelling : spellings) {
        if (spelling.second.match(name).hasMatch())
            return spelling.first;
    }
    return namesOpeningRule(value) ? std::optional(Rule::Renju) : std::nullopt;
}

Record Record::of(const Game &game, const QString &blackName, const QString &whiteName)
{
    return {GameTree(game), blackName, whiteName,
            game.outcome() ? resultFor(*game.outcome()) : QString()};
}

std::optional<Outcome> Record::recordedOutcome() const
{
    const QString text = result.trimmed().toUpper();
    const auto startsWithAny = [&](std::initializer_list<const char *> starts) {
        return std::ranges::any_of(starts,
                                   [&](const char *start) { return text.startsWith(start); });
    };
    Outcome outcome{std::nullopt, Ending::Unknown};
    // Some programs put "B+" before every result.
    if (text.endsWith("+DRAW"))
        return outcome;
    if (text == "B" || startsWithAny({"B+", "BLACK", "1-0", "黑胜", "黑勝"}))
        outcome.winner = Colour::Black;
    else if (text == "W" || startsWithAny({"W+", "WHITE", "0-1", "白胜", "白勝"}))
        outcome.winner = Colour::White;
    else if (text != "0" && !startsWithAny({"DRAW", "JIGO", "1/2", "和"}))
        return std::nullopt;

    if (text.contains("+R"))
        outcome.ending = Ending::Resignation;
    else if (text.contains("+T"))
        outcome.ending = Ending::Time;
    return outcome;
}

std::optional<Outcome> Record::outcome() const
{
    const auto byBoard = tree.replay(tree.endOfLine()).game.outcome();
    return byBoard ? byBoard : recordedOutcome();
}

bool Record::isEmpty() const
{
    const Notes &root = tree.notes(GameTree::Node::Root);
    return !tree.firstChild(GameTree::Node::Root) && root.setUp.empty() && root.comment.empty();
}

Record Record::lineTo(GameTree::Node end) const
{
    Record line{GameTree(tree.size(), tree.rule()), blackName, whiteName,
                end == tree.endOfLine() ? result : QString()};
    auto copy = GameTree::Node::Root;
    for (const GameTree::Node node : tree.pathTo(end)) {
        if (node != GameTree::Node::Root)
            copy = line.tree.add(copy, tree.turn(node));
        line.tree.editNotes(copy) = tree.notes(node);
    }
    return line;
}

Record Record::branchAt(GameTree::Node top) const
{
    Record branch = lineTo(top);
    if (std::ranges::count(tree.pathTo(tree.endOfLine()), top) > 0)
        branch.result = result;
    GameTree::Node copy = branch.tree.endOfLine();
    tree.walk(
        [&](GameTree::Node node) {
            if (node == top)
                return;
            copy = branch.tree.add(copy, tree.turn(node));
            if (tree.notes(node) != Notes())
                branch.tree.editNotes(copy) = tree.notes(node);
        },
        [&](GameTree::Node) { copy = branch.tree.parent(copy).value_or(copy); }, top);
    return branch;
}

} // namespace records
