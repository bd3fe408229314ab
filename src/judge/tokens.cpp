#include "judge/tokens.h"

#include <algorithm>
#include <string_view>
#include <unordered_map>

namespace judge {
namespace {

using Kind = Token::Kind;

/// FNV-1a, which ignores the case of Latin letters.
constexpr int hashOf(std::u16string_view word)
{
    std::uint32_t hash = 2166136261;
    for (const char16_t symbol : word)
        hash = (hash ^ (symbol | 0x20U)) * 16777619;
    return static_cast<int>(hash);
}

Token wordToken(int hash)
{
    static const auto known = [] {
        std::unordered_map<int, Token> words;
        const auto add = [&words](Kind kind, std::initializer_list<std::u16string_view> list,
                                  std::optional<int> peg = {}) {
            for (const std::u16string_view word : list)
                words[hashOf(word)] = {kind, peg.value_or(hashOf(word))};
        };
        add(Kind::To, {u"to", u"into", u"onto", u"到", u"至", u"向", u"往"});
        add(Kind::From, {u"from", u"从", u"由"});
        add(Kind::Via, {u"via", u"using", u"through", u"经", u"借", u"过"});
        add(Kind::Disc, {u"disc", u"disk", u"dish", u"plate", u"ring", u"盘", u"个"});
        add(Kind::StepBefore, {u"step"});
        add(Kind::StepAfter, {u"步", u"次"});
        add(Kind::Ordinal, {u"no", u"第", u"#"});
        add(Kind::PegName, {u"left", u"source", u"src", u"start", u"甲", u"左"}, 0);
        add(Kind::PegName,
            {u"middle", u"mid", u"center", u"centre", u"auxiliary", u"aux", u"spare", u"helper",
             u"temp", u"乙", u"中"},
            1);
        add(Kind::PegName, {u"right", u"target", u"destination", u"dest", u"dst", u"丙", u"右"}, 2);
        return words;
    }();
    const auto found = known.find(hash);
    return found == known.end() ? Token{Kind::Word, hash} : found->second;
}

/// A Chinese input method types the full-width forms.
char16_t narrowed(QChar symbol)
{
    const char16_t code = symbol.unicode();
    return code >= u'！' && code <= u'～' ? static_cast<char16_t>(code - u'！' + u'!') : code;
}

bool isDigit(char16_t symbol)
{
    return symbol >= u'0' && symbol <= u'9';
}

bool isCapital(char16_t symbol)
{
    return symbol >= u'A' && symbol <= u'Z';
}

bool isLatin(char16_t symbol)
{
    return isCapital(symbol) || (symbol >= u'a' && symbol <= u'z');
}

std::optional<int> pegOfLetter(char16_t symbol)
{
    const std::size_t index = std::u16string_view(u"ABCabcXYZxyz").find(symbol);
    return index == std::u16string_view::npos ? std::nullopt
                                              : std::optional(static_cast<int>(index % 3));
}

/// A forgotten space or line break joins these to a peg, as in "AtoC" or "to CMove".
bool followsPeg(std::u16string_view word)
{
    static constexpr std::array words{hashOf(u"to"), hashOf(u"move"), hashOf(u"step"),
                                      hashOf(u"disk")};
    return std::ranges::count(words, hashOf(word)) > 0;
}

class Scanner
{
public:
    Scanner(QStringView line, std::vector<Token> &tokens) : m_line(line), m_tokens(tokens) {}

    void scan()
    {
        while (m_next < m_line.size()) {
            const char16_t symbol = peek();
            if (isDigit(symbol))
                scanNumber();
            else if (isLatin(symbol))
                scanWord();
            else
                scanSymbol(symbol);
        }
    }

private:
    char16_t peek() const { return m_next < m_line.size() ? narrowed(m_line[m_next]) : u'\0'; }

    void add(Token token)
    {
        token.end = m_next;
        m_tokens.push_back(token);
    }

    void scanNumber()
    {
        constexpr int largest = 200'000'000;
        int value = 0;
        for (; isDigit(peek()); ++m_next)
            value = std::min(value * 10 + (peek() - u'0'), largest);
        add({Kind::Number, value});
    }

