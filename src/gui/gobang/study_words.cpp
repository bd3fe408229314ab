#include "gui/gobang/study_words.h"

#include "gui/common/text.h"
#include "gui/gobang/gobang_words.h"

#include <QFileInfo>

using namespace gobang;

namespace gui {

StudyWords::Status StudyWords::status(const play::Study &study)
{
    const GameTree::Replay &replay = study.replay();
    const Game &game = replay.game;
    if (study.isSettingUp())
        return {tr("Set up a position"),
                tr("Tap a point to put a stone there, or a stone to take it away.")};
    if (study.isMarking())
        return {tr("Mark points"), tr("Tap a point to mark it, and again to clear it.")};
    if (replay.impossible) {
        const QString move = GobangWords::move(study.tree().turn(*replay.impossible)->move);
        return {tr("This line is impossible"),
                (replay.fault == MoveFault::GameOver ? tr("At %1 the game was already over.")
                                                     : tr("At %1 the point was taken."))
                    .arg(move)};
    }
    if (study.record().isEmpty())
        return {tr("Study a game"), tr("Open, drop or paste one, or place stones here.")};
    const bool isAtEnd = study.cursor() == study.tree().endOfLine();
    if (const auto outcome =
            game.outcome() || !isAtEnd ? game.outcome() : study.record().recordedOutcome())
        return {GobangWords::outcome(*outcome, game.winningRow()), place(study), outcome->winner,
                isAtEnd};
    return {tr("%1 to move").arg(GobangWords::colour(game.toMove())), place(study), game.toMove(),
            true};
}

QString StudyWords::title(const records::Record &record)
{
    constexpr qsizetype longestPart = 40;
    const auto brief = [](const QString &text) { return text.simplified().left(longestPart); };
    const auto nameOr = [&](const QString &name, Colour side) {
        return name.isEmpty() ? GobangWords::colour(side) : brief(name);
    };
    const auto info = records::GameInfo::of(record);
    QStringList parts{brief(info.event), brief(info.date)};
    if (!(info.black + info.white).isEmpty())
        parts.prepend(nameOr(info.black, Colour::Black) + " – "
                      + nameOr(info.white, Colour::White));
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString StudyWords::description(const play::Study &study)
{
    if (study.isReadOnly())
        return tr("A library of %1 moves, for reading only.")
            .arg(grouped(study.tree().nodeCount()));
    const QString name = QFileInfo(study.savedFile()).fileName();
    if (name.isEmpty())
        return summary(study.record());
    return summary(study.record()) + '\n'
           + (study.isFileBehind() ? tr("Changed since it was saved in %1") : tr("Saved in %1"))
                 .arg(name);
}

QString StudyWords::summary(const records::Record &record)
{
    if (record.isEmpty())
        return title(record);
    const Game game = record.tree.replay(record.tree.endOfLine()).game;
    QStringList parts{title(record),
                      tr("%n move(s)", nullptr, static_cast<int>(record.tree.mainLine().size())),
                      GobangWords::opening(game)};
    if (const auto outcome = game.outcome() ? game.outcome() : record.recordedOutcome())
        parts << GobangWords::outcome(*outcome, game.winningRow());
    parts.removeAll(QString());
    return parts.join(" · ");
}

/// It counts as the list does, since a set-up or a move out of turn starts the replay's count
/// again.
QString StudyWords::place(const play::Study &study)
{
    int total = 0;
    int shown = 0;
    std::optional<Turn> last;
    std::optional<Turn> lastShown;
    for (const GameTree::Node node : study.line()) {
        if (const auto turn = study.tree().turn(node)) {
            ++total;
            last = turn;
        }
        if (node == study.cursor()) {
            shown = total;
            lastShown = last;
        }
    }
    if (!lastShown)
        return tr("Before the first move.");
    const QString words =
        tr("Move %1 of %2: %3 %4.")
            .arg(QString::number(shown), QString::number(total),
                 GobangWords::colour(lastShown->colour), GobangWords::move(lastShown->move));
    // The description names only the main line's opening.
    return shown == 3 ? (words + ' ' + GobangWords::opening(study.replay().game)).trimmed() : words;
}

} // namespace gui
