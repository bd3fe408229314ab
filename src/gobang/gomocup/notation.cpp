#include "gobang/gomocup/notation.h"

using gobang::Rule;

namespace gomocup {

QByteArray toText(gobang::Point point, int size)
{
    return QByteArray::number(point.column) + ',' + QByteArray::number(size - 1 - point.row);
}

QByteArray toYixinLabel(gobang::Point point, int size)
{
    const gobang::Point shown{size - 1 - point.row, size - 1 - point.column};
    return QByteArray::fromStdString(gobang::toText(shown));
}

QList<int> parseNumbers(const QByteArray &text)
{
    QList<int> numbers;
    for (const QByteArray &field : text.split(',')) {
        bool isNumber = false;
        numbers << field.trimmed().toShort(&isNumber);
        if (!isNumber)
            return {};
    }
    return numbers;
}

gobang::Point pointAt(int x, int y, int size)
{
    return {x, size - 1 - y};
}

int codeOf(Rule rule)
{
    return std::array{0, 1, 4}[static_cast<int>(rule)];
}

std::optional<Rule> ruleForCode(qint64 code)
{
    if ((code & 8) != 0)
        return std::nullopt;
    // The code is a set of bits, but Yixin-Board sends 2 for Renju.
    if (code == 2 || (code & 4) != 0)
        return Rule::Renju;
    return (code & 1) != 0 ? Rule::Standard : Rule::Freestyle;
}

} // namespace gomocup
