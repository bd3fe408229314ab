// PlayOK's downloads: lines of tags, and then "1. h3 e8 2. m5 white 3. -- f8 0-1".

#include "gobang/records/formats.h"
#include "gobang/rules/names.h"

#include <QHash>
#include <QStringTokenizer>

using namespace gobang;

namespace records::playok {
namespace {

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
            if (line.startsWith(u'[')) {
                readTag(line);
            } else if (!m_isOver) {
                for (const QStringView word : qTokenize(line, u' ', Qt::SkipEmptyParts))
                    readWord(word.trimmed());
            }
        }
        finishGame();
        return std::move(m_records);
    }

private:
    [[noreturn]] void fail(ReadError::Cause cause, QStringView where) const
    {
        throw ReadError::atWord(cause, m_text, where);
    }

    void readTag(QStringView line)
    {
        m_budget.addValues(1);
        const qsizetype first = line.indexOf(u'"');
        const qsizetype last = line.lastIndexOf(u'"');
        if (first == last || !line.endsWith(u']'))
            fail(ReadError::Cause::Unexpected, line);
        const QString name = line.sliced(1, first - 1).trimmed().toString();
        if (m_turns > 0 || m_isOver || m_tags.contains(name))
            finishGame();
        const QStringView value = line.sliced(first + 1, last - first - 1);
        m_tags[name] = value == u"?" || value == u"-" ? QString() : value.toString();
        if (name != "GameType")
            return;
        m_size = m_tags[name].section(',', 1, 1).toInt();
        if (!value.startsWith(u"61,"))
            fail(ReadError::Cause::Unexpected, value);
        if (m_size < Board::minSize || m_size > Board::maxSize)
            fail(ReadError::Cause::BadSize, value.sliced(3));
    }

    /// The seats take turns, and a choice of colour or a "--" takes a turn as a move does.
    void readWord(QStringView word)
    {
        if (word == u"1-0" || word == u"0-1" || word == u"1/2-1/2" || word == u"*") {
            m_tags.insert("Result", word.toString());
            m_isOver = true;
            return;
        }
        if (word.isEmpty() || (word.front().isDigit() && word.endsWith(u'.')))
            return;
        const bool isFirstSeat = m_turns++ % 2 == 0;
        if (const auto colour = colourNames.parse(word.toString().toLower().toStdString())) {
            m_firstIsBlack = isFirstSeat == (colour == Colour::Black);
        } else if (word != u"--") {
            const std::optional<Point> point = parsePoint(word.toString().toStdString());
            if (!point || !Board(m_size).contains(*point))
                fail(point ? ReadError::Cause::BadPoint : ReadError::Cause::Unexpected, word);
            m_budget.addNodes(1);
            m_moves.emplace_back(point);
        }
    }

    /// The tags Black, White and Result name the seats, whichever colours they came to play.
    void finishGame()
    {
        m_budget.addGame();
        Record record = recordOf(m_size, std::exchange(m_moves, {}), Rule::Standard);
        record.blackName = m_tags.value(m_firstIsBlack ? "Black" : "White");
        record.whiteName = m_tags.value(m_firstIsBlack ? "White" : "Black");
        if (const QString result = m_tags.value("Result"); result == "1-0" || result == "0-1")
            record.result = (result == "1-0") == m_firstIsBlack ? "B+" : "W+";
        else if (result == "1/2-1/2")
            record.result = "0";
        addGameInfo(record, "DT", m_tags.value("Date").replace('.', '-'));
        addGameInfo(record, "EV", m_tags.value("Event"));
        addGameInfo(record, "PC", m_tags.value("Site"));
        m_records.push_back(std::move(record));
        m_tags.clear();
        m_turns = 0;
        m_firstIsBlack = true;
        m_isOver = false;
    }

    const QString &m_text;
    Budget &m_budget;
    Records m_records;
    QHash<QString, QString> m_tags;
    int m_size = Board::usualSize;
    std::vector<Move> m_moves;
    int m_turns = 0;
    bool m_firstIsBlack = true;
    bool m_isOver = false;
};

} // namespace

qsizetype findGame(const QString &text)
{
    qsizetype tagsStart = -1;
    for (const QStringView raw : qTokenize(text, u'\n')) {
        const QStringView line = raw.trimmed();
        if (!line.startsWith(u'[') && !line.isEmpty())
            tagsStart = -1;
        else if (tagsStart < 0 && !line.isEmpty())
            tagsStart = line.data() - text.data();
        if (line.startsWith(u"[GameType "))
            return tagsStart;
    }
    return -1;
}

Records read(const QString &text, Budget &budget)
{
    return Reader(text, budget).readAll();
}

} // namespace records::playok
