#include "gui/gobang/gobang_tab.h"

#include "gui/common/file_dialogs.h"
#include "gui/common/stage.h"
#include "gui/gobang/game_chooser.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/lobby.h"
#include "gui/gobang/local_view.h"
#include "gui/gobang/network_view.h"
#include "gui/gobang/study_view.h"

#include <QDateTime>
#include <QSettings>
#include <QTabBar>

using records::Record;

namespace gui {
namespace {

constexpr auto recentKey = "gobang/recentFiles";
constexpr auto viewKey = "gobang/view";
constexpr int maxRecentFiles = 8;

} // namespace

GobangTab::GobangTab(records::Archive archive, const lan::Network &network, QWidget *parent)
    : Tab(parent),
      m_archive(std::move(archive)),
      m_computer(new LocalView(LocalView::Opponent::Computer, m_archive)),
      m_friend(new LocalView(LocalView::Opponent::Person, m_archive)),
      m_network(new NetworkView(m_archive, network)),
      m_study(new StudyView(m_archive))
{
    setPreferences(Preferences::load());
    for (GobangView *view : std::array<GobangView *, 4>{m_computer, m_friend, m_network, m_study})
        addView(view);
    retranslate();

    for (const MatchView *view : std::array<MatchView *, 3>{m_computer, m_friend, m_network}) {
        connect(view, &MatchView::studyAsked, this, &GobangTab::study);
        connect(view, &MatchView::reviewAsked, this, [this](const Record &record) {
            study(record);
            m_study->review();
        });
    }
    for (GobangView *view : std::array<GobangView *, 3>{m_computer, m_friend, m_study}) {
        connect(m_network, &NetworkView::playingChanged, view,
                [view](bool isPlaying) { view->setCoachAllowed(!isPlaying); });
    }
    for (const LocalView *view : {m_computer, m_friend})
        connect(view, &LocalView::archiveAsked, this, &GobangTab::chooseFromArchive);
    connect(m_study, &StudyView::playOnAsked, this,
            [this](const gobang::Game &game, bool againstComputer) {
                LocalView *view = againstComputer ? m_computer : m_friend;
                view->playOn(game);
                showView(view);
            });
    connect(m_network, &NetworkView::awaitedChanged, this, &GobangTab::awaitedChanged);
    connect(&m_network->lobby(), &Lobby::playerNameEdited, this, [this](const QString &name) {
        Preferences preferences = Preferences::load();
        preferences.playerName = name;
        preferences.store();
        setPreferences(preferences);
    });
    restoreView();
}

void GobangTab::setPreferences(const Preferences &preferences)
{
    for (GobangView *view : std::array<GobangView *, 4>{m_computer, m_friend, m_network, m_study})
        view->setPreferences(preferences);
}

void GobangTab::openFile(const QString &path)
{
    const QFileInfo file(path);
    if (!open(records::readFile(path), [name = file.fileName()] { return name; }))
        return;
    QStringList recent = recentFiles();
    recent.removeAll(file.absoluteFilePath());
    recent.prepend(file.absoluteFilePath());
    QSettings().setValue(recentKey, recent.mid(0, maxRecentFiles));
}

void GobangTab::openText(const QString &text)
{
    open(records::read(text.toUtf8()), [] { return tr("The text"); });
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
                        : std::get<records::ReadError>(result).message());
    };
    chooseGame(this, tr("Your games"), static_cast<int>(files.size()), describe,
               [this, files](int index) {
                   open(records::readFile(files[index].filePath()),
                        [name = files[index].fileName()] { return name; });
               });
}

QStringList GobangTab::recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

void GobangTab::host()
{
    showView(m_network);
    m_network->lobby().host();
}

void GobangTab::join(const QString &address)
{
    showView(m_network);
    m_network->lobby().join(address);
}

void GobangTab::retranslate()
{
    setViewNames({tr("Computer"), tr("Two players"), tr("Network"), tr("Study")});
}

/// Never the network view: nothing listens until the user asks for it.
void GobangTab::restoreView()
{
    const QString last = QSettings().value(viewKey).toString();
    for (GobangView *view : std::array<GobangView *, 2>{m_friend, m_study}) {
        if (view->objectName() == last)
            showView(view);
    }
    connect(switcher(), &QTabBar::currentChanged, this,
            [this] { QSettings().setValue(viewKey, currentView().objectName()); });
    m_network->lobby().offerResumption(currentBoard().stage().banner(), [this] {
        showView(m_network);
        m_network->lobby().resume();
    });
}

GobangView &GobangTab::currentBoard() const
{
    return static_cast<GobangView &>(currentView());
}

bool GobangTab::open(records::ReadResult result, const Words &source)
{
    if (const auto *error = std::get_if<records::ReadError>(&result)) {
        currentBoard().reportProblem([source, error = *error] {
            return tr("%1 cannot be opened: %2").arg(source(), error.message());
        });
        return false;
    }
    const auto games =
        std::make_shared<std::vector<Record>>(std::get<std::vector<Record>>(std::move(result)));
    if (games->size() == 1) {
        study(games->front());
        return true;
    }
    chooseGame(
        this, tr("Which game?"), static_cast<int>(games->size()),
        [games](int index) {
            return QString("%1. %2").arg(QString::number(index + 1),
                                         GobangWords::description((*games)[index]));
        },
        [this, games](int index) { study((*games)[index]); });
    return true;
}

void GobangTab::study(const Record &record)
{
    m_study->load(record);
    showView(m_study);
}

} // namespace gui
