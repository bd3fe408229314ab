#include "classroom/tournament.h"

#include "gobang/lan/messages.h"
#include "gobang/records/match_record.h"
#include "gobang/rules/names.h"
#include "gobang/tournament/pairing.h"

#include <QJsonArray>

using gobang::Colour;
using gobang::Seat;
using tournament::Pairing;

namespace classroom {
namespace {

/// Two who have just met wait this long for anyone else, before they meet again.
constexpr std::chrono::seconds patience{15};
/// A pupil's page lists these leaders, and the pupil.
constexpr int leadersShown = 8;

Entry pairEntry(const std::vector<Pairing> &pairings)
{
    QJsonArray games;
    for (const Pairing &pairing : pairings)
        games.append(pairing.white ? QJsonArray{pairing.black, *pairing.white}
                                   : QJsonArray{pairing.black});
    return {{"do", "pair"}, {"games", games}};
}

tournament::Result resultIn(const gobang::MatchState &state)
{
    using enum tournament::Result;
    const std::optional<Colour> winner = state.game.outcome()->winner;
    if (!winner)
        return Draw;
    return state.seatOf(*winner) == Seat::First ? BlackWins : WhiteWins;
}

} // namespace

Tournament::Tournament(const lessons::TournamentTask &task, Instant time)
    : m_task(task), m_startedAt(time)
{}

std::optional<int> Tournament::latestOf(PupilId pupil) const
{
    return m_latest.contains(pupil) ? std::optional(m_latest[pupil]) : std::nullopt;
}

bool Tournament::isPlaying(PupilId pupil) const
{
    return m_running.contains(m_latest.value(pupil, -1));
}

std::optional<gobang::Duration> Tournament::timeLeft(Instant time) const
{
    if (!isArena())
        return std::nullopt;
    const gobang::Duration left = m_startedAt + std::chrono::minutes(m_task.minutes) - time;
    return m_isClosed ? gobang::Duration() : std::max(left, gobang::Duration());
}

std::vector<tournament::Standing> Tournament::standings(const Roster &roster) const
{
    return tournament::standingsOf(roster.ids(), m_pairings);
}

std::vector<records::Record> Tournament::records(const Roster &roster) const
{
    std::vector<records::Record> all;
    for (std::size_t index = 0; index < m_games.size(); ++index) {
        if (!m_games[index].match)
            continue;
        const gobang::MatchState &state = m_games[index].match->state();
        const gobang::PerSeat<QString> names{roster[m_pairings[index].black].name,
                                             roster[*m_pairings[index].white].name};
        if (state.game.moveCount() > 0 || state.game.outcome())
            all.push_back(records::recordOf(state, names[state.seatOf(Colour::Black)],
                                            names[state.seatOf(Colour::White)]));
    }
    return all;
}

Effect Tournament::act(PupilId pupil, const QJsonObject &action, const Roster &roster, Instant time)
{
    if (action["type"] == "REST" || action["type"] == "RETURN")
        return setResting(pupil, action["type"] == "REST");
    const std::optional<gobang::Action> read = lan::readAction(action);
    if (!read)
        return Effect::refused("malformed");
    if (!isPlaying(pupil))
        return Effect::refused("not-playing");
    const int index = m_latest[pupil];
    if (const auto refusal = apply(index, seatOf(pupil, index), *read, time))
        return Effect::refused(lan::Error{*refusal}.code());
    return effectOfGame(index, roster);
}

Effect Tournament::command(const Entry &entry, const Roster &roster, Instant time)
{
    const QString verb = entry["do"].toString();
    if (verb == "pair")
        return pair(entry, roster);
    if (verb == "finish") {
        m_isClosed = true;
        return Effect::on(roster.ids());
    }
    if (const PupilId pupil = entry["pupil"].toInt(-1); verb == "rest")
        return roster.contains(pupil) ? setResting(pupil, entry["resting"].toBool(true))
                                      : Effect::refused("no-pupil");
    if (verb != "decide" && verb != "flag")
        return Effect::refused("unknown");

    const int index = std::max(0, entry["game"].toInt()) - 1;
    if (!m_running.contains(index))
        return Effect::refused("not-playing");
    if (verb == "decide")
        return decide(index, entry["winner"].toString(), roster, time);
    apply(index, Seat::First, gobang::action::CheckClock(), time);
    return effectOfGame(index, roster);
}

void Tournament::withdraw(PupilId pupil, Instant time)
{
    if (isPlaying(pupil))
        apply(m_latest[pupil], seatOf(pupil, m_latest[pupil]), gobang::action::Leave(), time);
}

std::optional<Entry> Tournament::due(const Roster &roster, Instant time) const
{
    for (const int index : m_running) {
        if (const auto deadline = m_games[index].match->deadline(); deadline && time >= *deadline)
            return Entry{{"do", "flag"}, {"game", index + 1}};
    }
    if (m_isClosed)
        return std::nullopt;
    return isArena() ? dueInArena(roster, time) : dueRound(roster, time);
}

std::optional<Entry> Tournament::dueRound(const Roster &roster, Instant time) const
{
    const bool isSwiss = m_task.system == lessons::TournamentTask::System::Swiss;
    if (!m_running.isEmpty())
        return std::nullopt;
    if (isSwiss && m_round == m_task.rounds)
        return Entry{{"do", "finish"}};

    std::vector<PupilId> players = roster.ids();
    std::erase_if(players, [this](PupilId pupil) { return isResting(pupil); });
    if (m_round == 0 ? players.size() < 2
                     : time < m_lastGameEndedAt + std::chrono::seconds(m_task.breakSeconds))
        return std::nullopt;
    const std::vector<Pairing> next =
        isSwiss ? tournament::pairSwiss(players, m_pairings, m_task.rounds - m_round)
                : tournament::pairRoundRobin(players, m_pairings,
                                             m_round == 0 ? players : m_starters, m_round);
    return players.size() < 2 || next.empty() ? Entry{{"do", "finish"}} : pairEntry(next);
}

std::optional<Entry> Tournament::dueInArena(const Roster &roster, Instant time) const
{
    if (timeLeft(time) == gobang::Duration())
        return Entry{{"do", "finish"}};

    const std::chrono::seconds rest(m_task.breakSeconds);
    const auto readyAt = [&](PupilId pupil) {
        return m_freeSince.value(pupil, m_startedAt - rest) + rest;
    };
    std::vector<PupilId> free = roster.ids();
    std::erase_if(free, [&](PupilId pupil) {
        return isResting(pupil) || isPlaying(pupil) || time < readyAt(pupil);
    });
    if (free.size() < 2)
        return std::nullopt;
    std::ranges::stable_sort(free, {}, readyAt);
    // With no game going on, nobody else can come free.
    std::vector<PupilId> impatient = free;
    std::erase_if(impatient, [&](PupilId pupil) {
        return time < readyAt(pupil) + patience
               && (!m_running.isEmpty() || time < m_lastGameEndedAt + rest);
    });
    const std::vector<Pairing> next = tournament::pairArena(free, m_pairings, impatient);
    return next.empty() ? std::nullopt : std::optional(pairEntry(next));
}

QJsonObject Tournament::stateFor(PupilId pupil, const Roster &roster, Instant time) const
{
    const std::optional<int> latest = latestOf(pupil);
    QJsonObject state;
    if (isPlaying(pupil)) {
        state = viewOfGame(*latest, pupil, roster, time);
    } else {
        QJsonArray table;
        for (const tournament::Standing &standing : standings(roster)) {
            if (table.size() < leadersShown || standing.player == pupil)
                table.append(QJsonObject{{"rank", standing.rank},
                                         {"name", roster[standing.player].name},
                                         {"points", standing.halfPoints / 2.0},
                                         {"isOwn", standing.player == pupil}});
        }
        const bool hasBye = latest && !m_games[*latest].match;
        state = {{"kind", "standings"},
                 {"table", table},
                 {"bye", hasBye && m_games[*latest].round == m_round && !isFinished(roster)},
                 {"resting", isResting(pupil)},
                 {"closed", m_isClosed},
                 {"finished", isFinished(roster)}};
        if (latest && !hasBye)
            state["last"] = viewOfGame(*latest, pupil, roster, time);
    }
    state["system"] = lessons::kindOf(m_task);
    if (const auto left = timeLeft(time))
        state["timeLeft"] = qint64{left->count()};
    else
        state["round"] = m_round;
    if (m_task.system == lessons::TournamentTask::System::Swiss)
        state["rounds"] = m_task.rounds;
    return state;
}

QJsonObject Tournament::resultOf(PupilId pupil, const Roster &roster) const
{
    int halfPoints = 0;
    QJsonArray opponents;
    for (const Pairing &pairing : m_pairings) {
        if (!pairing.involves(pupil))
            continue;
        const std::optional<PupilId> opponent = pairing.opponentOf(pupil);
        opponents.append(opponent ? QJsonValue(roster[*opponent].name) : QJsonValue());
        halfPoints += pairing.halfPointsOf(pupil);
    }
    QJsonObject result{{"points", halfPoints / 2.0}, {"opponents", opponents}};
    for (const tournament::Standing &standing : standings(roster)) {
        if (standing.player == pupil) {
            result["rank"] = standing.rank;
            result["buchholz"] = standing.halfBuchholz / 2.0;
        }
    }
    if (isPlaying(pupil))
        result["game"] = m_latest[pupil] + 1;
    return result;
}

QJsonObject Tournament::viewOfGame(int index, PupilId pupil, const Roster &roster,
                                   Instant time) const
{
    const Pairing &pairing = m_pairings[index];
    const lan::TableState table{.match = m_games[index].match->state(),
                                .names = {roster[pairing.black].name, roster[*pairing.white].name},
                                .guest = lan::Presence::Connected,
                                .chatAllowed = false,
                                .proposedTerms = m_task.terms};
    return lan::viewOf(table, seatOf(pupil, index), time);
}

Seat Tournament::seatOf(PupilId pupil, int index) const
{
    return m_pairings[index].black == pupil ? Seat::First : Seat::Second;
}

std::optional<gobang::Refusal> Tournament::apply(int index, Seat seat, const gobang::Action &action,
                                                 Instant time)
{
    gobang::Match match = *m_games[index].match;
    const std::optional<gobang::Refusal> refusal = match.apply(seat, action, time);
    if (!refusal)
        store(index, std::move(match), time);
    return refusal;
}

void Tournament::store(int index, gobang::Match match, Instant time)
{
    Pairing &pairing = m_pairings[index];
    if (match.state().game.outcome()) {
        pairing.result = resultIn(match.state());
        m_running.removeOne(index);
        m_lastGameEndedAt = m_freeSince[pairing.black] = m_freeSince[*pairing.white] = time;
    }
    m_games[index].match = std::make_shared<const gobang::Match>(std::move(match));
}

/// A result changes the standings, which all who are not playing can see.
Effect Tournament::effectOfGame(int index, const Roster &roster) const
{
    if (m_running.contains(index))
        return Effect::on({m_pairings[index].black, *m_pairings[index].white});
    std::vector<PupilId> watching = roster.ids();
    std::erase_if(watching, [this](PupilId pupil) { return isPlaying(pupil); });
    return Effect::on(watching);
}

Effect Tournament::pair(const Entry &entry, const Roster &roster)
{
    std::vector<Pairing> pairings;
    std::vector<PupilId> players;
    const QJsonArray games = entry["games"].toArray();
    for (const auto &game : games) {
        const QJsonArray ids = game.toArray();
        if (ids.isEmpty() || ids.size() > 2)
            return Effect::refused("malformed");
        for (const auto &id : ids) {
            const PupilId pupil = id.toInt(-1);
            if (!roster.contains(pupil) || isPlaying(pupil) || std::ranges::count(players, pupil))
                return Effect::refused("malformed");
            players.push_back(pupil);
        }
        pairings.push_back(
            {ids[0].toInt(), ids.size() == 2 ? std::optional(ids[1].toInt()) : std::nullopt});
    }

    if (++m_round == 1) {
        m_starters = roster.ids();
        std::erase_if(m_starters, [this](PupilId pupil) { return isResting(pupil); });
    }
    for (const Pairing &pairing : pairings)
        begin(pairing);
    return Effect::on(isArena() ? players : roster.ids());
}

void Tournament::begin(Pairing pairing)
{
    const int index = static_cast<int>(m_games.size());
    Game game{m_round};
    if (pairing.white) {
        // Numbers and revisions go on rising, so a late action cannot land in the next game.
        gobang::MatchState before;
        before.gameNumber = index;
        for (std::size_t each = 0; each < m_games.size(); ++each) {
            if (m_games[each].match
                && (m_pairings[each].involves(pairing.black)
                    || m_pairings[each].involves(*pairing.white)))
                before.revision = std::max(before.revision, m_games[each].match->state().revision);
        }
        gobang::Terms terms = m_task.terms;
        terms.colour = Colour::Black;
        game.match = std::make_shared<const gobang::Match>(before.nextGame(terms, Seat::First));
        m_running << index;
        m_latest[*pairing.white] = index;
    }
    m_latest[pairing.black] = index;
    m_pairings.push_back(pairing);
    m_games.push_back(game);
}

Effect Tournament::decide(int index, const QString &winner, const Roster &roster, Instant time)
{
    const std::optional<Colour> colour = gobang::colourNames.parse(winner.toStdString());
    if (!colour && winner != "draw")
        return Effect::refused("malformed");
    gobang::MatchState state = m_games[index].match->state();
    state.game.conclude({colour, gobang::Ending::Unknown});
    state.offer.reset();
    ++state.revision;
    if (state.clocks)
        state.clocks->switchTo(std::nullopt, time);
    store(index, gobang::Match(state), time);
    return effectOfGame(index, roster);
}

Effect Tournament::setResting(PupilId pupil, bool rests)
{
    if (rests)
        m_resting.insert(pupil);
    else
        m_resting.remove(pupil);
    return Effect::on({pupil});
}

} // namespace classroom
