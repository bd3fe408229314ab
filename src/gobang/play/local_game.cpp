#include "gobang/play/local_game.h"

#include "support/settings.h"

#include <QFileInfo>

using namespace gobang;

namespace play {
namespace {

constexpr auto levelKey = "gobang/level";
constexpr auto otherEngineKey = "gobang/useOtherEngine";
constexpr auto teachingKey = "gobang/teachingGame";
constexpr PerSeat<const char *> nameKeys{"gobang/firstName", "gobang/secondName"};

} // namespace

LocalGame::LocalGame(const records::Archive &archive, Progress &progress,
                     std::optional<Seat> computerSeat)
    : m_progress(progress),
      m_computerSeat(computerSeat),
      m_terms(loadTerms(kind())),
      m_saver(archive, kind()),
      m_ladder(progress, *m_table, userSeat())
{
    if (!m_table->resume(m_saver.autosave()))
        m_table->startGame(m_terms, userSeat());
    directClocks();
    if (hasComputer())
        seatComputer();
    for (const Seat seat : bothSeats)
        m_typedNames[seat] = support::setting(nameKeys[seat]).toString();
    m_saver.watch(*m_table, m_table->state().gameNumber);

    connect(m_table.get(), &Table::changed, this, &LocalGame::update);
    connect(m_table.get(), &Table::refused, this, [this](Seat seat, Refusal refusal) {
        if (controls(seat))
            noteRefusal(refusal);
    });
    connect(&m_coach, &Coach::hinted, this, [this](const teaching::Hint &hint) {
        m_hint.emplace(hint);
        update();
    });
    update();
    if (hasComputer()) {
        connect(&progress, &Progress::currentChanged, this, &LocalGame::welcomeLearner);
        // The call is queued, since an update may itself change the progress.
        connect(&progress, &Progress::changed, this, &LocalGame::update, Qt::QueuedConnection);
        meetLearner();
    }
}

void LocalGame::open(const ComputerSetup &setup)
{
    const bool isAnother = setup.level && setup.level != m_level;
    m_level = setup.level.value_or(m_level);
    m_computer->setLevel(m_level);
    if (setup.seed)
        m_computer->setSeed(*setup.seed);
    if (isAnother && std::holds_alternative<std::monostate>(setup.start)
        && (isUnderWay() || state().phase() == Phase::Over))
        begin(m_terms);
    else
        start(setup.start);
    update();
}

Seat LocalGame::userSeat() const
{
    return m_computerSeat ? opposite(*m_computerSeat) : Seat::First;
}

void LocalGame::setPreferences(const Preferences &preferences)
{
    const Preferences before = std::exchange(m_preferences, preferences);
    if (m_computer && preferences.enginePath != before.enginePath)
        restartEngine();
    else
        update();
}

void LocalGame::setCoachAllowed(bool allowed)
{
    if (std::exchange(m_isCoachAllowed, allowed) == allowed)
        return;
    directClocks();
    update();
}

void LocalGame::setWatched(bool watched)
{
    m_isWatched = watched;
    directClocks();
}

void LocalGame::newGame()
{
    // Two people take turns to start.
    Terms terms = m_terms;
    if (!hasComputer() && state().phase() == Phase::Over)
        terms.colour = opposite(state().colourOf(userSeat()));
    startWith(terms);
}

void LocalGame::startWith(const Terms &terms)
{
    m_terms = terms;
    storeTerms(kind(), terms);
    begin(terms);
}

void LocalGame::begin(const Terms &terms)
{
    const bool wasUnfinished = isUnderWay();
    m_table->startGame(terms, userSeat());
    if (wasUnfinished)
        emit unfinishedGameShelved();
}

void LocalGame::takeColour(Colour colour)
{
    m_terms.colour = colour;
    storeTerms(kind(), m_terms);
    if (state().colourOf(userSeat()) == colour)
        return;
    if (state().phase() != Phase::Playing)
        return startWith(m_terms);
    if (hasComputer() && isUnderWay())
        m_table->markAsPractice();
    m_table->submit(userSeat(), action::SwapSides{});
}

void LocalGame::undo()
{
    if (!canUndo())
        return;
    m_table->undo(undoingSeat());
    noteHelp();
}

QString LocalGame::standInName(Seat seat)
{
    return seat == Seat::First ? tr("Player 1") : tr("Player 2");
}

void LocalGame::setTypedName(Seat seat, const QString &name)
{
    m_typedNames[seat] = name;
    support::storeSetting(nameKeys[seat], name);
    update();
}

void LocalGame::retranslate()
{
    update();
}

QString LocalGame::animalOf(int level)
{
    const std::array names{tr("Tadpole"), tr("Duckling"), tr("Rabbit"), tr("Panda"), tr("Monkey"),
                           tr("Fox"),     tr("Owl"),      tr("Eagle"),  tr("Tiger"), tr("Dragon")};
    static_assert(std::tuple_size_v<decltype(names)> == engine::maxLevel - engine::minLevel + 1);
    return names[level - engine::minLevel];
}

QString LocalGame::levelName(int level)
{
    return tr("%1, level %2").arg(animalOf(level)).arg(level);
}

void LocalGame::setLevel(int level)
{
    support::storeSetting(levelKey, level);
    open(ComputerSetup{.level = level});
}

bool LocalGame::isUnderWay() const
{
    return state().phase() == Phase::Playing && state().game.moveCount() > 1;
}

void LocalGame::noteHelp()
{
    if (hasComputer() && state().phase() == Phase::Playing)
        m_table->markAsHelped();
}

std::optional<int> LocalGame::suggestedLevel() const
{
    return state().phase() == Phase::Over && !usesOtherEngine() && !isPractice()
               ? m_adviser.suggestion()
               : std::nullopt;
}

void LocalGame::setUsesOtherEngine(bool uses)
{
    m_wantsOtherEngine = uses;
    support::storeSetting(otherEngineKey, uses);
    restartEngine();
}

void LocalGame::restartEngine()
{
    m_engineFailure.reset();
    using Config = gomocup::EngineProcess::Config;
    m_computer->setEngine(usesOtherEngine() ? std::optional(Config{m_preferences.enginePath})
                                            : std::nullopt);
    // This comes last, or it would ask the old engine for a move once more.
    update();
}

bool LocalGame::mayHint() const
{
    // The coach knows moves, and Yamaguchi's fourth is the only step of an opening that is one.
    return m_isCoachAllowed && isOwnTurn()
           && (!state().openingStep() || state().openingStage() == OpeningStage::Fourth);
}

void LocalGame::askForHint()
{
    if (!mayHint())
        return;
    stopBrowsing();
    noteHelp();
    if (m_hint) {
        m_hint->advance();
    } else if (!m_hintAskedOn) {
        m_hintAskedOn = state().revision;
        m_coach.askForHint(state().game.position());
    }
    update();
}

void LocalGame::setTeaching(bool isTeaching)
{
    m_isTeaching = isTeaching;
    support::storeSetting(teachingKey, isTeaching);
    update();
}

void LocalGame::keepBlunder()
{
    m_blunderWatch.dismiss();
    update();
}

/// Against the computer, undo goes back to the person's last move.
std::optional<Seat> LocalGame::undoingSeat() const
{
    return hasComputer() ? std::optional(userSeat()) : std::nullopt;
}

void LocalGame::seatComputer()
{
    m_level = support::numberSetting(levelKey, m_level, engine::minLevel, engine::maxLevel);
    // A resumed game goes on against the level that it began with.
    if (m_table->opponent() >= engine::minLevel && isUnderWay())
        m_level = *m_table->opponent();
    m_wantsOtherEngine = support::setting(otherEngineKey, m_wantsOtherEngine).toBool();
    m_isTeaching = support::setting(teachingKey, m_isTeaching).toBool();
    m_computer.emplace(*m_table, *m_computerSeat, m_level);
    connect(&*m_computer, &ComputerPlayer::engineFailed, this,
            [this](gomocup::EngineProcess::Failure failure, const QString &detail) {
                m_engineFailure = {failure, detail};
                update();
            });
}

void LocalGame::start(const GameStart &start)
{
    if (const auto *terms = std::get_if<Terms>(&start)) {
        m_table->startGame(*terms, userSeat());
    } else if (const auto *game = std::get_if<Game>(&start)) {
        m_table->playOn(*game, userSeat());
        if (hasComputer())
            m_table->markAsPractice();
    }
}

/// Brings all that follows from the table and the settings up to date, and announces it.
void LocalGame::update()
{
    if (hasComputer()) {
        meetOpponent();
        m_ladder.creditVictory();
        m_blunderWatch.observe(state(), userSeat(),
                               m_isTeaching && !state().clocks && !usesOtherEngine());
        m_computer->setSuspended(!m_isCoachAllowed || blunder());
    }
    namePlayers();
    if (hasComputer() && opponent() == m_level && !isPractice())
        m_adviser.observe(state(), userSeat(), m_level);
    if (state().seatToAct() != m_computerSeat)
        m_engineFailure.reset();
    if (m_hintAskedOn && (m_hintAskedOn != state().revision || !mayHint())) {
        m_coach.cancel();
        m_hintAskedOn.reset();
        m_hint.reset();
    }
    noteChange();
}

/// A finished game stays with the opponent who played it.
void LocalGame::meetOpponent()
{
    const int chosen = usesOtherEngine() ? outsideEngine : m_level;
    const auto before = m_table->opponent();
    if (before == chosen || (before && state().phase() == Phase::Over))
        return;
    if (before)
        m_ladder.storeScore();
    m_table->setOpponent(chosen);
    if (before)
        loadScore();
}

/// Nobody takes over another learner's game, or its score.
void LocalGame::meetLearner()
{
    if (m_table->profile() == m_progress.current().id)
        return;
    m_ladder.storeScore();
    m_adviser = {};
    if (state().game.moveCount() > 0 || state().phase() == Phase::Over)
        m_table->startGame(m_terms, userSeat());
    m_table->setProfile(m_progress.current().id);
    loadScore();
}

void LocalGame::welcomeLearner()
{
    const bool wasUnfinished = isUnderWay();
    meetLearner();
    setLevel(m_progress.current().nextOpponent());
    if (wasUnfinished)
        emit unfinishedGameShelved();
}

void LocalGame::loadScore()
{
    // The table announces its new score, and the names must be right by then.
    namePlayers();
    m_ladder.loadScore();
}

void LocalGame::namePlayers()
{
    const auto nameOr = [](const QString &name, const QString &standIn) {
        return name.trimmed().isEmpty() ? standIn : name.trimmed();
    };
    PerSeat<QString> names;
    for (const Seat seat : bothSeats) {
        if (!hasComputer())
            names[seat] = nameOr(m_typedNames[seat], standInName(seat));
        else if (seat != m_computerSeat)
            names[seat] =
                nameOr(m_ladder.learnerName(), nameOr(m_preferences.playerName, tr("You")));
        else if (opponent() == outsideEngine)
            names[seat] =
                nameOr(QFileInfo(m_preferences.enginePath).completeBaseName(), tr("Computer"));
        else
            names[seat] = levelName(opponent());
    }
    m_table->setNames(names);
}

/// Nobody loses on time while looking at another tab, or while the computer may not play.
void LocalGame::directClocks()
{
    const bool isPaused = !m_isWatched || (hasComputer() && !m_isCoachAllowed);
    if (m_table->state().isPaused != isPaused && (m_table->state().clocks || !isPaused))
        m_table->submit(userSeat(), action::Pause{isPaused});
}

} // namespace play
