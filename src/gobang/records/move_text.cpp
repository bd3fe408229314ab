#include "gobang/records/formats.h"

#include <QRegularExpression>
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

/// A word that may stand before a move, and only leads to it.
struct Lead
{
    QStringView word;
    std::optional<Colour> colour{};
};

/// Returns the lead with which the word starts. Chinese puts no space after one.
std::optional<Lead> leadOf(QStringView word)
{
    using enum Colour;
    static const std::vector<Lead> leads{
        {u"black", Black}, {u"b", Black}, {u"黑方", Black}, {u"黑棋", Black}, {u"黑", Black},
        {u"white", White}, {u"w", White}, {u"白方", White}, {u"白棋", White}, {u"白", White},
        {u"then"},         {u"and"},      {u"next"},        {u"finally"},     {u"然后"},
        {u"接着"},         {u"之后"},     {u"最后"}};
    for (const Lead &lead : leads) {
        const bool isLatin = lead.word.front().unicode() < 128;
        if (isLatin ? word.compare(lead.word, Qt::CaseInsensitive) == 0
                    : word.startsWith(lead.word))
            return Lead{word.first(lead.word.size()), lead.colour};
    }
    return std::nullopt;
}

class Reader
{
public:
    Reader(const QString &text, Budget &budget) : m_text(text), m_budget(budget) {}

    Records readAll()
    {
        bool startsParagraph = true;
        for (const QStringView text : qTokenize(m_text, u'\n')) {
            Line line = readLine(text);
            line.startsParagraph = std::exchange(startsParagraph, line.moves.empty());
            m_hasSeenMoves = m_hasSeenMoves || (!line.moves.empty() && !line.doubt);
            if (!line.moves.empty())
                m_lines.push_back(std::move(line));
        }
        dropTitlesAndRemarks();
        if (m_lines.empty())
            throw ReadError{Cause::UnknownFormat};

        Records records;
        for (const Line &game : games()) {
            m_budget.addGame();
            for (const auto &[index, lead] : game.colours) {
                if (lead.colour != (index % 2 == 0 ? Colour::Black : Colour::White))
                    fail(Cause::WrongColour, lead.word);
            }
            records.push_back(recordOf(sizeFor(game.moves), game.moves));
        }
        return records;
    }

private:
    struct Word
    {
        std::optional<Lead> lead;
        QStringView text;
    };

    struct Line
    {
        Moves moves{};
        /// These are the colour words, each with its move's index.
        std::vector<std::pair<std::size_t, Lead>> colours{};
        bool startsParagraph = false;
        bool hasWords = false;
        /// It is the first word of a line that has a word or two before a move or two.
        std::optional<QStringView> doubt{};
        bool hasLabel = false;

        bool opensGame() const { return moves.front() == Point{7, 7}; }
    };

    /// What a line holds besides sound moves.
    struct Oddities
    {
        /// These are the words before the first move, and the first word after it.
        QList<QStringView> before{};
        std::optional<QStringView> after{};
        bool hasWordAmongMoves = false;
        std::optional<QStringView> offBoard{};
    };

