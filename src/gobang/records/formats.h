#pragma once

#include "gobang/records/budget.h"
#include "gobang/records/decoding.h"
#include "gobang/records/read_error.h"
#include "gobang/records/record.h"

/// The readers and writers behind files.h. A reader returns at least one game or throws a
/// ReadError, which the functions of files.h catch. A findGame() returns where its form starts, or
/// -1.
namespace records {

using Records = std::vector<Record>;

/// Files count rows from the top.
inline gobang::Point fromTopLeft(int x, int y, int size)
{
    return {x, size - 1 - y};
}

/// Builds a record whose moves alternate, starting with Black. With no rule it is freestyle.
inline Record recordOf(int size, const std::vector<gobang::Move> &moves,
                       std::optional<gobang::Rule> rule = {})
{
    Record record{.tree = gobang::GameTree(size, rule.value_or(gobang::Rule::Freestyle)),
                  .namesRule = rule.has_value()};
    record.tree.reserve(moves.size());
    auto node = gobang::GameTree::Node::Root;
    auto colour = gobang::Colour::Black;
    for (const gobang::Move move : moves) {
        node = record.tree.add(node, gobang::Turn{colour, move});
        colour = opposite(colour);
    }
    return record;
}

inline void addToComment(gobang::Notes &notes, const QString &text)
{
    notes.comment.append(notes.comment.empty() ? "" : "\n").append(text.toStdString());
}

/// Consecutive values with the same name are merged into one property.
inline void addProperty(gobang::Notes &notes, const std::string &name, std::string value)
{
    if (notes.properties.empty() || notes.properties.back().name != name)
        notes.properties.push_back({name, {}});
    notes.properties.back().values.push_back(std::move(value));
}

/// Gives the game a property such as SGF's DT, unless the value is empty.
inline void addGameInfo(Record &record, const std::string &name, const QString &value)
{
    if (!value.isEmpty())
        addProperty(record.tree.editNotes(gobang::GameTree::Node::Root), name, value.toStdString());
}

/// Whether it names one of Renju's opening rules, as "Soosyrv-8" does.
bool namesOpeningRule(QStringView value);
/// Reads the name of a rule, or of a tournament or an opening rule that implies one.
std::optional<gobang::Rule> parseRule(QStringView value);

bool hasRepeatedPoint(const std::vector<gobang::Move> &moves);

namespace sgf {
/// Every SGF file that Trivium writes begins with this, followed by the version.
inline constexpr QByteArrayView signature = "(;FF[4]GM[4]CA[UTF-8]AP[Trivium:";
std::optional<gobang::Point> parsePoint(QStringView text, int size);
std::string pointText(gobang::Point point, int size);
qsizetype findGame(const QString &text, qsizetype from = 0);
QByteArray declaredEncoding(const QByteArray &bytes);
Records read(const QString &text, Budget &budget);
QByteArray write(const Record &record);
} // namespace sgf

/// Returns the size limit for a file that starts with these bytes.
inline qint64 sizeLimitFor(const QByteArray &start)
{
    return start.startsWith(sgf::signature) ? maxOwnFileBytes : maxFileBytes;
}

namespace psq {
qsizetype findGame(const QString &text);
Records read(const QString &text, Budget &budget);
/// Stops at a pass, which the format cannot hold.
QByteArray write(const Record &record);
} // namespace psq

namespace renlib {
bool recognises(const QByteArray &bytes);
Records read(const QByteArray &bytes, Decoding &decoding, Budget &budget);
/// The oldest files have no header, so only a faultless one is taken for a library.
std::optional<Records> readHeaderless(const QByteArray &bytes, Decoding &decoding, Budget &budget);
} // namespace renlib

namespace contest {
qsizetype findGame(const QString &text);
Records read(const QString &text, Budget &budget);
} // namespace contest

namespace playok {
qsizetype findGame(const QString &text);
Records read(const QString &text, Budget &budget);
} // namespace playok

namespace renjunet {
qsizetype findGame(const QString &text);
QByteArray declaredEncoding(const QByteArray &bytes);
Records read(const QString &text, Budget &budget);
} // namespace renjunet

namespace yixin {
qsizetype findGame(const QString &text);
Records read(const QString &text, Budget &budget);
} // namespace yixin

namespace links {
qsizetype findGame(const QString &text);
Records read(const QString &text, Budget &budget);
} // namespace links

namespace pos {
/// The format has no signature, so only a faultless file is recognised.
bool recognises(const QByteArray &bytes);
Records read(const QByteArray &bytes);
} // namespace pos

namespace move_text {
Records read(const QString &text, Budget &budget);
QByteArray write(const Record &record);
} // namespace move_text

} // namespace records
