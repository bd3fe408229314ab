#include "gui/kaprekar/kaprekar_words.h"

#include "gui/common/text.h"

using namespace kaprekar;

namespace gui {

std::variant<Number, QString> KaprekarWords::read(const QString &typed, int base)
{
    const std::u32string text = asTyped(typed).toStdU32String();
    const auto parsed = parseNumber(text, base);
    if (const auto *number = std::get_if<Number>(&parsed))
        return *number;

    const auto error = std::get<ParseError>(parsed);
    switch (error.kind) {
    case ParseError::Kind::Empty: return tr("Type a number.");
    case ParseError::Kind::TooShort: return tr("Type at least %1 digits.").arg(minWidth);
    case ParseError::Kind::TooLong: return tr("Type at most %1 digits.").arg(maxWidth);
    case ParseError::Kind::NotADigit: break;
    }
    return tr("“%1” is not a digit. Use 0 to %2.")
        .arg(QString::fromUcs4(&text[error.index], 1), QChar(symbolOf(base - 1)));
}

QString KaprekarWords::ending(const Trace &trace)
{
    const int steps = trace.stepCount();
    const QString start = textOf(trace.path.front());
    const Number &end = trace.path.back();
    if (end.value() == 0 && trace.path.front().isRepdigit())
        return tr("All digits are equal, so largest and smallest are the same, and zero is left.");
    if (end.value() == 0) {
        return tr("After %n step(s) zero is left: on the way all digits became equal, so largest "
                  "and smallest were the same.",
                  nullptr, steps);
    }
    if (trace.cycle.size() > 1) {
        return tr("After %n step(s) it is in a cycle of %1 numbers, and goes round for ever.",
                  nullptr, steps)
            .arg(trace.cycle.size());
    }

    const Step again = stepFrom(end);
    const QString proof = end.width() <= 9
                              ? QString("%1 − %2 = %3")
                                    .replace(' ', QChar::Nbsp)
                                    .arg(textOf(again.high), textOf(again.low), textOf(end))
                              : tr("the next step gives the same number");
    if (steps == 0)
        return tr("This number is a black hole itself: %1.").arg(proof);
    return tr("%1 falls into the black hole in %n step(s), and never gets out: %2.", nullptr, steps)
        .arg(start, proof);
}

QString KaprekarWords::wall(const std::vector<Number> &numbers, int steps, int arrivals)
{
    const auto count = static_cast<int>(numbers.size());
    if (count == 0)
        return tr("Type in the pupils’ numbers, of three digits or of four.");
    if (steps == 0)
        return tr("%n number(s) on the wall. Where will the paths lead?", nullptr, count);
    const QString hole = textOf(trace(numbers.front()).path.back());
    if (arrivals == count)
        return tr("Every path has run into %1!").arg(hole);
    return arrivals == 0 ? tr("After %n step(s): which paths have met?", nullptr, steps)
                         : tr("After %n step(s), %1 of %2 have reached %3.", nullptr, steps)
                               .arg(QString::number(arrivals), QString::number(count), hole);
}

QString KaprekarWords::verdict(int number, const program::Version &version)
{
    const program::Run run = program::run(number, version);
    const auto right = program::run(number, {}).printed;
    switch (program::verdictOn(number, version)) {
    case program::Verdict::Right: return tr("It prints %1, which is right.").arg(*run.printed);
    case program::Verdict::WrongCount:
        return tr("It prints %1, but the right count is %2.")
            .arg(*run.printed)
            .arg(right.value_or(0));
    case program::Verdict::Negative:
        return run.printed ? tr("n turns negative, to %1. It prints %2; the right count is %3.")
                                 .arg(*run.firstNegative)
                                 .arg(*run.printed)
                                 .arg(right.value_or(0))
                           : tr("n turns negative, to %1, and then the loop never ends.")
                                 .arg(*run.firstNegative);
    case program::Verdict::Endless: break;
    }
    return tr("n comes back to %1, so the loop never ends.").arg(run.values.back());
}

} // namespace gui