    [[noreturn]] void fail(Cause cause, QStringView word) const
    {
        throw ReadError::atWord(cause, m_text, word);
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

    /// Puts the moves into `line`, and returns what else stands there.
    Oddities readMoves(const QList<Word> &words, Line &line)
    {
        Oddities odd;
        for (const auto &[lead, word] : words) {
            const auto found = movesInWord(word, m_budget);
            if (!found) {
                if (looksMistyped(word) && (!line.moves.empty() || odd.before.isEmpty()))
                    fail(Cause::Unexpected, word);
                if (line.moves.empty())
                    odd.before << word;
                else if (!odd.after)
                    odd.after = word;
                continue;
            }
            odd.hasWordAmongMoves = odd.after.has_value();
            if (!odd.offBoard && sizeFor(*found) == 0)
                odd.offBoard = word;
            if (lead && lead->colour)
                line.colours.emplace_back(line.moves.size(), *lead);
            line.moves.insert(line.moves.end(), found->begin(), found->end());
        }
        m_budget.addNodes(static_cast<int>(line.moves.size()));
        return odd;
    }

    /// Words may stand before and after a line's moves. Among them, or where one looks like a
    /// mistyped move, they are an error, so that no move is ever dropped silently.
    Line readLine(QStringView text)
    {
        Line line;
        const QList<Word> words = withLeads(wordsOf(text));
        const auto [before, after, hasWordAmongMoves, offBoard] = readMoves(words, line);
        line.hasWords = !before.isEmpty() || after;

        // A sentence that mentions a point or two is not a game.
        const bool startsWithWord = !before.isEmpty() || (after && words.first().lead);
        if (startsWithWord && line.moves.size() < 3) {
            if (before.size() > 2 || hasWordAmongMoves || offBoard)
                return {};
            line.doubt = before.isEmpty() ? words.first().lead->word : before.first();
            line.hasLabel = text.contains(u':');
            return line;
        }
        if (offBoard)
            fail(Cause::BadPoint, *offBoard);
        if (hasWordAmongMoves || (after && !before.isEmpty()))
            fail(Cause::Unexpected, *after);
        return line;
    }

    /// Joins each lead to the move after it. Any other stays a word like the rest.
    QList<Word> withLeads(const QList<QStringView> &words)
    {
        QList<Word> joined;
        for (qsizetype index = 0; index < words.size(); ++index) {
            const std::optional<Lead> lead = leadOf(words[index]);
            const QStringView rest = lead ? words[index].sliced(lead->word.size()) : QStringView();
            const QStringView move = rest.isEmpty() ? words.value(index + 1) : rest;
            if (lead && !move.isEmpty() && movesInWord(move, m_budget)) {
                joined.append({lead, move});
                index += rest.isEmpty() ? 1 : 0;
            } else {
                joined.append({std::nullopt, words[index]});
            }
        }
        return joined;
    }

    /// Only its neighbours can tell what a short line with words is.
    void dropTitlesAndRemarks()
    {
        std::vector<Line> kept;
        bool followsMoves = false;
        for (std::size_t index = 0; index < m_lines.size(); ++index) {
            Line &line = m_lines[index];
            const Line *next = index + 1 < m_lines.size() ? &m_lines[index + 1] : nullptr;
            followsMoves = followsMoves && !line.startsParagraph;
            // "I7 浦月" names the opening of the game below it.
            const bool isTitle = line.hasWords && line.moves.size() == 1 && line.colours.empty()
                                 && !line.opensGame() && next && next->opensGame()
                                 && (!followsMoves || line.doubt);
            if (line.doubt && followsMoves && !isTitle)
                fail(Cause::MoveOrRemark, *line.doubt);
            const bool goesOn = next && !next->startsParagraph && !next->opensGame()
                                && (line.hasLabel || line.opensGame());
            const bool isKept = !isTitle && (!line.doubt || goesOn);
            line.startsParagraph = !std::exchange(followsMoves, isKept);
            if (isKept)
                kept.push_back(std::move(line));
        }
        m_lines = std::move(kept);
    }

    /// A word looks mistyped if it only starts like a point, or if it is a lone column letter after
    /// earlier moves.
    bool looksMistyped(QStringView word) const
    {
        const bool startsWithLetter = word.front().unicode() < 128;
        return startsWithLetter
               && (word.size() == 1 ? word.front().isLower() && m_hasSeenMoves : word[1].isDigit());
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
    std::vector<Line> games() const
    {
        const auto split = [this](auto startsGame) {
            std::vector<Line> parts;
            for (const Line &line : m_lines) {
                if (parts.empty() || startsGame(line))
                    parts.emplace_back();
                Line &game = parts.back();
                for (const auto &[index, lead] : line.colours)
                    game.colours.emplace_back(game.moves.size() + index, lead);
                game.moves.insert(game.moves.end(), line.moves.begin(), line.moves.end());
            }
            return parts;
        };
        std::vector<Line> whole = split([](const Line &) { return false; });
        if (!hasRepeatedPoint(whole.front().moves))
            return whole;
        for (const auto &parts : {split([](const Line &line) { return line.startsParagraph; }),
                                  split([](const Line &) { return true; })}) {
            if (std::ranges::all_of(parts, [](const Line &game) {
                    return game.moves.size() >= 3 && !hasRepeatedPoint(game.moves);
                }))
                return parts;
        }
        return whole;
    }

    const QString &m_text;
    Budget &m_budget;
    std::vector<Line> m_lines;
    bool m_hasSeenMoves = false;
};

} // namespace

Records read(const QString &text, Budget &budget)
{
    // A Chinese keyboard types full-width letters, digits and commas.
    QString plain = text;
    for (QChar &symbol : plain) {
        if (symbol >= u'！' && symbol <= u'～')
            symbol = QChar(symbol.unicode() - u'！' + u'!');
    }
    // Times such as "(12s)" become spaces, which keeps every column where it was.
    static const QRegularExpression time(
        R"([(\[](?:\h*+[0-9][0-9:.]*+\h*+(?:ms|sec|s|min|m|毫秒|秒|分钟|分)?+){1,3}+\h*+[)\]])");
    for (const QRegularExpressionMatch &match : time.globalMatch(QString(plain)))
        std::fill_n(plain.begin() + match.capturedStart(), match.capturedLength(), u' ');
    return Reader(plain, budget).readAll();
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