    void scanWord()
    {
        std::array<char16_t, 16> letters{};
        std::size_t length = 0;
        // A capital after a small letter starts a word, as in "pegA".
        for (bool wasSmall = false; isLatin(peek()) && !(wasSmall && isCapital(peek())); ++m_next) {
            wasSmall = !isCapital(peek());
            if (length < letters.size())
                letters[length++] = peek();
        }
        const auto first = pegOfLetter(letters[0]);
        const auto second = pegOfLetter(letters[1]);
        if (length == 1 && first) {
            add({Kind::PegLetter, *first});
        } else if (length == 1
                   && (letters[0] == u'D' || letters[0] == u'd' || letters[0] == u'W')) {
            add({Kind::PegLetter, 3});
        } else if (length == 2 && first && second && std::abs(letters[0] - letters[1]) < 3) {
            // Two pegs may run together, as in "AC", or in "A->CA->B".
            m_tokens.push_back({Kind::PegLetter, *first, m_next - 1});
            add({Kind::PegLetter, *second});
        } else if (first && isCapital(letters[0]) && followsPeg({letters.data() + 1, length - 1})) {
            m_tokens.push_back({Kind::PegLetter, *first, m_next + 1 - static_cast<int>(length)});
            add(wordToken(hashOf({letters.data() + 1, length - 1})));
        } else {
            add(wordToken(hashOf({letters.data(), length})));
        }
    }

    /// A terminal's colour code ends with a letter.
    void skipColourCode()
    {
        for (bool isOver = false; !isOver && m_next < m_line.size(); ++m_next)
            isOver = isLatin(peek());
    }

    void scanSymbol(char16_t symbol)
    {
        ++m_next;
        if (symbol == u' ' || symbol == u'-')
            return;
        if (symbol == u'\x1b')
            skipColourCode();
        else if (std::u16string_view(u">→⇒⟶➔➜➡▶►").find(symbol) != std::u16string_view::npos)
            add({Kind::To, u'>'});
        else if (symbol == u'<' || symbol == u'←')
            add({Kind::BackArrow, u'<'});
        else if (symbol == u':')
            add({Kind::Colon, u':'});
        else if (symbol == u'#' || QChar::isLetter(symbol))
            add(wordToken(hashOf({&symbol, 1})));
    }

    QStringView m_line;
    std::vector<Token> &m_tokens;
    int m_next = 0;
};

/// The "a" of "Enter a number" or "A total of 7" is no peg.
bool isArticle(QStringView line, const std::vector<Token> &tokens, std::size_t index)
{
    const Token &token = tokens[index];
    if (token.kind != Kind::PegLetter || token.value != 0 || index + 1 == tokens.size())
        return false;
    const Token &next = tokens[index + 1];
    const QStringView rest = line.sliced(token.end);
    if ((next.kind != Kind::Word && next.kind != Kind::Disc) || rest.size() < 2 || rest[0] != u' '
        || !isLatin(rest[1].unicode()))
        return false;
    static constexpr std::array afterPeg{hashOf(u"move"), hashOf(u"moves"), hashOf(u"goes"),
                                         hashOf(u"peg"),  hashOf(u"rod"),   hashOf(u"pole")};
    const auto isLink = [](const Token &each) {
        return each.kind == Kind::To || each.kind == Kind::From;
    };
    // Two tokens are looked at, for "from peg A".
    const auto before = tokens.begin() + static_cast<std::ptrdiff_t>(index);
    return std::ranges::count(afterPeg, next.value) == 0
           && std::none_of(before - std::min<std::ptrdiff_t>(2, before - tokens.begin()), before,
                           isLink);
}

} // namespace

void scanLine(QStringView line, std::vector<Token> &tokens)
{
    tokens.clear();
    Scanner(line, tokens).scan();
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (isArticle(line, tokens, index))
            tokens[index] = {Kind::Word, hashOf(u"a"), tokens[index].end};
    }
}

} // namespace judge
