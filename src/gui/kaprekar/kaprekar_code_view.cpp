#include "gui/kaprekar/kaprekar_code_view.h"

#include "gui/kaprekar/fill_program_view.h"

using kaprekar::CodeSetup;

namespace gui {

KaprekarCodeView::KaprekarCodeView(QWidget *parent, const QString &draftFolder)
    : CodingView(parent), m_filling(new FillProgramView)
{
    addPart(m_filling, "fillIn", [] { return tr("Fill in the program"); });
    addCommonParts({judge::Task::ThreeDigits, judge::Task::FourDigits}, draftFolder);
    if (!writing())
        return;
    connect(writing(), &WriteView::caseChosen, this,
            [this](judge::Task task, const judge::Case &chosen) {
                emit numberChosen(kaprekar::Number::fromValue(
                    chosen.input, task == judge::Task::ThreeDigits ? 3 : 4));
            });
}

void KaprekarCodeView::open(const CodeSetup &setup)
{
    if (setup.part == CodeSetup::Part::FillIn) {
        m_filling->model().open(setup);
        showPart(*m_filling);
    } else {
        examples().choose({setup.digits == 3 ? judge::Task::ThreeDigits : judge::Task::FourDigits,
                           static_cast<judge::Language>(setup.language)});
        showPart(examples());
    }
}

std::optional<ViewSetup> KaprekarCodeView::currentSetup() const
{
    if (&part() == m_filling)
        return m_filling->model().currentSetup();
    if (&part() != &examples())
        return std::nullopt;
    const ExamplesView::Choice &choice = examples().choice();
    return CodeSetup{.part = CodeSetup::Part::Examples,
                     .digits = choice.task == judge::Task::ThreeDigits ? 3 : 4,
                     .language = static_cast<CodeSetup::Language>(choice.language)};
}

} // namespace gui
