#pragma once

#include "gui/common/stage.h"
#include "gui/gobang/status_card.h"

class QVBoxLayout;

namespace gui {

class SidePanel;

/// A stage whose board is as tall as it is, between two columns of cards. The right one starts with
/// the caption and the banner. Where both do not fit, the left one folds in under the right.
class BoardStage : public Stage
{
    Q_OBJECT

public:
    /// A form lists these as the stage's children, in no layout.
    struct Parts
    {
        QWidget *board = nullptr;
        QWidget *left = nullptr;
        QWidget *right = nullptr; ///< It may be null.
        /// These stay in sight at the bottom right, even while the cards scroll.
        QWidget *controls = nullptr;
        /// These stay at the bottom left, or above the others once folded. They may be null.
        QWidget *leftControls = nullptr;
    };

    explicit BoardStage(QWidget *parent = nullptr);

    /// To be called once, before the stage is shown.
    void adopt(const Parts &parts);
    /// Puts a stone beside the caption.
    void setTurn(std::optional<gobang::Colour> stone, StatusCard::Emphasis emphasis);
    /// A screen reader has the caption even while its card is left out.
    void setShowsStatus(bool showsStatus);

    bool isFolded() const { return m_isFolded; }
    int textSize() const override { return m_textSize; }
    QSize minimumSizeHint() const override;

protected:
    void arrange() override;
    void showWords() override;
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    int leastColumnWidth() const;
    void fold(bool isFolded);

    Parts m_parts;
    SidePanel *m_leftPanel;
    SidePanel *m_rightPanel;
    QVBoxLayout *m_leftColumn;
    QVBoxLayout *m_rightColumn;
    StatusCard *m_status;
    bool m_isFolded = false;
    bool m_showsStatus = true;
    int m_textSize;
};

} // namespace gui
