#pragma once

#include "gui/common/theme.h"

#include <QIcon>

namespace gui {

/// The one-colour drawings in resources/art/icons.
enum class Glyph : std::uint8_t {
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
    Restart,
    Plus,
    Minus,
    Up,
    Down,
    Tick,
    Close,
    Hint,
    Dice,
    Keypad,
    Erase,
    Bell,
    Info,
    Warning,
    Present,
    Lessons,
    Class,
    QrCode,
    Menu,
    Options,
    Blank,
    SoundOn,
    SoundOff,
    Trash,
    Pen,
    Wipe,
    Timer,
    Pages,
    Picture,
    Person,
    Triangle,
    Square,
    Circle,
    Lock,
};

/// An icon that is drawn afresh at every size, and in the scheme of the moment.
QIcon icon(Glyph glyph, Theme::Ink ink = &Theme::text);

/// A drawing in its own colours. `name` is its path in resources/, as in "art/faces/owl".
QIcon drawing(const QString &name);

} // namespace gui
