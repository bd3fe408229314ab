#include "gobang/records/game_info.h"

#include "gobang/records/formats.h"

#include <QDate>
#include <QRegularExpression>

using namespace gobang;

namespace records {
namespace {

QString rootValue(const GameTree &tree, std::string_view name)
{
    const std::vector<Property> &properties = tree.notes(GameTree::Node::Root).properties;
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? QString() : QString::fromStdString(found->values.front());
}

void setRootValue(Record &record, const std::string &name, const QString &value)
{
    std::vector<Property> &properties = record.tree.editNotes(GameTree::Node::Root).properties;
    const auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end())
        addGameInfo(record, name, value);
    else if (value == rootValue(record.tree, name))
        return;
    else if (value.isEmpty())
        properties.erase(found);
    else
        found->values = {value.toStdString()};
}

} // namespace

GameInfo GameInfo::of(const Record &record)
{
    return {record.blackName, record.whiteName, rootValue(record.tree, "EV"),
            rootValue(record.tree, "DT"), record.result};
}

void GameInfo::writeTo(Record &record) const
{
    record.blackName = black;
    record.whiteName = white;
    record.result = result;
    setRootValue(record, "EV", event);
    setRootValue(record, "DT", date);
}

QString withIsoDate(const QString &typed)
{
    static const QRegularExpression day(
        R"(^([0-9]{4})\s*[-/.。年]\s*([0-9]{1,2})\s*[-/.。月]\s*([0-9]{1,2})\s*[日号]?$)");
    const auto found = day.match(typed.normalized(QString::NormalizationForm_KC).trimmed());
    const QDate date(found.captured(1).toInt(), found.captured(2).toInt(),
                     found.captured(3).toInt());
    return date.isValid() ? date.toString(Qt::ISODate) : typed;
}

} // namespace records
