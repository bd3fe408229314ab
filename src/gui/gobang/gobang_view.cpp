#include "gui/gobang/gobang_view.h"

#include "gui/common/file_dialogs.h"
#include "gui/common/stage.h"
#include "gui/gobang/board_view.h"
#include "gui/gobang/gobang_words.h"
#include "records/files.h"

#include <QClipboard>
#include <QDateTime>
#include <QFileInfo>
#include <QGuiApplication>

using records::Format;

namespace gui {

void GobangView::setPreferences(const Preferences &preferences)
{
    m_preferences = preferences;
    board().setConfirmsTaps(preferences.confirmsTaps);
    refresh();
}

void GobangView::setCoachAllowed(bool allowed)
{
    if (std::exchange(m_isCoachAllowed, allowed) != allowed)
        refresh();
}

void GobangView::save()
{
    // The game as it is now: the other side may start another while the dialog is open.
    chooseFileToSave(this, QDateTime::currentDateTime().toString("'gobang-'yyyyMMdd-HHmm"),
                     {tr("Whole game, SGF (*.sgf)"), tr("Piskvork (*.psq)"),
                      tr("List of moves (*.txt)"), tr("Picture of the board (*.png)")},
                     [this, saved = record()](const QString &path) { saveTo(path, saved); });
}

void GobangView::copy()
{
    const records::Record copied = record();
    const bool movesSayAll = copied.tree.size() == gobang::Board::usualSize
                             && copied.tree.notes(gobang::GameTree::Node::Root).setUp.empty();
    QGuiApplication::clipboard()->setText(
        write(copied, movesSayAll ? Format::MoveText : Format::Sgf));
    notify(Banner::Tone::Success, [] { return tr("The moves are copied."); });
}

void GobangView::notify(Banner::Tone tone, Words words, std::vector<Banner::Choice> choices) const
{
    stage().banner().present(tone, std::move(words), std::move(choices));
}

void GobangView::reportRefusal(gobang::Refusal refusal, gobang::Move move)
{
    const gobang::Board &stones = board().scene().game.board();
    const bool mayBeFoul = refusal == gobang::Refusal::Forbidden && move && stones.isFree(*move);
    if (const auto foul = mayBeFoul ? foulAt(stones, *move) : std::nullopt) {
        board().showFoulLines(foulLines(stones, *move));
        reportProblem([foul] { return GobangWords::foul(*foul); });
    } else {
        reportProblem([refusal] { return GobangWords::refusal(refusal); });
    }
}

void GobangView::reportAutosaveFailure(const QString &cause)
{
    // Queued, or the change that could not be saved would clear the banner again.
    QMetaObject::invokeMethod(
        this,
        [this, cause] {
            notify(Banner::Tone::Problem,
                   [cause] {
                       return tr("This game cannot be kept safe automatically: %1").arg(cause);
                   },
                   {{[] { return tr("Save it…"); }, [this] { save(); }}});
        },
        Qt::QueuedConnection);
}

void GobangView::saveTo(const QString &path, const records::Record &saved)
{
    Banner &banner = stage().banner();
    if (path.endsWith(".png", Qt::CaseInsensitive)) {
        writeAndReport(banner, path, toPng(board().toImage()));
        return;
    }
    const Format format = records::writableFormatOf(path).value_or(Format::Sgf);
    const records::Losses losses(saved, format);
    if (writeAndReport(banner, path, write(saved, format)) && losses.any()) {
        banner.present(Banner::Tone::Info, [losses, name = QFileInfo(path).fileName()] {
            return tr("Saved %1, without %2. Only SGF keeps everything.").arg(name, losses.text());
        });
    }
}

} // namespace gui
