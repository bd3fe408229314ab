#pragma once

#include "gui/code/blanks.h"

#include <QPointer>
#include <QWidget>

class QPushButton;

namespace gui {

class Stage;

/// A button for each choice of the selected blank.
class ChoiceRow : public QWidget
{
    Q_OBJECT

public:
    explicit ChoiceRow(QWidget *parent = nullptr);

    void attach(Blanks &blanks, const Stage &stage);

private:
    void refresh();

    QPointer<Blanks> m_blanks;
    const Stage *m_stage = nullptr;
    QList<QPushButton *> m_buttons;
};

} // namespace gui
