#pragma once

#include "gobang/play/study.h"
#include "gui/common/view.h"

namespace Ui {
class BoardTools;
}

namespace gui {

/// The controls for setting up a position and for marking points. They decide what a tap on the
/// board does then.
class BoardTools : public View
{
    Q_OBJECT

public:
    explicit BoardTools(QWidget *parent = nullptr);
    ~BoardTools() override;

    /// This must be called before it is shown.
    void attach(play::Study &study);
    bool isInUse() const { return m_study->isSettingUp() || m_study->isMarking(); }
    /// These require that it is in use.
    void use(gobang::Point point);
    std::optional<gobang::Colour> stone() const;

signals:
    void stoneChanged();

protected:
    void retranslate() override;

private:
    void refresh();
    records::Mark markFor(gobang::Point point) const;

    std::unique_ptr<Ui::BoardTools> m_ui;
    play::Study *m_study = nullptr;
};

} // namespace gui
