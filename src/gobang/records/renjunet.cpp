// RenjuNet's database: XML with tables of players, rules and tournaments, and the games.

#include "gobang/records/formats.h"

#include <QHash>
#include <QXmlStreamReader>

using namespace gobang;

namespace records::renjunet {
namespace {

class Reader
{
public:
    Reader(const QString &text, qsizetype start)
        : m_xml(text.sliced(start)), m_linesBefore(QStringView(text).first(start).count(u'\n'))
    {}

    Records readAll()
    {
        while (!m_xml.atEnd() && !(m_xml.isEndElement() && m_xml.name() == u"database")) {
            if (m_xml.readNext() == QXmlStreamReader::StartElement)
                readElement();
        }
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            throw ReadError{ReadError::Cause::CutOff, {}, m_linesBefore + 1, 1};
        if (m_xml.hasError())
            fail(ReadError::Cause::BadXml, m_xml.errorString());
        if (m_games.empty())
            throw ReadError{ReadError::Cause::Empty};

        // The tables may follow the games.
        Records records;
        for (Entry &game : m_games)
            records.push_back(described(std::move(game)));
        return records;
    }

private:
    struct Entry
    {
        QXmlStreamAttributes attributes;
        std::vector<Move> moves{};
        QString info{};
    };

    [[noreturn]] void fail(ReadError::Cause cause, const QString &detail) const
    {
        throw ReadError{cause, detail, m_linesBefore + m_xml.lineNumber(),
                        m_xml.columnNumber() + 1};
    }

    void readElement()
    {
        m_budget.addValues(1);
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const QString name = m_xml.name().toString();
        if (name == "player" || name == "rule" || name == "tournament")
            m_tables.insert(name + attributes.value("id").toString(), attributes);
        if (name == "game") {
            m_budget.addGame();
            m_games.push_back({attributes});
            readGame(m_games.back());
        }
    }

    void readGame(Entry &game)
    {
        while (m_xml.readNextStartElement()) {
            const QString name = m_xml.name().toString();
            const QString text = m_xml.readElementText(QXmlStreamReader::IncludeChildElements);
            if (name == "move" && !m_xml.hasError())
                game.moves = movesIn(text.simplified());
            else if (name == "info")
                game.info = text.trimmed();
        }
    }

    std::vector<Move> movesIn(const QString &text)
    {
        std::vector<Move> moves;
        for (const QStringView word : qTokenize(text, u' ', Qt::SkipEmptyParts)) {
            m_budget.addNodes(1);
            const Move move = parsePoint(word.toString().toStdString());
            if (move ? !Board(Board::usualSize).contains(*move) : word != u"pass")
                fail(ReadError::Cause::BadPoint, word.left(8).toString());
            moves.push_back(move);
        }
        return moves;
    }

    Record described(Entry game) const
    {
        const auto lookUp = [&](const char *table, const char *reference, const char *field) {
            return m_tables.value(table + game.attributes.value(reference).toString())
                .value(field)
                .toString();
        };
        const auto player = [&](const char *colour) {
            return (lookUp("player", colour, "name") + ' ' + lookUp("player", colour, "surname"))
                .simplified();
        };
        // The federation also keeps its Gomoku games, in which exactly five wins.
        const bool isGomoku =
            lookUp("rule", "rule", "name").contains("gomoku", Qt::CaseInsensitive);
        Record record =
            recordOf(Board::usualSize, game.moves, isGomoku ? Rule::Standard : Rule::Renju);
        record.blackName = player("black");
        record.whiteName = player("white");
        static const QHash<QString, QString> results{{"1", "B+"}, {"0", "W+"}, {"0.5", "0"}};
        record.result = results.value(game.attributes.value("bresult").toString());
        addGameInfo(record, "EV", lookUp("tournament", "tournament", "name"));
        addGameInfo(record, "DT", lookUp("tournament", "tournament", "start"));
        addGameInfo(record, "RO", game.attributes.value("round").toString());
        if (!game.info.isEmpty())
            addToComment(record.tree.editNotes(GameTree::Node::Root), game.info);
        return record;
    }

    QXmlStreamReader m_xml;
    qsizetype m_linesBefore;
    Budget m_budget;
    /// A row's key is its element's name and its id.
    QHash<QString, QXmlStreamAttributes> m_tables;
    std::vector<Entry> m_games;
};

} // namespace

qsizetype findGame(const QString &text)
{
    return text.indexOf(u"<database");
}

QByteArray declaredEncoding(const QByteArray &bytes)
{
    const QByteArray head = bytes.left(100).replace('\'', '"');
    const QByteArray attribute = "encoding=\"";
    const qsizetype start = head.startsWith("<?xml") ? head.indexOf(attribute) : -1;
    return start < 0 ? QByteArray() : head.mid(start + attribute.size()).split('"').first();
}

Records read(const QString &text)
{
    return Reader(text, findGame(text)).readAll();
}

} // namespace records::renjunet
