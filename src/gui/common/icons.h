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
    Up,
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
    Present,
    Menu,
    Options,
    Blank,
    BlackStone,
    WhiteStone,
};

/// An icon that is drawn afresh at every size, and in the scheme of the moment.
QIcon icon(Glyph glyph, Theme::Ink ink = &Theme::text);

} // namespace gui
