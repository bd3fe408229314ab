#include "gui/gobang/gobang_tab.h"

#include "gui/common/file_dialogs.h"
#include "gui/gobang/encoding_dialog.h"
#include "gui/gobang/game_chooser.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/learn_view.h"
#include "gui/gobang/loading_dialog.h"
#include "gui/gobang/lobby.h"
#include "gui/gobang/local_view.h"
#include "gui/gobang/network_view.h"
#include "gui/gobang/storage_warnings.h"
#include "gui/gobang/study_view.h"
#include "support/settings.h"

#include <QTabBar>

using namespace gobang;
using records::Record;
using Source = play::Study::Source;

namespace gui {
namespace {

constexpr auto recentKey = "gobang/recentFiles";
constexpr auto viewKey = "gobang/view";
constexpr int maxRecentFiles = 8;

/// The settings know the first four views by older names.
const QMap<QString, QString> &storedViewNames()
{
    static const QMap<QString, QString> names{{ComputerSetup::view, "computerView"},
                                              {TwoPlayersSetup::view, "friendView"},
                                              {NetworkSetup::view, "NetworkView"},
                                              {StudySetup::view, "StudyView"}};
    return names;
}

} // namespace

GobangTab::GobangTab(records::Archive archive, const lan::Network &network, QWidget *parent)
    : Tab(parent), m_archive(std::move(archive)), m_warnings(new StorageWarnings(m_progress))
{
    addAboveViews(m_warnings);
    addView<ComputerSetup>([] { return tr("Computer"); },
                           [this] { return makeLocalView(Seat::Second); });
    addView<TwoPlayersSetup>([] { return tr("Two players"); },
                             [this] { return makeLocalView(std::nullopt); });
    addView<NetworkSetup>([] { return tr("Network"); },
                          [this, network] { return makeNetworkView(network); });
    addView<StudySetup>([] { return tr("Study"); }, [this] { return makeStudyView(); });
    addView<LearnSetup>([] { return tr("Learn"); }, [this] { return makeLearnView(); });
    restoreView();
    showProgressOf(m_loader, this);
}

/// The views refer to the progress, so they have to go before it.
GobangTab::~GobangTab()
{
    deleteViews();
}

void GobangTab::setPreferences(const play::Preferences &preferences)
{
    m_preferences = preferences;
    for (GobangView *board : std::as_const(m_boards))
        board->setPreferences(preferences);
    if (auto *learn = findChild<LearnView *>())
        learn->setPreferences(preferences);
}

void GobangTab::openFile(const QString &path, const QByteArray &encoding)
{
    m_loader.loadFile(path, encoding, [this, path](Loaded loaded) {
        if (!openGames(std::move(loaded), path))
            return;
        const QString absolute = QFileInfo(path).absoluteFilePath();
        QStringList recent = recentFiles();
        recent.removeAll(absolute);
        recent.prepend(absolute);
        support::storeSetting(recentKey, recent.mid(0, maxRecentFiles));
    });
}

void GobangTab::openText(const QString &text)
{
    m_loader.loadText(text, [this](Loaded loaded) { openGames(std::move(loaded), {}); });
}

void GobangTab::chooseFile()
{
    chooseFileToOpen(this,
                     {tr("Games (*.sgf *.psq *.lib *.pos *.rif *.sav *.txt)"), tr("All files (*)")},
                     [this](const QString &path) { openFile(path); });
}

void GobangTab::chooseFromArchive()
{
    GameChooser::ask(this, m_archive, [this](const QString &path) {
        m_loader.loadFile(path, {},
                          [this, path](Loaded loaded) { openGames(std::move(loaded), path); });
    });
}

QStringList GobangTab::recentFiles()
{
    return support::setting(recentKey).toStringList();
}

bool GobangTab::mayQuit(const std::function<void()> &quit)
{
    if (auto *study = findChild<StudyView *>())
        study->flush();
    return m_warnings->mayQuit(quit);
}

void GobangTab::showEvent(QShowEvent *event)
{
    Tab::showEvent(event);
    offerResumptionOnce();
}

void GobangTab::offerResumptionOnce()
{
    // The lobby makes the same offer itself.
    if (std::exchange(m_hasOfferedResumption, true) || currentViewName() == NetworkSetup::view)
        return;
    // Most starts have no such game, and need not make the Network view to ask.
    if (m_archive.gamesInProgress(play::NetworkPlay::autosaveKind).isEmpty())
        return;
    const auto accept = [this] { open(NetworkSetup{NetworkSetup::Action::Resume}); };
    if (const auto offer = view<NetworkView>(NetworkSetup::view).lobby().resumptionOffer(accept))
        currentView().messages().notify(offer->tone, offer->text, offer->choices);
}

LocalView *GobangTab::makeLocalView(std::optional<Seat> computerSeat)
{
    auto *local = new LocalView(m_archive, m_progress, computerSeat);
    adoptMatch(local);
    connect(local, &LocalView::archiveAsked, this, &GobangTab::chooseFromArchive);
    connect(local, &LocalView::courseAsked, this, [this] { switchTo(LearnSetup::view); });
    return local;
}

NetworkView *GobangTab::makeNetworkView(const lan::Network &network)
{
    auto *table = new NetworkView(m_archive, network);
    adoptMatch(table);
    const play::NetworkGame &game = table->game();
    connect(&game, &play::NetworkGame::awaitedChanged, this, &GobangTab::awaitedChanged);
    connect(&game.connection(), &play::NetworkPlay::endingMissed, this,
            &GobangTab::reportMissedEnding);
    connect(&game, &play::NetworkGame::playingChanged, this, [this](bool isPlaying) {
        m_isCoachAllowed = !isPlaying;
        for (GobangView *board : std::as_const(m_boards))
            board->setCoachAllowed(m_isCoachAllowed);
        // The result of an earlier game would read as that of this one.
        if (const Message *notice = m_warnings->messages().shown();
            isPlaying && notice && notice->tone == Tone::Info)
            m_warnings->messages().moveOn();
    });
    connect(&table->lobbyModel(), &play::LobbyModel::playerNameChanged, this,
            [this] { setPreferences(play::Preferences::load()); });
    return table;
}

StudyView *GobangTab::makeStudyView()
{
    auto *study = new StudyView(m_archive);
    adopt(study);
    connect(study, &StudyView::fileAsked, this, &GobangTab::chooseFile);
    connect(study, &StudyView::archiveAsked, this, &GobangTab::chooseFromArchive);
    connect(study, &StudyView::gameChosen, this, &GobangTab::showGame);
    connect(study, &StudyView::playOnAsked, this,
            [this](const gobang::Game &game, bool againstComputer) {
                open(againstComputer ? ViewSetup(ComputerSetup{game}) : TwoPlayersSetup{game});
            });
    connect(study, &StudyView::practiceAsked, this, [this](const teaching::Task &task) {
        view<LearnView>(LearnSetup::view).practise(task);
        switchTo(LearnSetup::view);
    });
    return study;
}

LearnView *GobangTab::makeLearnView()
{
    auto *learn = new LearnView(m_progress);
    learn->setPreferences(m_preferences);
    connect(learn, &LearnView::gameAsked, this,
            [this] { open(ComputerSetup{.level = m_progress.current().nextOpponent()}); });
    connect(learn, &LearnView::reviewAsked, this, [this] { showStudy(); });
    return learn;
}

void GobangTab::adopt(GobangView *board)
{
    m_boards << board;
    m_warnings->watch(board->autosave());
    board->setPreferences(m_preferences);
    board->setCoachAllowed(m_isCoachAllowed);
}

void GobangTab::adoptMatch(MatchView *match)
{
    adopt(match);
    connect(match, &MatchView::studyAsked, this, &GobangTab::study);
    connect(match, &MatchView::reviewAsked, this,
            [this](const Record &record, std::optional<Colour> learner) {
                study(record, learner);
                open(StudySetup{.panel = StudySetup::Panel::Review});
            });
}

void GobangTab::restoreView()
{
    const QString stored = support::setting(viewKey).toString();
    const QString last = storedViewNames().key(stored, stored);
    // Nothing listens to the network until the user asks for it.
    if (viewNames().contains(last) && last != NetworkSetup::view)
        switchTo(last);
    connect(switcher(), &QTabBar::currentChanged, this, [this] {
        support::storeSetting(viewKey,
                              storedViewNames().value(currentViewName(), currentViewName()));
    });
}

bool GobangTab::openGames(Loaded result, const QString &path)
{
    // This comes first, or it would replace the notice about the file.
    offerResumptionOnce();
    if (const auto *error = std::get_if<records::ReadError>(&result)) {
        std::vector<Message::Choice> choices;
        if (!error->assumedEncoding.isEmpty()
            || error->cause == records::ReadError::Cause::NotInEncoding)
            choices.push_back(anotherEncoding(path));
        currentView().messages().notify(
            Tone::Problem,
            [name = QFileInfo(path).fileName(), error = *error] {
                return tr("%1 cannot be opened: %2")
                    .arg(name.isEmpty() ? tr("The text") : name, error.message());
            },
            choices);
        return false;
    }
    if (auto *game = std::get_if<Record>(&result))
        showGame(std::move(*game), path);
    else
        showStudy().openCollection(std::get<std::shared_ptr<const records::Collection>>(result),
                                   path);
    return true;
}

/// It says what the file left open, and offers the other ways to read it.
void GobangTab::showGame(Record game, const QString &path)
{
    const bool namesRule = game.namesRule;
    const QString encoding = game.assumedEncoding;
    const bool fitsRenju = isPlayable(Rule::Renju, game.tree.size());
    StudyView &desk = showStudy();
    desk.load(std::move(game), path.isEmpty() ? Source::Pasted : Source::Stored, path);
    // The offer of the user's own version matters more.
    if ((namesRule && encoding.isEmpty()) || desk.offersAnnotatedCopy())
        return;

    std::vector<Message::Choice> choices;
    for (const Rule rule : {Rule::Renju, Rule::Standard}) {
        if (!namesRule && (rule != Rule::Renju || fitsRenju))
            choices.push_back({[rule] { return GobangWords::rule(rule); },
                               [&desk, rule] { desk.setRule(rule); }});
    }
    if (!encoding.isEmpty())
        choices.push_back(anotherEncoding(path));
    desk.messages().notify(
        Tone::Info,
        [namesRule, encoding] {
            QStringList sentences;
            if (!namesRule)
                sentences << tr("This record names no rule, so Freestyle is assumed.");
            if (!encoding.isEmpty())
                sentences << tr("Its text was read as %1; the wrong encoding can lose a move.")
                                 .arg(encoding);
            return sentences.join('\n');
        },
        choices);
}

Message::Choice GobangTab::anotherEncoding(const QString &path)
{
    return {[] { return tr("Another encoding…"); },
            [this, path] {
                askForEncoding(
                    this, [this, path](const QByteArray &encoding) { openFile(path, encoding); });
            },
            true};
}

void GobangTab::reportMissedEnding(const Record &game, const gobang::Outcome &outcome)
{
    m_warnings->messages().notify(
        Tone::Info,
        [outcome, row = game.tree.replay(game.tree.endOfLine()).game.winningRow()] {
            return tr("Your network game ended while you were away. %1")
                .arg(GobangWords::outcome(outcome, row));
        },
        {{[] { return tr("Show the game"); }, [this, game] { study(game, std::nullopt); }}});
}

StudyView &GobangTab::showStudy()
{
    switchTo(StudySetup::view);
    return view<StudyView>(StudySetup::view);
}

void GobangTab::study(const Record &record, std::optional<Colour> learner)
{
    StudyView &desk = showStudy();
    desk.load(record, Source::Stored);
    desk.setLearner(learner);
}

} // namespace gui
