#include "gobang/records/formats.h"

#include <map>

using namespace gobang;

namespace records::sgf {
namespace {

using Node = GameTree::Node;

void writeValue(QByteArray &out, std::string_view value)
{
    out += '[';
    for (const char byte : value) {
        if (byte == ']' || byte == '\\')
            out += '\\';
        out += byte;
    }
    out += ']';
}

void writeUnlessEmpty(QByteArray &out, const char *name, std::string_view value)
{
    if (!value.empty())
        writeValue(out += name, value);
}

const char *letterOf(Colour colour)
{
    return colour == Colour::Black ? "B" : "W";
}

/// The file's own name for the rule stays while it is true. An unknown one counts as freestyle.
bool keepsNameOfRule(const GameTree &tree)
{
    const auto &properties = tree.notes(Node::Root).properties;
    const auto named = std::ranges::find(properties, "RU", &Property::name);
    return named != properties.end()
           && parseRule(QString::fromStdString(named->values.front())).value_or(Rule::Freestyle)
                  == tree.rule();
}

void writeGameInfo(QByteArray &out, const Record &record)
{
    const GameTree &tree = record.tree;
    out.append(signature).append(TRIVIUM_VERSION "]");
    writeUnlessEmpty(out, "SZ", std::to_string(tree.size()));
    if (!keepsNameOfRule(tree))
        writeUnlessEmpty(
            out, "RU", std::array{"Freestyle", "Standard", "Renju"}[static_cast<int>(tree.rule())]);
    writeUnlessEmpty(out, "PB", record.blackName.toStdString());
    writeUnlessEmpty(out, "PW", record.whiteName.toStdString());
    writeUnlessEmpty(out, "RE", record.result.toStdString());
}

void writeSetUp(QByteArray &out, const std::vector<Placement> &setUp, int size)
{
    // SGF allows a property only once in a node, so each point's last placement is grouped under
    // AB, AW or AE.
    std::map<std::string, std::optional<Colour>> stones;
    for (const Placement &placement : setUp)
        stones[pointText(placement.point, size)] = placement.stone;
    using Kind = std::pair<const char *, std::optional<Colour>>;
    for (Kind kind :
         {Kind("AB", Colour::Black), Kind("AW", Colour::White), Kind("AE", std::nullopt)}) {
        for (const auto &[point, stone] : stones) {
            if (stone == kind.second)
                writeValue(out += std::exchange(kind.first, ""), point);
        }
    }
}

void writeNode(QByteArray &out, const GameTree &tree, Node node)
{
    if (const auto turn = tree.turn(node))
        writeValue(out += letterOf(turn->colour),
                   turn->move ? pointText(*turn->move, tree.size()) : "");
    const Notes &notes = tree.notes(node);
    writeSetUp(out, notes.setUp, tree.size());
    writeUnlessEmpty(out, "PL", notes.toMove ? letterOf(*notes.toMove) : "");
    writeUnlessEmpty(out, "C", notes.comment);
    for (const Property &property : notes.properties) {
        if (node == Node::Root && property.name == "RU" && !keepsNameOfRule(tree))
            continue;
        out += property.name.c_str();
        for (const std::string &value : property.values)
            writeValue(out, value);
    }
}

} // namespace

std::string pointText(Point point, int size)
{
    return {static_cast<char>('a' + point.column), static_cast<char>('a' + size - 1 - point.row)};
}

QByteArray write(const Record &record)
{
    const GameTree &tree = record.tree;
    const auto isBracketed = [&](Node node) {
        return node == Node::Root
               || tree.nextSibling(*tree.firstChild(*tree.parent(node))).has_value();
    };
    QByteArray out;
    qsizetype lineStart = 0;
    tree.walk(
        [&](Node node) {
            if (node != Node::Root && (isBracketed(node) || out.size() - lineStart > 70))
                lineStart = (out += '\n').size();
            if (node == Node::Root)
                writeGameInfo(out, record);
            else
                out += isBracketed(node) ? "(;" : ";";
            writeNode(out, tree, node);
        },
        [&](Node node) {
            if (isBracketed(node))
                out += ')';
        });
    return out + '\n';
}

} // namespace records::sgf
