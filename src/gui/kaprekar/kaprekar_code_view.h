#pragma once

#include "gui/code/coding_view.h"
#include "kaprekar/setups.h"

namespace gui {

class FillProgramView;

/// The black hole for those who write the program themselves.
class KaprekarCodeView : public CodingView
{
    Q_OBJECT

public:
    /// With no folder for the draft, it has no part that runs a program.
    explicit KaprekarCodeView(QWidget *parent = nullptr, const QString &draftFolder = {});

    void open(const kaprekar::CodeSetup &setup);
    std::optional<ViewSetup> currentSetup() const override;

signals:
    /// The user wants to see this input worked out.
    void numberChosen(const kaprekar::Number &number);

private:
    FillProgramView *m_filling;
};

} // namespace gui
