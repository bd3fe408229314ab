#include "gobang/records/read_error.h"

#include "gobang/rules/board.h"

namespace records {

ReadError ReadError::inText(Cause cause, QStringView text, qsizetype index, QStringView detail)
{
    constexpr qsizetype longestDetail = 24;
    const QStringView before = text.first(index);
    return {cause, detail.left(longestDetail).toString(), before.count(u'\n') + 1,
            index - before.lastIndexOf(u'\n')};
}

ReadError ReadError::atWord(Cause cause, QStringView text, QStringView word)
{
    return inText(cause, text, word.data() - text.data(), word);
}

ReadError ReadError::atByte(Cause cause, qsizetype offset, const QString &detail)
{
    return {cause, detail, 0, 0, offset};
}

QString ReadError::message() const
{
    QString words = describeCause();
    if (!assumedEncoding.isEmpty())
        words = tr("%1 (the text was read as %2)").arg(words, assumedEncoding);
    if (byte)
        return tr("byte %1: %2").arg(QString::number(*byte), words);
    if (line > 0)
        return tr("line %1, column %2: %3")
            .arg(QString::number(line), QString::number(column), words);
    return words;
}

QString ReadError::describeCause() const
{
    QString shown = detail.simplified();
    std::ranges::replace_if(
        shown, [](QChar c) { return c.category() == QChar::Other_Control; },
        QChar::ReplacementCharacter);
    switch (cause) {
    case Cause::CannotOpen: return shown;
    case Cause::Cancelled: return tr("reading was cancelled");
    case Cause::Empty: return tr("it is empty");
    case Cause::TooLarge: return tr("it is larger than the limit of %1 MB").arg(detail);
    case Cause::TooManyNodes: return tr("it has more than the limit of %L1 nodes").arg(maxNodes);
    case Cause::TooManyValues: return tr("it has more than the limit of %L1 values").arg(maxValues);
    case Cause::TooManyGames: return tr("it has more than the limit of %L1 games").arg(maxGames);
    case Cause::UnknownFormat:
        return tr("it is not SGF, PSQ, RenLib, POS, a list of moves or another known record");
    case Cause::CutOff: return tr("what starts here is cut off");
    case Cause::Unexpected: return tr("“%1” makes no sense here").arg(shown);
    case Cause::BadPoint: return tr("“%1” is not a point on the board").arg(shown);
    case Cause::StrayBracket: return tr("a “]” within a text must be written “\\]”");
    case Cause::BadXml: return tr("its XML is damaged: %1").arg(shown);
    case Cause::MoveOrRemark:
        return tr("the line that starts with “%1” could be moves or a remark; take out its words, "
                  "or put an empty line before it")
            .arg(shown);
    case Cause::WrongColour: return tr("“%1” is not the colour whose turn it is").arg(shown);
    case Cause::UnknownEncoding: return tr("there is no encoding “%1”").arg(shown);
    case Cause::NotInEncoding: return tr("it is not text in %1").arg(shown);
    case Cause::BadSize: break;
    }
    return tr("the board size is “%1”, but boards are square, from %2 to %3")
        .arg(shown, QString::number(gobang::Board::minSize),
             QString::number(gobang::Board::maxSize));
}

} // namespace records
