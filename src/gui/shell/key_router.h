#pragma once

#include "gui/common/direction.h"

#include <QObject>

class QAbstractButton;
class QKeyEvent;

namespace gui {

class TabArea;

/// Sends keys where the user means them, whichever control was clicked last: letters to the tower
/// or the board, and a clicker's arrows to the next step.
class KeyRouter : public QObject
{
    Q_OBJECT

public:
    enum class Arrows : std::uint8_t {
        Usual,
        /// They step, except in a text field and on a board that awaits this user's move.
        Step,
        AlwaysStep,
    };

    explicit KeyRouter(TabArea &tabs);

    void setArrows(Arrows arrows) { m_arrows = arrows; }

signals:
    void stepAsked(gui::Direction direction);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool stepByArrow(const QWidget &receiver, const QKeyEvent &key);
    bool forwardTyping(const QWidget &receiver, QKeyEvent &key);
    void returnFocusAfter(QAbstractButton &button, bool isByPointer);

    TabArea &m_tabs;
    Arrows m_arrows = Arrows::Usual;
};

} // namespace gui
