#include "gobang/records/formats.h"

using namespace gobang;

namespace records::pos {
namespace {

constexpr int size = Board::usualSize;
constexpr int passByte = 0xF0;

bool isMove(char byte)
{
    return static_cast<uchar>(byte) < size * size || static_cast<uchar>(byte) == passByte;
}

std::vector<Move> movesIn(QByteArrayView bytes)
{
    std::vector<Move> moves;
    for (const uchar byte : bytes)
        moves.push_back(byte == passByte ? pass : fromTopLeft(byte % size, byte / size, size));
    return moves;
}

} // namespace

bool recognises(const QByteArray &bytes)
{
    if (bytes.isEmpty() || static_cast<uchar>(bytes.front()) != bytes.size() - 1)
        return false;
    const QByteArrayView body = QByteArrayView(bytes).sliced(1);
    return std::ranges::all_of(body, isMove) && !hasRepeatedPoint(movesIn(body));
}

Records read(const QByteArray &bytes)
{
    const qsizetype count = static_cast<uchar>(bytes.front());
    if (bytes.size() <= count)
        throw ReadError::atByte(ReadError::Cause::CutOff, 0);
    const QByteArrayView body = QByteArrayView(bytes).sliced(1, count);
    if (const auto *bad = std::ranges::find_if_not(body, isMove); bad != body.end())
        throw ReadError::atByte(ReadError::Cause::BadPoint, bad - bytes.data(),
                                "0x" + QByteArray(1, *bad).toHex());
    return {recordOf(size, movesIn(body))};
}

} // namespace records::pos
