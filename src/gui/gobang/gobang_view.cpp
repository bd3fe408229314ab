#include "gui/gobang/gobang_view.h"

#include "gobang/rules/setups.h"
#include "gui/common/file_dialogs.h"
#include "gui/gobang/board_view.h"
#include "gui/gobang/gobang_words.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

using records::Format;

namespace gui {

void GobangView::setPreferences(const play::Preferences &preferences)
{
    m_preferences = preferences;
    board().setConfirmsTaps(preferences.confirmsTaps);
    refresh();
}

void GobangView::save()
{
    if (const auto link = autosave().link(); link && link->isIntact())
        saveTo(link->path, recordToSave(), true);
    else
        saveAs();
}

void GobangView::saveAs()
{
    // The game is copied, since the other side may start another while the dialog is open.
    chooseFileToSave(this, proposedFile(),
                     {GobangWords::sgfFilter(), tr("Piskvork (*.psq)"), tr("List of moves (*.txt)"),
                      tr("Picture of the board (*.png)")},
                     [this, saved = recordToSave(), game = autosave().path()](const QString &path) {
                         const bool isStillShown = hasDocument() && autosave().path() == game;
                         saveTo(path, isStillShown ? recordToSave() : saved, isStillShown);
                     });
}

void GobangView::copy()
{
    QGuiApplication::clipboard()->setText(writeShortest(shownLine()));
    messages().notify(Tone::Success, [] { return tr("The moves are copied."); });
}

std::optional<ViewSetup> GobangView::currentSetup() const
{
    if (!hasDocument())
        return std::nullopt;
    const records::Record line = shownLine();
    return gobang::StudySetup{.game = line.tree.replay(line.tree.endOfLine()).game,
                              .movesShown = board().scene().game.moveCount()};
}

QWidget *GobangView::keyTarget() const
{
    return &board();
}

QString GobangView::proposedFile() const
{
    return GobangWords::fileName();
}

QStringList GobangView::earlierFingerprints()
{
    const auto link = autosave().link();
    return link ? QStringList(link->fingerprint) : QStringList();
}

void GobangView::saveTo(const QString &path, const records::Record &saved, bool isStillShown)
{
    if (path.endsWith(".png", Qt::CaseInsensitive))
        return writeAndReport(messages(), path, toPng(board().toImage()));

    const Format format = records::writableFormatOf(path).value_or(Format::Sgf);
    const auto result =
        saveGame(path, saved, format, isStillShown ? earlierFingerprints() : QStringList());
    const auto *game = std::get_if<records::SavedGame>(&result);
    if (!game)
        return reportSaving(messages(), path, std::get<QString>(result));
    if (isStillShown)
        noteSaved(game->link);
    if (isStillShown && format == Format::Sgf)
        autosave().markRescued();

    const QString name = QFileInfo(path).fileName();
    if (const records::Losses losses(saved, format); losses.any()) {
        messages().notify(Tone::Info, [losses, name] {
            return tr("Saved %1, without %2. Only SGF keeps everything.").arg(name, losses.text());
        });
    } else if (const int others = game->otherGames; others > 0) {
        messages().notify(Tone::Success, [others, name] {
            return tr("Saved in %1, which keeps its %n other game(s).", nullptr, others).arg(name);
        });
    } else {
        reportSaving(messages(), path, std::nullopt);
    }
}

} // namespace gui
