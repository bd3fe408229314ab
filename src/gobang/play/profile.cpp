#include "gobang/play/profile.h"

#include "support/json_fields.h"

#include <QJsonArray>

using support::JsonFields;

namespace play {
namespace {

constexpr gobang::Names<Victory> victoryNames([](Victory victory) {
    switch (victory) {
    case Victory::None: return "none";
    case Victory::WithHelp: return "with-help";
    case Victory::Alone: return "alone";
    }
    return "";
});

QJsonArray listOf(const std::set<std::string> &ids)
{
    QJsonArray list;
    for (const std::string &id : ids)
        list << QString::fromStdString(id);
    return list;
}

std::set<std::string> readIds(JsonFields &fields, const char *key)
{
    fields.require(!fields.has(key) || fields[key].isArray());
    std::set<std::string> ids;
    for (const auto &id : fields[key].toArray()) {
        fields.require(id.isString());
        ids.insert(id.toString().toStdString());
    }
    return ids;
}

void readPuzzles(JsonFields &fields, PuzzleProgress &puzzles)
{
    puzzles.moveTo(fields.smallNumber("level", 1));
    puzzles.run = fields.smallNumber("solvedInARow") - fields.smallNumber("missedInARow");
    puzzles.played = fields.smallNumber("played");
    puzzles.solved = readIds(fields, "solved");
    fields.nested("returning", [&](JsonFields &due) {
        for (const QString &id : fields["returning"].toObject().keys())
            puzzles.returning[id.toStdString()] = due.smallNumber(qUtf8Printable(id));
    });
}

void readLadder(JsonFields &fields, std::map<int, Rung> &ladder)
{
    for (int opponent = outsideEngine; opponent <= engine::maxLevel; ++opponent) {
        fields.nested(std::to_string(opponent).c_str(), [&](JsonFields &rung) {
            ladder[opponent] = {{rung.smallNumber("wins"), rung.smallNumber("losses")},
                                rung.word("victory", victoryNames).value_or(Victory::None)};
        });
    }
}

} // namespace

Rung Profile::rung(int opponent) const
{
    const auto found = ladder.find(opponent);
    return found != ladder.end() ? found->second : Rung();
}

int Profile::nextOpponent() const
{
    int level = engine::minLevel;
    while (level < engine::maxLevel && rung(level).victory != Victory::None)
        ++level;
    return level;
}

QJsonObject toJson(const Profile &profile)
{
    QJsonObject ladder;
    for (const auto &[opponent, rung] : profile.ladder) {
        ladder[QString::number(opponent)] = QJsonObject{{"wins", rung.score.wins},
                                                        {"losses", rung.score.losses},
                                                        {"victory", victoryNames.of(rung.victory)}};
    }
    const PuzzleProgress &puzzles = profile.puzzles;
    QJsonObject returning;
    for (const auto &[id, due] : puzzles.returning)
        returning[QString::fromStdString(id)] = due;
    return {{"id", profile.id},
            {"name", profile.name},
            {"ladder", ladder},
            {"course", listOf(profile.screens)},
            {"puzzles", QJsonObject{{"level", puzzles.level},
                                    {"solvedInARow", std::max(puzzles.run, 0)},
                                    {"missedInARow", std::max(-puzzles.run, 0)},
                                    {"played", puzzles.played},
                                    {"solved", listOf(puzzles.solved)},
                                    {"returning", returning}}}};
}

std::optional<Profile> readProfile(const QJsonObject &json)
{
    JsonFields fields(json);
    Profile profile{fields["id"].toString(), fields["name"].toString().left(Profile::longestName)};
    fields.require(!profile.id.isEmpty());
    fields.nested("ladder", [&](JsonFields &ladder) { readLadder(ladder, profile.ladder); });
    profile.screens = readIds(fields, "course");
    fields.nested("puzzles", [&](JsonFields &puzzles) { readPuzzles(puzzles, profile.puzzles); });
    return fields.isValid() ? std::optional(profile) : std::nullopt;
}

} // namespace play
