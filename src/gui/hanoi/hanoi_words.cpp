#include "gui/hanoi/hanoi_words.h"

#include "gui/common/text.h"

#include <QLocale>

using namespace hanoi;

namespace gui {

QString nameOf(Peg peg)
{
    return QChar(letterOf(peg));
}

QString routeOf(Peg from, Peg to)
{
    return nameOf(from) + u'→' + nameOf(to);
}

QString HanoiWords::position(const Position &position, int pegs)
{
    QList<QStringList> piles(pegs);
    for (int disc = position.discCount(); disc >= 1; --disc)
        piles[static_cast<int>(position.pegOf(disc))] << QString::number(disc);
    QStringList sentences;
    for (int index = 0; index < pegs; ++index) {
        const QString peg = nameOf(static_cast<Peg>(index));
        sentences << (piles[index].isEmpty()
                          ? tr("Peg %1 is empty.").arg(peg)
                          : tr("Peg %1, from the bottom: %2.").arg(peg, piles[index].join(", ")));
    }
    return sentences.join(' ');
}

QString HanoiWords::progress(const Solution &solution, MoveCount moves)
{
    const Task &task = solution.task();
    if (moves == 0 && task.discCount() == maxDiscs && solution.pegCount() == 3) {
        return tr("A legend tells of temple monks who move %1 golden discs. When they finish, the "
                  "world ends.")
            .arg(maxDiscs);
    }
    if (moves == 0 && task.rule != Rule::Classic)
        return tr("Move the tower from %1 to %2. %3")
            .arg(nameOf(task.from), nameOf(task.to), restriction(task.rule));
    if (moves == 0) {
        return tr("Move the tower from %1 to %2, one disc at a time, and never put a disc on a "
                  "smaller one.")
            .arg(nameOf(task.from), nameOf(task.to));
    }
    if (moves == solution.length())
        return tr("The tower stands on %1.").arg(nameOf(task.to));

    const int index = solution.phaseOf(moves);
    const Task phase = task.phases()[index];
    const int discs = phase.discCount();
    if (task.phases().size() > 3) {
        return (index % 2 == 0 ? tr("%1 Bring the smaller tower from %2 to %3.")
                               : tr("%1 Move the largest disc from %2 to %3."))
            .arg(QStringView(u"①②③④⑤").mid(index, 1), nameOf(phase.from), nameOf(phase.to));
    }
    const std::array sentences{
        tr("① Move the %n smaller disc(s) aside, from %1 to %2.", nullptr, discs),
        tr("② Move the %n largest disc(s) from %1 to %2.", nullptr, discs),
        tr("③ Move the %n smaller disc(s) back on top, from %1 to %2.", nullptr, discs)};
    return sentences[index].arg(nameOf(phase.from), nameOf(phase.to));
}

QString HanoiWords::duration(MoveCount seconds)
{
    constexpr MoveCount minute = 60;
    constexpr MoveCount hour = 60 * minute;
    constexpr MoveCount day = 24 * hour;
    // Schoolbooks leave out the leap days.
    constexpr MoveCount year = 365 * day;
    const auto in = [seconds](MoveCount unit) {
        return qRound(static_cast<double>(seconds) / static_cast<double>(unit));
    };
    if (seconds < 2 * minute)
        return tr("%n second(s)", nullptr, in(1));
    if (seconds < 2 * hour)
        return tr("%n minute(s)", nullptr, in(minute));
    if (seconds < 2 * day)
        return tr("%n hour(s)", nullptr, in(hour));
    if (seconds < 2 * year)
        return tr("%n day(s)", nullptr, in(day));
    if (seconds < 2'000'000'000 * year)
        return tr("%1 years").arg(grouped(in(year)));
    // Chinese counts large numbers in powers of ten thousand.
    if (QLocale().language() == QLocale::Chinese)
        return tr("%1 hundred million years").arg(in(100'000'000 * year));
    return tr("%1 billion years").arg(in(1'000'000'000 * year));
}

QString HanoiWords::sumForYears(MoveCount seconds)
{
    return tr("At one move a second: %1 ÷ 60 ÷ 60 ÷ 24 ÷ 365 ≈ %2")
        .arg(grouped(seconds), duration(seconds));
}

QString HanoiWords::story(const std::vector<Frame> &stack)
{
    const Task &task = stack.back().call.task;
    const int monk = task.largest;
    const QString self = QString::number(monk);
    const QString junior = QString::number(monk - 1);
    const QString from = nameOf(task.from);
    const QString to = nameOf(task.to);

    switch (stack.back().line) {
    case Line::Enter:
        if (stack.size() == 1)
            return tr("Think of each call as a monk, named after his largest disc. Monk %1 has to "
                      "carry %n disc(s) from %2 to %3.",
                      nullptr, monk)
                .arg(self, from, to);
        return tr("Monk %1 has to carry %n disc(s) from %2 to %3.", nullptr, monk)
            .arg(self, from, to);
    case Line::Test:
        return monk == 1 ? tr("The base case: one disc needs no helper, so the asking stops here.")
                         : tr("%1 discs are too many for one move, so monk %1 makes the problem "
                              "smaller: %1 becomes %2.")
                               .arg(self, junior);
    case Line::FirstCall:
        return tr("Monk %1 asks monk %2 to carry %n disc(s) from %3 to %4.", nullptr, monk - 1)
            .arg(self, junior, from, nameOf(task.spare));
    case Line::BaseMove:
    case Line::Move: return tr("Monk %1 moves disc %1 himself, from %2 to %3.").arg(self, from, to);
    case Line::SecondCall:
        return tr("Monk %1 asks monk %2 again, to carry %n disc(s) from %3 to %4.", nullptr,
                  monk - 1)
            .arg(self, junior, nameOf(task.spare), to);
    case Line::BaseReturn:
    case Line::Return: break;
    }
    if (stack.size() == 1)
        return tr("Monk %1 is done: the whole tower stands on %2.").arg(self, to);
    return tr("Monk %1 is done, and reports back to monk %2.").arg(self, QString::number(monk + 1));
}

QString HanoiWords::hint(const Advice &advice, int link, Rule rule)
{
    // A tall tower's chain would not fit, so only its last links are told.
    constexpr int linksShown = 3;
    const int first = std::max(0, link + 1 - linksShown);
    QString told = first > 0 ? "…" : "";
    for (int index = first; index <= link; ++index) {
        const Move move = advice.move();
        const QString sentence =
            index < std::ssize(advice.chain)
                ? reason(advice.chain[index], index == 0, rule)
                : tr("So move disc %1 from %2 to %3.")
                      .arg(QString::number(move.disc), nameOf(move.from), nameOf(move.to));
        told = told.isEmpty() ? sentence : tr("%1 %2", "two sentences").arg(told, sentence);
    }
    return told;
}

QString HanoiWords::reason(const Subgoal &subgoal, bool isFirst, Rule rule)
{
    const QString disc = QString::number(subgoal.move.disc);
    const QString peg = nameOf(subgoal.peg);
    const QString goal = subgoal.move.to == subgoal.peg
                             ? tr("%1 must go to %2").arg(disc, peg)
                             : (rule == Rule::Classic ? tr("%1 gets to %2 sooner by way of %3")
                                                      : tr("%1 must go to %2, by way of %3"))
                                   .arg(disc, peg, nameOf(subgoal.move.to));
    if (isFirst)
        return tr("Disc %1.").arg(goal);
    if (subgoal.discs == 1)
        return tr("To make room, disc %1.").arg(goal);
    const QString discs = subgoal.discs == 2 ? tr("1 and 2") : tr("1 to %1").arg(subgoal.discs);
    return (subgoal.discs == subgoal.move.disc ? tr("So %1 must be on %2, and first %3.")
                                               : tr("So %1 must be on %2, and next %3."))
        .arg(discs, peg, goal);
}

QStringList HanoiWords::ruleNames()
{
    return {tr("Classic rule"), tr("Adjacent pegs only"), tr("One way round")};
}

QString HanoiWords::restriction(Rule rule)
{
    switch (rule) {
    case Rule::Adjacent: return tr("A disc may move only to the peg beside it.");
    case Rule::Cyclic: return tr("A disc may move only from A to B, B to C or C to A.");
    case Rule::Classic: break;
    }
    return {};
}

QString HanoiWords::rule(MoveError error)
{
    switch (error) {
    case MoveError::DiscIsCovered: return tr("Only the top disc of a peg can move.");
    case MoveError::PegsAreNotAdjacent: return restriction(Rule::Adjacent);
    case MoveError::AgainstTheCycle: return restriction(Rule::Cyclic);
    case MoveError::LargerOnSmaller: break;
    }
    return tr("A disc may never lie on a smaller one.");
}

} // namespace gui
