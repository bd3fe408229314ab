#include "gobang/records/formats.h"

using namespace gobang;

namespace records::sgf {
namespace {

using Cause = ReadError::Cause;
using Node = GameTree::Node;

struct RawValue
{
    QStringView text; ///< The text is still escaped.
    qsizetype index = 0;
};

struct RawProperty
{
    QByteArray name;
    std::vector<RawValue> values;
};

using RawNode = std::vector<RawProperty>;

QString unescaped(QStringView raw)
{
    QString text;
    text.reserve(raw.size());
    for (qsizetype index = 0; index < raw.size(); ++index) {
        const bool isEscaped = raw[index] == u'\\';
        index += isEscaped ? 1 : 0;
        if (!isEscaped || raw[index] != u'\n')
            text += raw[index];
    }
    return text;
}

bool isInName(QChar symbol)
{
    return symbol.isLetterOrNumber() && symbol.unicode() < 128;
}

class Reader
{
public:
    Reader(const QString &text, Budget &budget) : m_text(text), m_budget(budget) {}

    Records readAll()
    {
        Records records;
        while ((m_index = findGame(m_text, m_index)) >= 0) {
            m_budget.addGame();
            readGame();
            records.push_back(std::move(m_record));
        }
        return records;
    }

private:
    [[noreturn]] void fail(Cause cause, qsizetype index, QStringView detail = {}) const
    {
        throw ReadError::inText(cause, m_text, index, detail);
    }

    /// Skips spaces and returns the next character, or NUL at the end.
    QChar peek()
    {
        while (m_index < m_text.size() && m_text[m_index].isSpace())
            ++m_index;
        return m_index < m_text.size() ? m_text[m_index] : QChar();
    }

    void readGame()
    {
        struct Branch
        {
            Node parent;
            qsizetype bracket;
        };
        std::vector<Branch> open{{Node::Root, m_index++}};
        if (peek() == u';')
            ++m_index;
        Node last = addRunOn(addRoot(readProperties()));

        for (bool startsBranch = false; !open.empty();) {
            const QChar symbol = peek();
            if (m_index == m_text.size())
                fail(Cause::CutOff, open.back().bracket);
            ++m_index;
            if (symbol == u';') {
                // An empty node is dropped, unless it starts a variation.
                if (const RawNode raw = readProperties(); !raw.empty() || startsBranch)
                    last = addRunOn(addNode(last, raw));
            } else if (symbol == u'(' && peek() != u'(') {
                open.push_back({last, m_index - 1});
            } else if (symbol == u')') {
                last = open.back().parent;
                open.pop_back();
            } else {
                fail(symbol == u']' ? Cause::StrayBracket : Cause::Unexpected, m_index - 1,
                     QStringView(m_text).sliced(m_index - 1, 1));
            }
            startsBranch = symbol == u'(';
        }
    }

    /// Some programs write no semicolons between moves.
    Node addRunOn(Node last)
    {
        for (RawNode raw = readProperties(); !raw.empty(); raw = readProperties())
            last = addNode(last, raw);
        return last;
    }

    /// It stops before a second move.
    RawNode readProperties()
    {
        RawNode node;
        for (bool hasMove = false; isInName(peek());) {
            const qsizetype start = m_index;
            RawProperty property{readName(), {}};
            const bool isMove = property.name == "B" || property.name == "W";
            if (isMove && std::exchange(hasMove, true)) {
                m_index = start;
                break;
            }
            if (peek() != u'[')
                fail(m_index == m_text.size() ? Cause::CutOff : Cause::Unexpected, start,
                     QStringView(m_text).sliced(start, m_index - start));
            while (peek() == u'[') {
                m_budget.addValues(isMove && property.values.empty() ? 0 : 1);
                property.values.push_back(readValue());
            }
            node.push_back(std::move(property));
        }
        return node;
    }

    /// Old files spell names out, as in "AddBlack": there only the capitals count.
    QByteArray readName()
    {
        QByteArray name;
        for (; m_index < m_text.size() && isInName(m_text[m_index]); ++m_index)
            name += m_text[m_index].toLatin1();
        const auto isLower = [](char letter) { return letter >= 'a'; };
        if (name.size() > 2 && !isLower(name.front()))
            name.removeIf(isLower);
        return std::move(name).toUpper();
    }

