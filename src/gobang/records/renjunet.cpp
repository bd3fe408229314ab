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
    Reader(const QString &text, qsizetype start, Budget &budget)
        : m_xml(QString::fromRawData(text.constData() + start, text.size() - start)),
          m_length(text.size() - start),
          m_linesBefore(QStringView(text).first(start).count(u'\n')),
          m_budget(budget)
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
        for (std::size_t index = 0; index < m_games.size(); ++index)
            describe(m_games[index], m_references[index]);
        return std::move(m_games);
    }

private:
    /// A game names the rows of the other tables by their ids.
    struct References
    {
        QString black;
        QString white;
        QString rule;
        QString tournament;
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
            m_budget.reach(m_xml.characterOffset(), m_length);
            readGame(attributes);
        }
    }

    void readGame(const QXmlStreamAttributes &attributes)
    {
        std::vector<Move> moves;
        QString info;
        while (m_xml.readNextStartElement()) {
            const QString name = m_xml.name().toString();
            const QString text = m_xml.readElementText(QXmlStreamReader::IncludeChildElements);
            if (name == "move" && !m_xml.hasError())
                moves = movesIn(text.simplified());
            else if (name == "info")
                info = text.trimmed();
        }
        const auto field = [&](const char *name) { return attributes.value(name).toString(); };
        static const QHash<QString, QString> results{{"1", "B+"}, {"0", "W+"}, {"0.5", "0"}};
        Record &record = m_games.emplace_back(recordOf(Board::usualSize, moves, Rule::Renju));
        record.result = results.value(field("bresult"));
        addGameInfo(record, "RO", field("round"));
        if (!info.isEmpty())
            addToComment(record.tree.editNotes(GameTree::Node::Root), info);
        m_references.push_back(
            {field("black"), field("white"), field("rule"), field("tournament")});
    }

    std::vector<Move> movesIn(const QString &text)
    {
        const Board board;
        std::vector<Move> moves;
        for (const QStringView word : qTokenize(text, u' ', Qt::SkipEmptyParts)) {
            m_budget.addNodes(1);
            const Move move = parsePoint(word.toString().toStdString());
            if (move ? !board.contains(*move) : word != u"pass")
                fail(ReadError::Cause::BadPoint, word.left(8).toString());
            moves.push_back(move);
        }
        return moves;
    }

    void describe(Record &record, const References &ids) const
    {
        const auto lookUp = [&](const char *table, const QString &id, const char *field) {
            return m_tables.value(table + id).value(field).toString();
        };
        const auto player = [&](const QString &id) {
            return (lookUp("player", id, "name") + ' ' + lookUp("player", id, "surname"))
                .simplified();
        };
        // The federation also keeps its Gomoku games, in which exactly five wins.
        if (lookUp("rule", ids.rule, "name").contains("gomoku", Qt::CaseInsensitive))
            record.tree.setRule(Rule::Standard);
        record.blackName = player(ids.black);
        record.whiteName = player(ids.white);
        addGameInfo(record, "EV", lookUp("tournament", ids.tournament, "name"));
        addGameInfo(record, "DT", lookUp("tournament", ids.tournament, "start"));
    }

    QXmlStreamReader m_xml;
    qsizetype m_length;
    qsizetype m_linesBefore;
    Budget &m_budget;
    /// A row's key is its element's name and its id.
    QHash<QString, QXmlStreamAttributes> m_tables;
    Records m_games;
    std::vector<References> m_references;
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

Records read(const QString &text, Budget &budget)
{
    return Reader(text, findGame(text), budget).readAll();
}

} // namespace records::renjunet
