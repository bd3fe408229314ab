#pragma once

#include "gobang/lan/addresses.h"
#include "gobang/play/file_loader.h"
#include "gobang/play/preferences.h"
#include "gobang/play/progress.h"
#include "gobang/play/study.h"
#include "gui/common/messages.h"
#include "gui/common/tab.h"
#include "gui/common/text.h"

namespace gui {

class GobangView;
class LearnView;
class LocalView;
class MatchView;
class NetworkView;
class StorageWarnings;
class StudyView;

/// Each view has a game of its own, so that going from one to another loses nothing.
class GobangTab : public Tab
{
    Q_OBJECT

public:
    GobangTab(records::Archive archive, const lan::Network &network, QWidget *parent = nullptr);
    ~GobangTab() override;

    void setPreferences(const play::Preferences &preferences);

    /// These open a game for study. If that fails, a banner says why and nothing changes.
    void openFile(const QString &path, const QByteArray &encoding = {});
    void openText(const QString &text);
    void chooseFile();
    void chooseFromArchive();
    static QStringList recentFiles();

    bool mayQuit(const std::function<void()> &quit) override;

signals:
    /// Whether the network game waits for this user.
    void awaitedChanged(bool isAwaited);

protected:
    void showEvent(QShowEvent *event) override;

private:
    using Loaded = play::FileLoader::Result;

    LocalView *makeLocalView(std::optional<gobang::Seat> computerSeat);
    NetworkView *makeNetworkView(const lan::Network &network);
    StudyView *makeStudyView();
    LearnView *makeLearnView();
    void adopt(GobangView *board);
    void adoptMatch(MatchView *match);
    void restoreView();
    void offerResumptionOnce();
    /// Text that was pasted has no path.
    bool openGames(Loaded result, const QString &path);
    void showGame(records::Record game, const QString &path);
    Message::Choice anotherEncoding(const QString &path);
    void reportMissedEnding(const records::Record &game, const gobang::Outcome &outcome);
    StudyView &showStudy();
    void study(const records::Record &record, std::optional<gobang::Colour> learner);

    records::Archive m_archive;
    play::Progress m_progress{m_archive.folder()};
    StorageWarnings *m_warnings;
    QList<GobangView *> m_boards; ///< The views with a board that have been made so far.
    play::Preferences m_preferences = play::Preferences::load();
    bool m_isCoachAllowed = true;
    bool m_hasOfferedResumption = false;
    play::FileLoader m_loader;
};

} // namespace gui
