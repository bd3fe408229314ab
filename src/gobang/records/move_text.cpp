#include "gobang/records/formats.h"

#include <QStringTokenizer>

#include <bitset>

using namespace gobang;

namespace records {

bool hasRepeatedPoint(const std::vector<Move> &moves)
{
    std::bitset<Board::maxSize * Board::maxSize> seen;
    return std::ranges::any_of(moves, [&](Move move) {
        return move && !seen[move->row * Board::maxSize + move->column].flip();
    });
}

namespace move_text {
namespace {

using Cause = ReadError::Cause;
using Moves = std::vector<Move>;

/// Reads the moves in a word such as "h8", "h8h7i7" or "pass", or returns nullopt for any other
/// word. The moves may lie off the board.
std::optional<Moves> movesInWord(QStringView word, Budget &budget)
{
    Moves moves;
    while (!word.isEmpty()) {
        budget.addValues(1);
        qsizetype length = 4;
        if (word.startsWith(u"pass", Qt::CaseInsensitive)) {
            moves.push_back(pass);
        } else {
            length =
                std::find_if(word.begin() + 1, word.end(), [](QChar c) { return !c.isDigit(); })
                - word.begin();
            const auto point = length <= 3 ? parsePoint(word.first(length).toLatin1().toStdString())
                                           : std::nullopt;
            if (!point)
                return std::nullopt;
            moves.emplace_back(point);
        }
        word = word.sliced(length);
    }
    return moves;
}

class Reader
{
public:
    explicit Reader(const QString &text) : m_text(text) {}

    Records readAll()
    {
        bool startsParagraph = true;
        for (const QStringView line : qTokenize(m_text, u'\n')) {
            const Moves moves = movesInLine(line);
            if (!moves.empty())
                m_lines.push_back({moves, startsParagraph});
            startsParagraph = moves.empty();
        }
        if (m_lines.empty())
            throw ReadError{Cause::UnknownFormat};

        Records records;
        for (const Moves &moves : games()) {
            m_budget.addGame();
            records.push_back(recordOf(sizeFor(moves), moves));
        }
        return records;
    }

private:
    struct Line
    {
        Moves moves;
        bool startsParagraph = false;
    };

    [[noreturn]] void fail(Cause cause, QStringView word) const
    {
        throw ReadError::inText(cause, m_text, word.data() - m_text.data(), word);
    }

    static QList<QStringView> wordsOf(QStringView line)
    {
        QList<QStringView> words;
        const auto inWord = [](QChar c) { return c.isLetterOrNumber(); };
        for (const auto *end = line.begin(); end != line.end();) {
            const auto *start = std::find_if(end, line.end(), inWord);
            end = std::find_if_not(start, line.end(), inWord);
            // Leading digits are a move number.
            start = std::find_if_not(start, end, [](QChar c) { return c.isDigit(); });
            if (start != end)
                words << QStringView(start, end);
            if (words.size() > maxValues)
                throw ReadError{Cause::TooManyValues};
        }
        return words;
    }

    /// Words may stand before and after a line's moves. Among them, or where one looks like a
    /// mistyped move, they are an error, so that no move is ever dropped silently.
    Moves movesInLine(QStringView line)
    {
        Moves moves;
        std::optional<QStringView> before;
        std::optional<QStringView> after;
        std::optional<QStringView> offBoard;
        for (const QStringView word : wordsOf(line)) {
            const auto found = movesInWord(word, m_budget);
            if (!found) {
                if (looksMistyped(word) && (!moves.empty() || !before))
                    fail(Cause::Unexpected, word);
                (moves.empty() ? before : after) = moves.empty() ? word : after.value_or(word);
                continue;
            }
            if (after && !before)
                fail(Cause::Unexpected, *after);
            if (!offBoard && sizeFor(*found) == 0)
                offBoard = word;
            moves.insert(moves.end(), found->begin(), found->end());
        }
        // A sentence that mentions a point or two is not a game.
        if (before && moves.size() < 3)
            return {};
        if (offBoard)
            fail(Cause::BadPoint, *offBoard);
        if (before && after)
            fail(Cause::Unexpected, *after);
        m_budget.addNodes(static_cast<int>(moves.size()));
        return moves;
    }

    /// A word looks mistyped if it only starts like a point, or if it is a lone column letter after
    /// earlier moves.
    bool looksMistyped(QStringView word) const
    {
        const bool startsWithLetter = word.front().unicode() < 128;
        return startsWithLetter
               && (word.size() == 1 ? word.front().isLower() && !m_lines.empty()
                                    : word[1].isDigit());
    }

    /// The text gives no size, so this returns the smallest common size that holds the moves, or 0
    /// if none does.
    static int sizeFor(const Moves &moves)
    {
        for (const int size : {Board::usualSize, 19, Board::maxSize}) {
            const auto fits = [size](Move move) {
                return !move || (move->row >= 0 && std::max(move->row, move->column) < size);
            };
            if (std::ranges::all_of(moves, fits))
                return size;
        }
        return 0;
    }

    /// Line breaks may lie within a game or between games. It is one game unless points repeat
    /// and splitting it, at paragraphs or else at lines, leaves real games in which none does.
    std::vector<Moves> games() const
    {
        const auto split = [this](auto startsGame) {
            std::vector<Moves> parts;
            for (const Line &line : m_lines) {
                if (parts.empty() || startsGame(line))
                    parts.emplace_back();
                parts.back().insert(parts.back().end(), line.moves.begin(), line.moves.end());
            }
            return parts;
        };
        std::vector<Moves> whole = split([](const Line &) { return false; });
        if (!hasRepeatedPoint(whole.front()))
            return whole;
        for (const auto &parts : {split([](const Line &line) { return line.startsParagraph; }),
                                  split([](const Line &) { return true; })}) {
            if (std::ranges::all_of(parts, [](const Moves &moves) {
                    return moves.size() >= 3 && !hasRepeatedPoint(moves);
                }))
                return parts;
        }
        return whole;
    }

    const QString &m_text;
    Budget m_budget;
    std::vector<Line> m_lines;
};

} // namespace

Records read(const QString &text)
{
    // A Chinese keyboard types full-width letters, digits and commas.
    QString plain = text;
    for (QChar &symbol : plain) {
        if (symbol >= u'！' && symbol <= u'～')
            symbol = QChar(symbol.unicode() - u'！' + u'!');
    }
    return Reader(plain).readAll();
}

QByteArray write(const Record &record)
{
    QByteArrayList words;
    for (const Turn &turn : record.tree.mainLine())
        words << QByteArray::fromStdString(toText(turn.move));
    return words.join(' ') + '\n';
}

} // namespace move_text
} // namespace records
