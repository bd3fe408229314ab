// Links to renju-note and RenjuPortal hold their moves, so nothing is ever fetched.

#include "gobang/records/formats.h"

#include <QRegularExpression>

using namespace gobang;

namespace records::links {
namespace {

const QRegularExpression &link()
{
    static const QRegularExpression form(
        R"(#(?:[a-z](?::|%3A)[a-z0-9]*+(?:,|%2C)){0,8}?g(?::|%3A)(?<points>[a-z0-9]++))"
        R"(|[?&]mvs?=(?<hex>[a-z0-9]++))",
        QRegularExpression::CaseInsensitiveOption);
    return form;
}

/// The first digit is the column, and the second the row from the top.
std::optional<Point> pointFromHex(QStringView digits)
{
    bool isHex = false;
    const int code = digits.toInt(&isHex, 16);
    return isHex && digits.size() == 2
               ? std::optional(fromTopLeft(code / 16, code % 16, Board::usualSize))
               : std::nullopt;
}

} // namespace

qsizetype findGame(const QString &text)
{
    return text.indexOf(link());
}

Records read(const QString &text, Budget &budget)
{
    static const QRegularExpression pair("..?");
    static const QRegularExpression letterAndNumber(".[0-9]*+");
    Records records;
    for (const QRegularExpressionMatch &found : link().globalMatch(text)) {
        budget.addGame();
        const bool isHex = found.hasCaptured("hex");
        const int group = found.lastCapturedIndex();
        std::vector<Move> moves;
        for (const QRegularExpressionMatch &move :
             (isHex ? pair : letterAndNumber).globalMatch(found.captured(group))) {
            budget.addNodes(1);
            const std::optional<Point> point =
                isHex ? pointFromHex(move.captured()) : parsePoint(move.captured().toStdString());
            if (!point || !Board(Board::usualSize).contains(*point))
                throw ReadError::inText(ReadError::Cause::BadPoint, text,
                                        found.capturedStart(group) + move.capturedStart(),
                                        move.captured());
            moves.emplace_back(point);
        }
        records.push_back(recordOf(Board::usualSize, moves, Rule::Renju));
    }
    return records;
}

} // namespace records::links
