// Yixin-Board's .sav: the size twice, the count, and then each move's row and column.

#include "gobang/records/formats.h"

#include <QRegularExpression>

using namespace gobang;

namespace records::yixin {

qsizetype findGame(const QString &text)
{
    static const QRegularExpression header(
        R"(\A\s*+(?:[0-9]{1,2}\h*+\n\s*+){2}[0-9]{1,3}(?:\s[-0-9\s]*+)?+\x1A?\z)");
    return text.indexOf(header);
}

Records read(const QString &text, Budget &)
{
    static const QRegularExpression number("[-0-9]+");
    QRegularExpressionMatchIterator numbers = number.globalMatch(text);
    QRegularExpressionMatch last;
    const auto next = [&] {
        if (!numbers.hasNext())
            throw ReadError::inText(ReadError::Cause::CutOff, text, 0);
        last = numbers.next();
        bool isNumber = false;
        const int value = last.captured().toInt(&isNumber);
        return isNumber ? value : -1;
    };
    const auto errorHere = [&](ReadError::Cause cause, const QString &detail) {
        return ReadError::inText(cause, text, last.capturedStart(), detail);
    };

    const int size = next();
    if (const int width = next(); width != size || size < Board::minSize || size > Board::maxSize)
        throw errorHere(ReadError::Cause::BadSize, QString("%1×%2").arg(size).arg(width));
    std::vector<Move> moves(next());
    for (Move &move : moves) {
        const int row = next();
        const int column = next();
        if (std::min(row, column) < 0 || std::max(row, column) >= size)
            throw errorHere(ReadError::Cause::BadPoint, QString("%1 %2").arg(row).arg(column));
        move = fromTopLeft(column, row, size);
    }
    if (numbers.hasNext()) {
        next();
        throw errorHere(ReadError::Cause::Unexpected, last.captured());
    }
    return {recordOf(size, moves)};
}

} // namespace records::yixin
