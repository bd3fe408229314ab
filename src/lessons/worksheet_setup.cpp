#include "lessons/worksheet_setup.h"

#include "kaprekar/exercises.h"

#include <QRegularExpression>

namespace lessons {

QString WorksheetSetup::sheetNumber() const
{
    const bool isHanoi = kind == Kind::Hanoi;
    return QString::asprintf("%d%d%02d %04d", static_cast<int>(kind), isHanoi ? 0 : steps,
                             isHanoi ? 0 : exercises, seed);
}

std::optional<WorksheetSetup> WorksheetSetup::fromSheetNumber(const QString &typed)
{
    static const QRegularExpression form(R"(^(?|(1)(0)(00)|([34])(\d)(?!00)(\d\d))[ -]?(\d{4})$)");
    const auto match = form.match(typed.normalized(QString::NormalizationForm_KC).simplified());
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&match](int index) { return match.captured(index).toInt(); };
    const WorksheetSetup setup{static_cast<Kind>(part(1)), part(2), part(3), part(4)};
    if (setup.kind == Kind::Hanoi)
        return WorksheetSetup{.kind = Kind::Hanoi, .seed = setup.seed};
    const bool exists =
        setup.steps <= kaprekar::maxSteps(part(1))
        && std::ssize(kaprekar::drawExercises(part(1), setup.steps, setup.exercises, setup.seed))
               == setup.exercises;
    return exists ? std::optional(setup) : std::nullopt;
}

} // namespace lessons
