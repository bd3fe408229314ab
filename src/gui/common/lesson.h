#pragma once

#include "gui/common/direction.h"
#include "gui/common/text.h"

#include <vector>

namespace gui {

/// A way through one tab's views that needs nothing but a clicker's two keys.
struct Lesson
{
    struct Part
    {
        /// What the class is asked or told when the part begins.
        LazyText prompt;
        /// Opens a view and sets it up.
        std::function<void()> begin;
        /// Returns false where the part has no more steps that way. Empty, it is the view's own.
        std::function<bool(Direction)> step{};
    };

    LazyText title;
    std::vector<Part> parts;
};

/// For a part that is one picture.
inline bool noSteps(Direction)
{
    return false;
}

} // namespace gui
