#include "gui/worksheets/black_hole_sheet.h"

#include "gui/common/painting.h"
#include "support/text.h"

using namespace kaprekar;
using support::textOf;

namespace gui {
namespace {

constexpr qreal lineHeight = 36;

/// Draws "___ − ___ = ___", with the step's numbers if there is one.
void drawSubtraction(QPainter &painter, const QRectF &line, const std::optional<Step> &step,
                     const QColor &ink)
{
    constexpr qreal sign = 30;
    QRectF cell(line.topLeft(), QSizeF((line.width() - 2 * sign) / 3, line.height() - 4));
    for (const auto &[part, after] :
         {std::pair(&Step::high, "−"), {&Step::low, "="}, {&Step::difference, ""}}) {
        painter.fillRect(QRectF(cell.bottomLeft(), QSizeF(cell.width(), 0.8)),
                         lightTheme().outline);
        if (step)
            drawLabel(painter, cell, textOf(*step.*part), codeFont(21), ink);
        drawLabel(painter, {cell.topRight(), QSizeF(sign, cell.height())}, after, codeFont(21),
                  lightTheme().text);
        cell.translate(cell.width() + sign, 0);
    }
}

} // namespace

BlackHoleSheet::BlackHoleSheet(const lessons::WorksheetSetup &setup, support::Language language)
    : Worksheet(setup, language),
      m_exercises(
          drawExercises(static_cast<int>(setup.kind), setup.steps, setup.exercises, setup.seed))
{
    for (const Exercise &exercise : m_exercises) {
        if (exercise.kind == Exercise::Kind::Follow)
            m_lines = std::max(m_lines, trace(exercise.number).stepCount() + 1);
    }
    std::ranges::stable_sort(m_exercises, {}, &Exercise::kind);
}

QSizeF BlackHoleSheet::exerciseSize(int index) const
{
    const int lines = m_exercises[index].kind == Exercise::Kind::Follow ? m_lines : 2;
    return {(bodyWidth - gap) / 2, frameHeight + lines * lineHeight};
}

QString BlackHoleSheet::title() const
{
    return words(QT_TRANSLATE_NOOP("gui::Worksheet", "The digit black hole"));
}

QString BlackHoleSheet::instructions() const
{
    return words(QT_TRANSLATE_NOOP(
        "gui::Worksheet",
        "Arrange the digits into the largest and the smallest number, and subtract. Do the same "
        "with each result, keeping any zero in front. Where do you end up?"));
}

QString BlackHoleSheet::task(int index) const
{
    const Exercise &exercise = m_exercises[index];
    switch (exercise.kind) {
    case Exercise::Kind::FindSlip:
        return words(QT_TRANSLATE_NOOP("gui::Worksheet", "Find the slip, and put it right."));
    case Exercise::Kind::Backwards:
        return words(QT_TRANSLATE_NOOP("gui::Worksheet", "Find digits whose first step gives %1."))
            .arg(textOf(stepFrom(exercise.number).difference));
    case Exercise::Kind::Follow: break;
    }
    return words(QT_TRANSLATE_NOOP("gui::Worksheet", "Start with %1. Stop when a result repeats."))
        .arg(textOf(exercise.number));
}

void BlackHoleSheet::paintBody(QPainter &painter, const QRectF &body, int index, bool isKey) const
{
    const Exercise &exercise = m_exercises[index];
    const Step first = stepFrom(exercise.number);
    QRectF line(body.topLeft(), QSizeF(body.width(), lineHeight));
    if (exercise.kind == Exercise::Kind::Follow) {
        const std::vector<Number> path = trace(exercise.number).path;
        for (int row = 0; row < m_lines; ++row, line.translate(0, lineHeight))
            drawSubtraction(painter, line,
                            isKey && row < std::ssize(path) ? std::optional(stepFrom(path[row]))
                                                            : std::nullopt,
                            lightTheme().accent);
        return;
    }
    const QRectF second = line.translated(0, lineHeight);
    if (exercise.kind == Exercise::Kind::FindSlip) {
        drawSubtraction(painter, line, Step{first.high, first.low, differenceWithSlip(first), {}},
                        lightTheme().text);
        drawSubtraction(painter, second, isKey ? std::optional(first) : std::nullopt,
                        lightTheme().accent);
        return;
    }
    drawSubtraction(painter, line, isKey ? std::optional(first) : std::nullopt,
                    lightTheme().accent);
    drawLabel(painter, second,
              isKey ? words(QT_TRANSLATE_NOOP("gui::Worksheet", "This is one of several answers."))
                    : words(QT_TRANSLATE_NOOP("gui::Worksheet", "Is there more than one answer?")),
              textFont(15), lightTheme().mutedText);
}

} // namespace gui
