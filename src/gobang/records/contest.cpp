// The record of Chinese computer contests:
// {[C5][Black][White][result][date place][event];B(H,8);W(I,9)MARK[1]}

#include "gobang/records/formats.h"

#include <QRegularExpression>

using namespace gobang;

namespace records::contest {
namespace {

constexpr auto opening = R"(\{\s*+\[C5\])";

QString sgfResultOf(const QString &words)
{
    if (words.contains(u"先手") || words.contains(u"黑"))
        return "B+";
    if (words.contains(u"后手") || words.contains(u"後手") || words.contains(u"白"))
        return "W+";
    return words.contains(u"和") || words.contains(u"平") ? "0" : words;
}

void describe(Record &record, const QStringList &header)
{
    record.blackName = header.value(0);
    record.whiteName = header.value(1);
    record.result = sgfResultOf(header.value(2));
    // The date's field also has the time and the place.
    addGameInfo(record, "DT", header.value(3).section(' ', 0, 0).replace('.', '-'));
    addGameInfo(record, "PC", header.value(3).section(' ', 1));
    addGameInfo(record, "EV", header.value(4));
}

/// Reads from the parts that follow a game's opening, which is at `start`.
Record readGame(const QString &text, qsizetype start, QRegularExpressionMatchIterator &parts,
                Budget &budget)
{
    static const QRegularExpression separators(R"([\s,])");
    Record record{.namesRule = false};
    QStringList header;
    auto node = GameTree::Node::Root;
    while (parts.hasNext()) {
        const QRegularExpressionMatch part = parts.next();
        const QString value = part.captured(part.lastCapturedIndex());
        const auto fail = [&](ReadError::Cause cause) {
            throw ReadError::inText(cause, text, part.capturedStart(part.lastCapturedIndex()),
                                    value);
        };
        budget.addValues(part.hasCaptured("point") ? 0 : 1);
        if (part.hasCaptured("end")) {
            describe(record, header);
            return record;
        }
        if (part.hasCaptured("field") && node == GameTree::Node::Root) {
            header << value.simplified();
        } else if (part.hasCaptured("point")) {
            const bool isBlack = part.captured("colour").toUpper() == "B";
            const auto point = parsePoint(QString(value).remove(separators).toStdString());
            if (!point || !Board(record.tree.size()).contains(*point))
                fail(ReadError::Cause::BadPoint);
            budget.addNodes(1);
            node = record.tree.add(node, Turn{isBlack ? Colour::Black : Colour::White, point});
        } else if (!part.hasCaptured("mark")) {
            fail(ReadError::Cause::Unexpected);
        } else if (const int mark = value.toInt(); mark != 0) {
            addProperty(record.tree.editNotes(node), mark > 0 ? "TE" : "BM",
                        std::abs(mark) > 1 ? "2" : "1");
        }
    }
    throw ReadError::inText(ReadError::Cause::CutOff, text, start);
}

} // namespace

qsizetype findGame(const QString &text)
{
    static const QRegularExpression start(opening, QRegularExpression::CaseInsensitiveOption);
    return text.indexOf(start);
}

Records read(const QString &text, Budget &budget)
{
    static const QRegularExpression part(
        QString(R"((?<start>%1)|(?<end>\})|MARK\[(?<mark>-?[0-9])\]|\[(?<field>[^\[\]]*+)\])"
                R"(|(?<colour>[BW])\s*+\((?<point>\s*+[A-Z]\s*+,\s*+[0-9]{1,2}\s*+)\))"
                R"(|(?<other>[^\s;][^\s;{}]*+))")
            .arg(opening),
        QRegularExpression::CaseInsensitiveOption);
    Records records;
    for (auto parts = part.globalMatch(text, findGame(text)); parts.hasNext();) {
        budget.addValues(1);
        if (const QRegularExpressionMatch next = parts.next(); next.hasCaptured("start")) {
            budget.addGame();
            budget.reach(next.capturedStart(), text.size());
            records.push_back(readGame(text, next.capturedStart(), parts, budget));
        }
    }
    return records;
}

} // namespace records::contest
