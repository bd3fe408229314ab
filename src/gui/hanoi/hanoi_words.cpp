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
                  "world ends. At one move a second, that takes about %2.")
            .arg(QString::number(maxDiscs), duration(solution.length()));
    }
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
    constexpr MoveCount year = 365 * day + day / 4;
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

QString HanoiWords::hint(const Advice &advice)
{
    const QString aim = QString::number(advice.aim.disc);
    QString reason;
    if (advice.isDetour) {
        reason = tr("Here it is quicker for disc %1 to move twice, with a stop on %2.")
                     .arg(aim, nameOf(advice.aim.to));
    } else if (advice.move == advice.aim) {
        reason = tr("It is the largest disc out of place, and its way is clear.");
    } else {
        reason =
            tr("Disc %1 has to get to %2, so all smaller discs must first gather on %3.")
                .arg(aim, nameOf(advice.aim.to), nameOf(thirdPeg(advice.aim.from, advice.aim.to)));
    }
    return tr("Move disc %1 from %2 to %3. %4")
        .arg(QString::number(advice.move.disc), nameOf(advice.move.from), nameOf(advice.move.to),
             reason);
}

QString HanoiWords::rule(MoveError error)
{
    return error == MoveError::DiscIsCovered ? tr("Only the top disc of a peg can move.")
                                             : tr("A disc may never lie on a smaller one.");
}

} // namespace gui
