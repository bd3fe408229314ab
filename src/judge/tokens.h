#pragma once

#include <QStringView>

#include <vector>

namespace judge {

/// A piece of a line that a Hanoi program printed. Spaces and most punctuation make none.
struct Token
{
    enum class Kind : std::uint8_t {
        PegLetter, ///< Its value is 0 to 2, or 3 for a letter that names no peg.
        PegName,   ///< A word such as "left" or "甲", with the same values.
        Number,
        To, ///< An arrow, or a word such as "to" or "到".
        BackArrow,
        From,
        Via,
        Disc,
        Ordinal,    ///< "第", "No" or "#".
        StepBefore, ///< The "step" of "step 3".
        StepAfter,  ///< The "步" of "第3步".
        Colon,
        Word,
    };

    Kind kind = Kind::Word;
    /// For any kind of word but a peg's name, this is a hash of its spelling.
    int value = 0;
    /// The index of the character after it.
    int end = 0;

    bool isWord() const { return kind > Kind::Number && kind != Kind::Colon; }
    /// This is the same for tokens that differ only in which peg or number they are.
    int wording() const { return kind <= Kind::Number ? static_cast<int>(kind) : value; }
};

/// Replaces `tokens`, whose memory is reused from line to line.
void scanLine(QStringView line, std::vector<Token> &tokens);

} // namespace judge