    RawValue readValue()
    {
        const qsizetype start = m_index++;
        // Some programs do not escape a "]", as in "Name[3d]".
        for (int unclosed = 0; m_index < m_text.size();
             m_index += m_text[m_index] == u'\\' ? 2 : 1) {
            if (m_text[m_index] == u'[')
                ++unclosed;
            else if (m_text[m_index] == u']' && (unclosed-- == 0 || mayFollowValue(m_index + 1)))
                return {QStringView(m_text).sliced(start + 1, m_index++ - start - 1), start + 1};
        }
        fail(Cause::CutOff, start);
    }

    bool mayFollowValue(qsizetype index) const
    {
        const auto isSpace = [](QChar symbol) { return symbol.isSpace(); };
        const auto *name = std::find_if_not(m_text.begin() + index, m_text.end(), isSpace);
        const auto *nameEnd = std::find_if_not(name, m_text.end(), isInName);
        const auto *next = std::find_if_not(nameEnd, m_text.end(), isSpace);
        return next == m_text.end()
               || QStringView(name == nameEnd ? u"[;()" : u"[").contains(*next);
    }

    Node addRoot(RawNode raw)
    {
        const auto sizeProperty = std::ranges::find(raw, "SZ", &RawProperty::name);
        m_record = {GameTree(sizeProperty == raw.end() ? Board::usualSize
                                                       : sizeOf(sizeProperty->values.front()))};
        m_record.namesRule = false;
        std::erase_if(raw, [this](const RawProperty &property) { return takeGameInfo(property); });
        annotate(Node::Root, raw);
        const auto turn = turnOf(raw);
        return turn ? m_record.tree.add(Node::Root, turn) : Node::Root;
    }

    /// Returns true if the property was consumed. The writer generates these again, so they are not
    /// kept as notes.
    bool takeGameInfo(const RawProperty &property)
    {
        const QByteArray &name = property.name;
        const QStringView value = property.values.front().text;
        if (name == "PB" || name == "PW")
            (name == "PB" ? m_record.blackName : m_record.whiteName) = unescaped(value).trimmed();
        else if (name == "RE")
            m_record.result = unescaped(value);
        else if (name == "RU")
            return takeRule(value);
        else
            return name == "SZ" || name == "GM" || name == "FF" || name == "CA" || name == "AP";
        return true;
    }

    /// Returns false for a name that says more than the rule does, such as an opening rule's.
    bool takeRule(QStringView name)
    {
        const std::optional<Rule> rule = parseRule(name);
        if (rule) {
            m_record.tree.setRule(*rule);
            m_record.namesRule = true;
        }
        return rule && !namesOpeningRule(name);
    }

    int sizeOf(const RawValue &value) const
    {
        if (value.text.trimmed().isEmpty())
            return Board::usualSize;
        const QList<QStringView> sides = value.text.split(u':');
        const int size = sides.first().toInt();
        if (size < Board::minSize || size > Board::maxSize || sides.last().toInt() != size)
            fail(Cause::BadSize, value.index, value.text);
        return size;
    }

    Node addNode(Node parent, const RawNode &raw)
    {
        m_budget.addNodes(1);
        m_budget.reach(m_index, m_text.size());
        const Node node = m_record.tree.add(parent, turnOf(raw));
        annotate(node, raw);
        return node;
    }

    Point pointOf(QStringView text, const RawValue &value) const
    {
        const auto point = parsePoint(text.trimmed(), m_record.tree.size());
        if (!point)
            fail(Cause::BadPoint, value.index, value.text);
        return *point;
    }

    std::optional<Turn> turnOf(const RawNode &raw) const
    {
        std::optional<Turn> turn;
        for (const RawProperty &property : raw) {
            if (property.name != "B" && property.name != "W")
                continue;
            // A second point must not vanish silently.
            const RawValue &value = property.values.back();
            if (property.values.size() > 1)
                fail(Cause::Unexpected, value.index, value.text);
            const QStringView text = value.text.trimmed();
            const bool isPass =
                text.isEmpty()
                || (text.compare(u"tt", Qt::CaseInsensitive) == 0 && m_record.tree.size() < 20);
            turn = Turn{property.name == "B" ? Colour::Black : Colour::White,
                        isPass ? pass : pointOf(text, value)};
        }
        return turn;
    }

