#include "gobang/records/formats.h"

#include <QStringTokenizer>

using namespace gobang;

namespace records::psq {
namespace {

using Cause = ReadError::Cause;

constexpr QStringView signature = u"Piskvorky";

bool isHeader(QStringView line)
{
    return line.startsWith(signature, Qt::CaseInsensitive) && line.contains(u',');
}

/// Parses "x,y" or "x,y,milliseconds". The list is empty if the line is anything else.
QList<qlonglong> numbersIn(QStringView line)
{
    QList<qlonglong> numbers;
    for (const QStringView field : qTokenize(line, u',')) {
        bool isNumber = false;
        numbers << field.toLongLong(&isNumber);
        if (!isNumber || numbers.size() > 3)
            return {};
    }
    return numbers.size() >= 2 ? numbers : QList<qlonglong>();
}

class Reader
{
public:
    Reader(const QString &text, Budget &budget) : m_text(text), m_budget(budget) {}

    Records readAll()
    {
        for (const QStringView raw :
             qTokenize(QStringView(m_text).sliced(findGame(m_text)), u'\n')) {
            m_budget.reach(raw.data() - m_text.data(), m_text.size());
            const QStringView line = raw.trimmed();
            if (isHeader(line))
                startGame(line);
            else if (!line.isEmpty())
                readLine(line);
        }
        finishGame();
        return std::move(m_records);
    }

private:
    [[noreturn]] void fail(Cause cause, QStringView where) const
    {
        throw ReadError::atWord(cause, m_text, where);
    }

    void startGame(QStringView header)
    {
        finishGame();
        m_budget.addGame();
        const QStringView size =
            header.first(header.indexOf(u',')).sliced(signature.size()).trimmed();
        const auto sides = size.split(u'x', Qt::KeepEmptyParts, Qt::CaseInsensitive);
        m_size = sides.first().toInt();
        if (m_size < Board::minSize || m_size > Board::maxSize || sides.last().toInt() != m_size)
            fail(Cause::BadSize, size);
    }

    void readLine(QStringView line)
    {
        m_budget.addNodes(1);
        const QList<qlonglong> numbers = numbersIn(line);
        if (numbers.isEmpty()) {
            // A trailer's "1,Fastgame" comes after the names, never straight after the moves.
            if (m_trailer.isEmpty() && line.front().isDigit() && line.contains(u','))
                fail(Cause::Unexpected, line);
            m_trailer << line;
            return;
        }
        if (!m_trailer.isEmpty())
            fail(Cause::Unexpected, m_trailer.first());
        if (std::min(numbers[0], numbers[1]) < 1 || std::max(numbers[0], numbers[1]) > m_size)
            fail(Cause::BadPoint, line);
        m_moves.emplace_back(fromTopLeft(static_cast<int>(numbers[0]) - 1,
                                         static_cast<int>(numbers[1]) - 1, m_size));
    }

    void finishGame()
    {
        if (m_size == 0)
            return;
        // A line such as "1,Renju" names the tournament, and so the rule.
        std::optional<Rule> rule;
        for (const QStringView line : std::as_const(m_trailer)) {
            if (line.front().isDigit() && line.contains(u','))
                rule = parseRule(line.sliced(line.indexOf(u',') + 1));
        }
        m_records.push_back(recordOf(m_size, std::exchange(m_moves, {}), rule));
        // The trailer's first two lines are the players' names only if an error code follows them.
        if (const QStringView code = m_trailer.value(2); code.toInt() != 0 || code == u"0") {
            m_records.back().blackName = m_trailer[0].toString();
            m_records.back().whiteName = m_trailer[1].toString();
        }
        m_trailer.clear();
    }

    const QString &m_text;
    Budget &m_budget;
    Records m_records;
    int m_size = 0;
    std::vector<Move> m_moves;
    QList<QStringView> m_trailer;
};

} // namespace

qsizetype findGame(const QString &text)
{
    for (const QStringView raw : qTokenize(text, u'\n')) {
        if (const QStringView line = raw.trimmed(); isHeader(line))
            return line.data() - text.data();
    }
    return -1;
}

Records read(const QString &text, Budget &budget)
{
    return Reader(text, budget).readAll();
}

QByteArray write(const Record &record)
{
    const int size = record.tree.size();
    QString text = QString("Piskvorky %1x%1, %2:%2, 0\r\n").arg(size).arg(size / 2 + 1);
    for (const Turn &turn : record.tree.mainLine()) {
        if (!turn.move)
            break;
        text += QString("%1,%2,0\r\n").arg(turn.move->column + 1).arg(size - turn.move->row);
    }
    return (text + "-1\r\n").toUtf8();
}

} // namespace records::psq
