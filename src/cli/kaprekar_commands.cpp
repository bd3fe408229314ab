#include "cli/commands.h"
#include "kaprekar/census.h"
#include "kaprekar/routine.h"
#include "support/text.h"

#include <QJsonArray>

using namespace kaprekar;

namespace cli {
namespace {

using support::textOf;

QStringList textsOf(const std::vector<Number> &numbers)
{
    QStringList texts;
    std::ranges::transform(numbers, std::back_inserter(texts), textOf<Number>);
    return texts;
}

Number numberOf(const Invocation &call)
{
    const int base = call.number("base", minBase, maxBase, 10);
    QString text = call.operand(0).normalized(QString::NormalizationForm_KC).trimmed();
    if (call.has("digits") && !text.isEmpty()) {
        const int width = call.number("digits", minWidth, maxWidth);
        if (text.size() > width)
            throw BadInput{Cli::tr("“%1” has more than the %2 digits of --digits")
                               .arg(text, QString::number(width))};
        text = text.rightJustified(width, '0');
    }

    const std::u32string characters = text.toStdU32String();
    const auto parsed = parseNumber(characters, base);
    const auto *error = std::get_if<ParseError>(&parsed);
    if (error && error->kind == ParseError::Kind::NotADigit) {
        throw BadInput{
            Cli::tr("“%1” is not a digit in base %2")
                .arg(QString::fromUcs4(&characters[error->index], 1), QString::number(base))};
    }
    if (error)
        throw BadInput{Cli::tr("the number must have %1 to %2 digits").arg(minWidth).arg(maxWidth)};
    return std::get<Number>(parsed);
}

} // namespace

void kaprekarTrace(Invocation &call)
{
    call.expect({"base", "digits"}, {"NUMBER"});
    const Trace way = trace(numberOf(call));
    QJsonArray steps;
    QStringList lines;
    for (const Step &step : way.steps) {
        steps.append(QJsonObject{{"high", textOf(step.high)},
                                 {"low", textOf(step.low)},
                                 {"difference", textOf(step.difference)}});
        lines << QString("%1 - %2 = %3")
                     .arg(textOf(step.high), textOf(step.low), textOf(step.difference));
    }
    lines << Cli::tr("cycle: %1").arg(textsOf(way.cycle).join(' '));
    call.answer({{"steps", steps}, {"cycle", QJsonArray::fromStringList(textsOf(way.cycle))}},
                lines);
}

void kaprekarCensus(Invocation &call)
{
    call.expect({"digits", "base", "population"});
    const QStringList populations{"all", "distinct"};
    const Question question{call.number("digits", minWidth, maxWidth),
                            call.number("base", minBase, maxBase, 10),
                            static_cast<Population>(call.choice("population", populations, 0))};
    if (classCount(question) > maxClasses) {
        throw BadInput{Cli::tr("that needs %1 classes of numbers, and the limit is %2: in base %3, "
                               "up to %4 digits")
                           .arg(classCount(question))
                           .arg(maxClasses)
                           .arg(question.base)
                           .arg(maxCensusWidth(question.base))};
    }

    const Census census = *takeCensus(question);
    QJsonArray histogram;
    QStringList lines{Cli::tr("steps\tnumbers")};
    for (const Share &share : census.histogram) {
        const QString count = QString::fromStdString(toDecimal(share.count));
        lines << QString("%1\t%2").arg(histogram.size()).arg(count);
        histogram.append(count);
    }
    QJsonArray attractors;
    lines << QString() << Cli::tr("basin\tcycle");
    for (const Attractor &attractor : census.attractors) {
        const QString basin = QString::fromStdString(toDecimal(attractor.basin.count));
        attractors.append(QJsonObject{
            {"cycle", QJsonArray::fromStringList(textsOf(attractor.cycle))}, {"basin", basin}});
        lines << basin + '\t' + textsOf(attractor.cycle).join(' ');
    }
    call.answer({{"base", question.base},
                 {"digits", question.width},
                 {"histogram", histogram},
                 {"attractors", attractors}},
                lines);
}

} // namespace cli
