#pragma once

#include "gobang/lan/addresses.h"
#include "gobang/play/study.h"
#include "gui/common/tab.h"
#include "gui/common/text.h"
#include "gui/gobang/preferences.h"

namespace gui {

class GobangView;
class LocalView;
class MatchView;
class NetworkView;
class StorageWarnings;
class StudyView;

/// Four views, each with a game of its own, so that going from one to another loses nothing.
class GobangTab : public Tab
{
    Q_OBJECT

public:
    GobangTab(records::Archive archive, const lan::Network &network, QWidget *parent = nullptr);

    void setPreferences(const Preferences &preferences);

    /// These open a game for study. If that fails, a banner says why and nothing changes.
    void openFile(const QString &path);
    void openText(const QString &text);
    void chooseFile();
    void chooseFromArchive();
    static QStringList recentFiles();

    void host();
    void join(const QString &address);

    /// Whether every game is safe. If not, the user is asked, and `quit` is called if they agree.
    bool mayQuit(const std::function<void()> &quit);

signals:
    /// Whether the network game waits for this user.
    void awaitedChanged(bool isAwaited);

protected:
    void retranslate() final;
    void showEvent(QShowEvent *event) override;

private:
    LocalView *makeLocalView(bool againstComputer);
    NetworkView *makeNetworkView(const lan::Network &network);
    StudyView *makeStudyView();
    void adopt(GobangView *board);
    void adoptMatch(MatchView *match);
    QList<GobangView *> madeViews() const;
    void restoreView();
    void offerResumptionOnce();
    GobangView &currentBoard();
    /// Text that was pasted has no path.
    bool open(records::ReadResult result, const QString &path);
    void chooseFrom(std::vector<records::Record> games, play::Study::Source source);
    void reportMissedEnding(const records::Record &game, const gobang::Outcome &outcome);
    void study(const records::Record &record);

    records::Archive m_archive;
    StorageWarnings *m_warnings;
    Preferences m_preferences = Preferences::load();
    bool m_isCoachAllowed = true;
    bool m_hasOfferedResumption = false;
};

} // namespace gui
