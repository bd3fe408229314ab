#pragma once

#include "gui/common/text.h"
#include "gui/common/view_setup.h"

#include <vector>

namespace gui {

/// A way through any of the views that needs nothing but a clicker's two keys.
struct Lesson
{
    struct Part
    {
        /// What the class is asked or told when the part begins, if anything.
        LazyText cue;
        ViewSetup setup;
        /// The part is one picture, with none of its view's steps.
        bool isStill = false;
    };

    LazyText title;
    std::vector<Part> parts;
};

} // namespace gui
