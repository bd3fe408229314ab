#pragma once

#include "gui/common/theme.h"

#include <QIcon>

namespace gui {

enum class Glyph : std::uint8_t {
    Logo,
    Hanoi,
    Kaprekar,
    Gobang,
    Play,
    Pause,
    Back,
    Forward,
    ToStart,
    ToEnd,
    Undo,
    Redo,
    Plus,
    Minus,
    Down,
    Tick,
    Close,
    Flag,
    Hint,
    Dice,
    Keypad,
    Erase,
    Bell,
    Info,
    Warning,
};

/// An icon that is drawn afresh at every size.
QIcon icon(Glyph glyph, const QColor &ink = theme().text);

} // namespace gui
