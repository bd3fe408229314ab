#include "gui/gobang/gobang_tab.h"

#include "gui/common/file_dialogs.h"
#include "gui/common/stage.h"
#include "gui/gobang/game_chooser.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/lobby.h"
#include "gui/gobang/local_view.h"
#include "gui/gobang/network_view.h"
#include "gui/gobang/storage_warnings.h"
#include "gui/gobang/study_view.h"
#include "support/settings.h"

#include <QDateTime>
#include <QTabBar>

using records::Record;
using Source = play::Study::Source;

namespace gui {
namespace {

constexpr auto recentKey = "gobang/recentFiles";
constexpr auto viewKey = "gobang/view";
constexpr int maxRecentFiles = 8;

enum ViewIndex { Computer, TwoPlayers, Network, Study };

} // namespace

GobangTab::GobangTab(records::Archive archive, const lan::Network &network, QWidget *parent)
    : Tab(parent), m_archive(std::move(archive)), m_warnings(new StorageWarnings)
{
    addAboveViews(m_warnings);
    addView([this] { return makeLocalView(true); });
    addView([this] { return makeLocalView(false); });
    addView([this, network] { return makeNetworkView(network); });
    addView([this] { return makeStudyView(); });
    retranslate();
    restoreView();
}

void GobangTab::setPreferences(const Preferences &preferences)
{
    m_preferences = preferences;
    for (GobangView *board : madeViews())
        board->setPreferences(preferences);
}

void GobangTab::openFile(const QString &path)
{
    const QFileInfo file(path);
    if (!open(records::readFile(path), path))
        return;
    QStringList recent = recentFiles();
    recent.removeAll(file.absoluteFilePath());
    recent.prepend(file.absoluteFilePath());
    support::storeSetting(recentKey, recent.mid(0, maxRecentFiles));
}

void GobangTab::openText(const QString &text)
{
    open(records::read(text.toUtf8()), {});
}

void GobangTab::chooseFile()
{
    chooseFileToOpen(this, {tr("Games (*.sgf *.psq *.lib *.pos *.txt)"), tr("All files (*)")},
                     [this](const QString &path) { openFile(path); });
}

void GobangTab::chooseFromArchive()
{
    const QFileInfoList files = m_archive.games();
    if (files.isEmpty()) {
        currentBoard().notify(Banner::Tone::Info, [] {
            return tr("There are no games yet. Every game that you play is kept by itself.");
        });
        return;
    }
    const auto describe = [files](int index) {
        const records::ReadResult result = records::readFile(files[index].filePath());
        const auto *games = std::get_if<std::vector<Record>>(&result);
        return QLocale().toString(files[index].lastModified(), QLocale::ShortFormat) + '\n'
               + (games ? GobangWords::description(games->front())
                        : tr("%1 cannot be opened: %2")
                              .arg(files[index].fileName(),
                                   std::get<records::ReadError>(result).message()));
    };
    chooseGame(this, tr("Your games"), static_cast<int>(files.size()), describe,
               [this, files](int index) {
                   const QString path = files[index].filePath();
                   open(records::readFile(path), path);
               });
}

QStringList GobangTab::recentFiles()
{
    return support::setting(recentKey).toStringList();
}

void GobangTab::host()
{
    showView<NetworkView>(Network).lobby().host();
}

void GobangTab::join(const QString &address)
{
    showView<NetworkView>(Network).lobby().join(address);
}

bool GobangTab::mayQuit(const std::function<void()> &quit)
{
    if (auto *study = findChild<StudyView *>())
        study->flush();
    return m_warnings->mayQuit(quit);
}

void GobangTab::retranslate()
{
    setViewNames({tr("Computer"), tr("Two players"), tr("Network"), tr("Study")});
}

void GobangTab::showEvent(QShowEvent *event)
{
    Tab::showEvent(event);
    offerResumptionOnce();
}

void GobangTab::offerResumptionOnce()
{
    // The lobby makes the same offer itself.
    if (std::exchange(m_hasOfferedResumption, true) || switcher()->currentIndex() == Network)
        return;
    view<NetworkView>(Network).lobby().offerResumption(currentBoard().stage().banner(), [this] {
        showView<NetworkView>(Network).lobby().resume();
    });
}

LocalView *GobangTab::makeLocalView(bool againstComputer)
{
    auto *local = new LocalView(
        againstComputer ? LocalView::Opponent::Computer : LocalView::Opponent::Person, m_archive);
    adoptMatch(local);
    connect(local, &LocalView::archiveAsked, this, &GobangTab::chooseFromArchive);
    return local;
}

NetworkView *GobangTab::makeNetworkView(const lan::Network &network)
{
    auto *table = new NetworkView(m_archive, network);
    adoptMatch(table);
    connect(table, &NetworkView::awaitedChanged, this, &GobangTab::awaitedChanged);
    connect(table, &NetworkView::endingMissed, this, &GobangTab::reportMissedEnding);
    connect(table, &NetworkView::playingChanged, this, [this, table](bool isPlaying) {
        m_isCoachAllowed = !isPlaying;
        for (GobangView *board : madeViews()) {
            if (board != table)
                board->setCoachAllowed(m_isCoachAllowed);
        }
    });
    connect(&table->lobby(), &Lobby::playerNameEdited, this, [this](const QString &name) {
        Preferences preferences = Preferences::load();
        preferences.playerName = name;
        preferences.store();
        setPreferences(preferences);
    });
    return table;
}

StudyView *GobangTab::makeStudyView()
{
    auto *study = new StudyView(m_archive);
    adopt(study);
    connect(study, &StudyView::playOnAsked, this,
            [this](const gobang::Game &game, bool againstComputer) {
                showView<LocalView>(againstComputer ? Computer : TwoPlayers).playOn(game);
            });
    return study;
}

void GobangTab::adopt(GobangView *board)
{
    m_warnings->watch(board->autosave());
    board->setPreferences(m_preferences);
    board->setCoachAllowed(m_isCoachAllowed);
}

void GobangTab::adoptMatch(MatchView *match)
{
    adopt(match);
    connect(match, &MatchView::studyAsked, this, &GobangTab::study);
    connect(match, &MatchView::reviewAsked, this, [this](const Record &record) {
        study(record);
        view<StudyView>(Study).review();
    });
}

QList<GobangView *> GobangTab::madeViews() const
{
    return findChildren<GobangView *>(Qt::FindDirectChildrenOnly);
}

/// Never the network view: nothing listens until the user asks for it.
void GobangTab::restoreView()
{
    const QStringList names{"computerView", "friendView", "NetworkView", "StudyView"};
    const auto last = static_cast<int>(names.indexOf(support::setting(viewKey).toString()));
    if (last == TwoPlayers || last == Study)
        switchTo(last);
    connect(switcher(), &QTabBar::currentChanged, this,
            [names](int index) { support::storeSetting(viewKey, names[index]); });
}

GobangView &GobangTab::currentBoard()
{
    return static_cast<GobangView &>(currentView());
}

bool GobangTab::open(records::ReadResult result, const QString &path)
{
    // First, or it would cover what there is to say about the file.
    offerResumptionOnce();
    if (const auto *error = std::get_if<records::ReadError>(&result)) {
        currentBoard().reportProblem([name = QFileInfo(path).fileName(), error = *error] {
            return tr("%1 cannot be opened: %2")
                .arg(name.isEmpty() ? tr("The text") : name, error.message());
        });
        return false;
    }
    auto &games = std::get<std::vector<Record>>(result);
    const Source source = path.isEmpty() ? Source::Pasted : Source::Stored;
    if (games.size() == 1)
        showView<StudyView>(Study).load(std::move(games.front()), source, path);
    else
        chooseFrom(std::move(games), source);
    return true;
}

void GobangTab::chooseFrom(std::vector<Record> games, Source source)
{
    const auto shared = std::make_shared<std::vector<Record>>(std::move(games));
    chooseGame(
        this, tr("Which game?"), static_cast<int>(shared->size()),
        [shared](int index) {
            return QString("%1. %2").arg(QString::number(index + 1),
                                         GobangWords::description((*shared)[index]));
        },
        [this, shared, source](int index) {
            showView<StudyView>(Study).load((*shared)[index], source);
        });
}

void GobangTab::reportMissedEnding(const Record &game, const gobang::Outcome &outcome)
{
    m_warnings->notify(
        [outcome] {
            return tr("Your network game ended while you were away. %1")
                .arg(GobangWords::outcome(outcome));
        },
        {{[] { return tr("Show the game"); }, [this, game] { study(game); }}});
}

void GobangTab::study(const Record &record)
{
    showView<StudyView>(Study).load(record, Source::Stored);
}

} // namespace gui
