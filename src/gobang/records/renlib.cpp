#include "gobang/records/formats.h"

using namespace gobang;

namespace records::renlib {
namespace {

using Cause = ReadError::Cause;
using Node = GameTree::Node;

constexpr int size = Board::usualSize;
constexpr qsizetype headerBytes = 20;

enum Flag : unsigned {
    HasLaterSibling = 0x80,
    IsLeaf = 0x40,
    HasOldComment = 0x20,
    IsMarked = 0x10,
    HasComment = 0x08,
    IsNoMove = 0x02,
    HasMoreFlags = 0x01,
};

class Reader
{
public:
    Reader(const QByteArray &bytes, qsizetype firstNode, Decoding &decoding, Budget &budget)
        : m_bytes(bytes),
          m_firstNode(firstNode),
          m_index(firstNode),
          m_decoding(decoding),
          m_budget(budget)
    {}

    bool endsWithItsTree() const { return onlyPaddingIsLeft(); }

    Record readAll()
    {
        if (m_bytes.size() < m_firstNode)
            throw ReadError::atByte(Cause::CutOff, 0);
        // Growing by steps would need room for two copies at once.
        m_tree.reserve(std::min<std::size_t>(m_bytes.size() / 2, maxNodes));
        while (m_index + 2 <= m_bytes.size() && !onlyPaddingIsLeft())
            readNode();
        // RenLib itself flags siblings that it never writes, so unfinished branches are not an
        // error.
        attachTexts();
        return {.tree = std::move(m_tree), .namesRule = false};
    }

private:
    struct Place
    {
        Node node = Node::Root;
        Colour toMove = Colour::Black;
    };

    struct Text
    {
        Node node;
        std::optional<Point> label; ///< If it is empty, the text is a comment.
    };

    /// Once the tree is complete, a line ending or an end-of-file mark may follow.
    bool onlyPaddingIsLeft() const
    {
        return m_isComplete
               && std::all_of(m_bytes.begin() + std::min(m_index, m_bytes.size()), m_bytes.end(),
                              [](char byte) { return static_cast<uchar>(byte) <= ' '; });
    }

    uchar take(qsizetype start)
    {
        if (m_index >= m_bytes.size())
            throw ReadError::atByte(Cause::CutOff, start);
        return m_bytes[m_index++];
    }

    static Move moveOf(int code, qsizetype offset)
    {
        if (code == 0)
            return pass;
        if ((code - 1) % 16 >= size || (code - 1) / 16 >= size)
            throw ReadError::atByte(Cause::BadPoint, offset, "0x" + QString::number(code, 16));
        return fromTopLeft((code - 1) % 16, (code - 1) / 16, size);
    }

    void readNode()
    {
        m_budget.addNodes(1);
        m_budget.reach(m_index, m_bytes.size());
        const qsizetype start = m_index;
        const Move move = moveOf(take(start), start);
        const unsigned flags = take(start);
        bool hasLabel = false;
        if (flags & HasMoreFlags) {
            take(start);
            hasLabel = take(start) & 1U;
        }

        const Place parent = m_place;
        if (flags & HasLaterSibling)
            m_branches.push_back(parent);
        // A childless node without a move only carries text for the position before it.
        const bool isRootMarker = start == m_firstNode && !move;
        const bool onlyAnnotates = (flags & IsNoMove) && (flags & IsLeaf);
        if (!isRootMarker && !onlyAnnotates) {
            const bool moves = !(flags & IsNoMove);
            m_place = {m_tree.add(parent.node,
                                  moves ? std::optional(Turn{parent.toMove, move}) : std::nullopt),
                       moves ? opposite(parent.toMove) : parent.toMove};
            if (flags & IsMarked) {
                m_budget.addValues(1);
                addProperty(m_tree.editNotes(m_place.node), "HO", "1");
            }
        }
        if (flags & HasOldComment)
            readOldComment();
        else if (flags & HasComment)
            readText({m_place.node, std::nullopt});
        if (hasLabel)
            readText({move ? parent.node : m_place.node, move});
        m_isComplete = (flags & IsLeaf) && m_branches.empty();
        if (flags & IsLeaf)
            leaveBranch();
    }

    void leaveBranch()
    {
        m_place = {};
        if (!m_branches.empty()) {
            m_place = m_branches.back();
            m_branches.pop_back();
        }
    }

    void readText(const Text &text)
    {
        m_budget.addValues(1);
        const qsizetype end = m_bytes.indexOf('\0', m_index);
        if (end < 0)
            throw ReadError::atByte(Cause::CutOff, m_index);
        const qsizetype length = end + 1 - m_index;
        m_rawTexts.append(m_bytes.constData() + m_index, length);
        m_texts.push_back(text);
        m_index += length + length % 2;
    }

    /// It is ASCII, and the high bit marks its last character.
    void readOldComment()
    {
        m_budget.addValues(1);
        const qsizetype start = m_index;
        for (bool isLast = false; !isLast;) {
            const uchar byte = take(start);
            isLast = byte > 0x7F;
            if (const auto character = static_cast<char>(byte & 0x7FU))
                m_rawTexts += character;
        }
        m_rawTexts += '\0';
        m_texts.push_back({m_place.node, std::nullopt});
        m_index += (m_index - start) % 2;
    }

    /// The texts are decoded together, because one short text says too little about its encoding.
    void attachTexts()
    {
        const QString decoded = m_decoding.narrowText(m_rawTexts);
        qsizetype start = 0;
        for (const Text &text : m_texts) {
            const qsizetype end = decoded.indexOf(QChar(), start);
            QString words = decoded.mid(start, end - start);
            start = end + 1;
            words = words.replace('\b', '\n').trimmed();
            Notes &notes = m_tree.editNotes(text.node);
            if (text.label)
                addProperty(notes, "LB",
                            sgf::pointText(*text.label, size) + ':' + words.toStdString());
            else
                addToComment(notes, words);
        }
    }

    const QByteArray &m_bytes;
    qsizetype m_firstNode;
    qsizetype m_index;
    Decoding &m_decoding;
    Budget &m_budget;
    GameTree m_tree;
    Place m_place;
    bool m_isComplete = false;
    /// These are the parents of the siblings that are still to come.
    std::vector<Place> m_branches;
    std::vector<Text> m_texts;
    QByteArray m_rawTexts;
};

} // namespace

bool recognises(const QByteArray &bytes)
{
    return bytes.startsWith("\xFFRenLib\xFF");
}

Records read(const QByteArray &bytes, Decoding &decoding, Budget &budget)
{
    Records records;
    records.push_back(Reader(bytes, headerBytes, decoding, budget).readAll());
    return records;
}

std::optional<Records> readHeaderless(const QByteArray &bytes, Decoding &decoding, Budget &budget)
{
    // Text could pass for nodes, but nearly every library has a node with no flags.
    constexpr char centre = 0x78;
    if (!bytes.startsWith(centre) || !bytes.contains('\0'))
        return std::nullopt;
    try {
        Reader reader(bytes, 0, decoding, budget);
        Records records;
        records.push_back(reader.readAll());
        return reader.endsWithItsTree() ? std::optional(std::move(records)) : std::nullopt;
    } catch (const ReadError &) {
        return std::nullopt;
    }
}

} // namespace records::renlib
