#include "gui/code/choice_row.h"

#include "gui/common/stage.h"
#include "gui/common/theme.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace gui {

ChoiceRow::ChoiceRow(QWidget *parent) : QWidget(parent)
{
    (new QHBoxLayout(this))->setContentsMargins({});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ChoiceRow::attach(Blanks &blanks, const Stage &stage)
{
    m_blanks = &blanks;
    m_stage = &stage;
    connect(&blanks, &Blanks::changed, this, &ChoiceRow::refresh);
    connect(&stage, &Stage::rescaled, this, &ChoiceRow::refresh);
    refresh();
}

void ChoiceRow::refresh()
{
    const QStringList choices = m_blanks->choicesOf(m_blanks->selected());
    for (auto index = static_cast<int>(m_buttons.size()); index < choices.size(); ++index) {
        m_buttons << new QPushButton(this);
        m_buttons.last()->setCheckable(true);
        // The style would otherwise replace the font when the button is first shown.
        m_buttons.last()->ensurePolished();
        layout()->addWidget(m_buttons.last());
        connect(m_buttons.last(), &QPushButton::clicked, this,
                [this, index] { m_blanks->choose(index); });
    }
    for (int index = 0; QPushButton * button : std::as_const(m_buttons)) {
        if (index >= choices.size() && button->hasFocus())
            m_buttons.first()->setFocus();
        button->setVisible(index < choices.size());
        button->setText(choices.value(index));
        button->setChecked(m_blanks->filling()[m_blanks->selected()] == index++);
        button->setFont(codeFont(m_stage->textSize(), QFont::Bold));
        button->setMinimumHeight(std::max(theme().touchSize, m_stage->textSize() * 5 / 2));
    }
}

} // namespace gui
