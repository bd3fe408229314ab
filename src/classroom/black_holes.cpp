#include "classroom/black_holes.h"

#include "kaprekar/slip.h"

#include <QJsonArray>

using kaprekar::Number;

namespace classroom {
namespace {

const char *wordFor(Descent::Stage stage)
{
    switch (stage) {
    case Descent::Stage::Pick: return "pick";
    case Descent::Stage::Arrange: return "arrange";
    case Descent::Stage::Subtract: return "subtract";
    case Descent::Stage::Done: break;
    }
    return "done";
}

const char *wordFor(kaprekar::Slip slip)
{
    switch (slip) {
    case kaprekar::Slip::SmallerFromLarger: return "smaller-from-larger";
    case kaprekar::Slip::ForgotLoan: return "forgot-loan";
    case kaprekar::Slip::Other: break;
    }
    return "column";
}

QJsonValue digitsOf(const Number &number)
{
    return number.toText().c_str();
}

} // namespace

std::vector<kaprekar::Step> Descent::steps() const
{
    std::vector<kaprekar::Step> done;
    for (qsizetype index = 1; index < path.size(); ++index)
        done.push_back(kaprekar::stepFrom(path[index - 1]));
    return done;
}

Effect BlackHoles::act(PupilId pupil, const QJsonObject &action, const Roster &, Instant)
{
    using enum Descent::Stage;
    Descent descent = descentOf(pupil);
    descent.slip.reset();
    const QString type = action["type"].toString();
    const char *refusal = nullptr;
    if (type == "PICK")
        refusal = descent.stage == Pick ? pick(descent, action) : "not-due";
    else if (type == "ARRANGE")
        refusal = descent.stage == Arrange ? arrange(descent, action) : "not-due";
    else if (type == "SUBTRACT")
        refusal = descent.stage == Subtract ? subtract(descent, action) : "not-due";
    else if (type == "RESTART")
        descent = {.slipCount = descent.slipCount, .finished = descent.finished};
    else
        refusal = "malformed";
    if (refusal)
        return Effect::refused(refusal);
    descent.slipCount += descent.slip ? 1 : 0;
    m_descents[pupil] = std::move(descent);
    return Effect::on({pupil});
}

QJsonObject BlackHoles::stateFor(PupilId pupil, const Roster &, Instant) const
{
    const Descent descent = descentOf(pupil);
    QJsonArray steps;
    for (const kaprekar::Step &step : descent.steps())
        steps.append(QJsonObject{{"high", digitsOf(step.high)},
                                 {"low", digitsOf(step.low)},
                                 {"difference", digitsOf(step.difference)}});
    QJsonObject state{{"kind", "black-hole"},
                      {"digits", m_task.digits},
                      {"stage", wordFor(descent.stage)},
                      {"steps", steps}};
    if (!descent.path.isEmpty()) {
        state["start"] = digitsOf(descent.path.first());
        state["number"] = digitsOf(descent.path.last());
    }
    if (descent.stage == Descent::Stage::Subtract) {
        const kaprekar::Step step = kaprekar::stepFrom(descent.path.last());
        state["high"] = digitsOf(step.high);
        state["low"] = digitsOf(step.low);
    }
    if (descent.slip)
        state["slip"] = QJsonObject{{"kind", descent.slip->kind}, {"column", descent.slip->column}};
    return state;
}

QJsonObject BlackHoles::resultOf(PupilId pupil, const Roster &) const
{
    const Descent descent = descentOf(pupil);
    QJsonArray path;
    for (const Number &number : descent.path)
        path.append(digitsOf(number));
    return {{"path", path}, {"slips", descent.slipCount}, {"done", isDone(pupil)}};
}

std::optional<Number> BlackHoles::read(const QJsonValue &value) const
{
    const QString text = value.toString().normalized(QString::NormalizationForm_KC).trimmed();
    const auto parsed = kaprekar::parseNumber(text.toStdU32String(), 10);
    const auto *number = std::get_if<Number>(&parsed);
    return number && number->width() == m_task.digits ? std::optional(*number) : std::nullopt;
}

const char *BlackHoles::pick(Descent &descent, const QJsonObject &action) const
{
    const std::optional<Number> number = read(action["number"]);
    if (!number)
        return "digits";
    if (number->isRepdigit())
        return "all-same";
    descent.path = {*number};
    descent.stage = Descent::Stage::Arrange;
    return nullptr;
}

const char *BlackHoles::arrange(Descent &descent, const QJsonObject &action) const
{
    const std::optional<Number> high = read(action["high"]);
    const std::optional<Number> low = read(action["low"]);
    if (!high || !low)
        return "digits";
    const kaprekar::Step step = kaprekar::stepFrom(descent.path.last());
    if (*high != step.high)
        descent.slip = {"not-largest", *high};
    else if (*low != step.low)
        descent.slip = {"not-smallest", *low};
    else
        descent.stage = Descent::Stage::Subtract;
    return nullptr;
}

const char *BlackHoles::subtract(Descent &descent, const QJsonObject &action) const
{
    const std::optional<Number> written = read(action["difference"]);
    if (!written)
        return "digits";
    const kaprekar::Step step = kaprekar::stepFrom(descent.path.last());
    for (int column = m_task.digits - 1; column >= 0; --column) {
        if (const auto slip = kaprekar::slipIn(step, column, written->digits[column])) {
            descent.slip = {wordFor(*slip), *written, column};
            return nullptr;
        }
    }

    const bool repeats = step.difference == descent.path.last();
    descent.path << step.difference;
    descent.stage = repeats ? Descent::Stage::Done : Descent::Stage::Arrange;
    if (repeats)
        descent.finished << descent.path.first();
    if (descent.finished.size() > Descent::numbersKept)
        descent.finished = descent.finished.last(Descent::numbersKept);
    return nullptr;
}

} // namespace classroom