    void annotate(Node node, const RawNode &raw)
    {
        for (const RawProperty &property : raw) {
            if (property.name != "B" && property.name != "W")
                annotate(m_record.tree.editNotes(node), property);
        }
    }

    void annotate(Notes &notes, const RawProperty &property)
    {
        const QByteArray &name = property.name;
        if (name == "PL") {
            const QStringView side = property.values.front().text.trimmed();
            const bool isWhite =
                side.startsWith(u'W', Qt::CaseInsensitive) || side.startsWith(u'2');
            notes.toMove = isWhite ? Colour::White : Colour::Black;
            return;
        }
        for (const RawValue &value : property.values) {
            if (name == "AB" || name == "AW")
                setUp(notes, value, name == "AB" ? Colour::Black : Colour::White);
            else if (name == "AE")
                setUp(notes, value, std::nullopt);
            else if (name == "C")
                addToComment(notes, unescaped(value.text));
            else
                addProperty(notes, name.toStdString(), unescaped(value.text).toStdString());
        }
    }

    /// A value is a point, or a rectangle given by two corners.
    void setUp(Notes &notes, const RawValue &value, std::optional<Colour> stone)
    {
        if (value.text.trimmed().isEmpty())
            return;
        const qsizetype colon = value.text.indexOf(u':');
        const Point one = pointOf(value.text.left(colon), value);
        const Point other = pointOf(value.text.mid(colon + 1), value);
        for (int row = std::min(one.row, other.row); row <= std::max(one.row, other.row); ++row) {
            for (int column = std::min(one.column, other.column);
                 column <= std::max(one.column, other.column); ++column) {
                m_budget.addValues(1);
                notes.setUp.push_back({{column, row}, stone});
            }
        }
    }

    const QString &m_text;
    Budget &m_budget;
    qsizetype m_index = 0;
    Record m_record;
};

} // namespace

std::optional<Point> parsePoint(QStringView text, int size)
{
    if (text.size() != 2)
        return std::nullopt;
    const int x = text[0].toLower().unicode() - u'a';
    const int y = text[1].toLower().unicode() - u'a';
    if (x < 0 || y < 0 || x >= size || y >= size)
        return std::nullopt;
    return fromTopLeft(x, y, size);
}

qsizetype findGame(const QString &text, qsizetype from)
{
    // A game starts with "(;" and a property or a node, so that a smiley in the surrounding text
    // starts none. Some programs leave out the first semicolon.
    const auto skip = [&](qsizetype index, auto skipped) {
        return std::find_if_not(text.begin() + index, text.end(), skipped) - text.begin();
    };
    const auto isSpace = [](QChar symbol) { return symbol.isSpace(); };
    const auto isName = [](QChar symbol) { return symbol.isLetterOrNumber(); };
    const auto at = [&](qsizetype index) { return index < text.size() ? text[index] : QChar(); };
    for (; (from = text.indexOf(u'(', from)) >= 0; ++from) {
        qsizetype index = skip(from + 1, isSpace);
        const bool hasSemicolon = at(index) == u';';
        index = hasSemicolon ? skip(index + 1, isSpace) : index;
        const qsizetype nameEnd = skip(index, isName);
        const qsizetype bracket = nameEnd - index <= 2 ? skip(nameEnd, isSpace) : nameEnd;
        const bool hasProperty = nameEnd > index && at(bracket) == u'[';
        if (hasSemicolon
                ? hasProperty || at(index) == u';' || at(index) == u'(' || nameEnd == text.size()
                : hasProperty && nameEnd - index == 2)
            return from;
    }
    return -1;
}

QByteArray declaredEncoding(const QByteArray &bytes)
{
    const qsizetype start = std::max(bytes.indexOf("CA["), bytes.indexOf("ca["));
    return start < 0 ? QByteArray() : bytes.mid(start + 3, 40).split(']').first();
}

Records read(const QString &text, Budget &budget)
{
    return Reader(text, budget).readAll();
}

} // namespace records::sgf
