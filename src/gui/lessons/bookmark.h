#pragma once

#include "lessons/run.h"

namespace gui {

/// Where teaching stopped, kept in the settings. A lesson that was taught to its end leaves none.
struct Bookmark
{
    QString lesson{};
    QString title{};
    int page = 0;
    int steps = 0;
    /// These are Setups as text: the page's own, and what the class has made of it.
    QString origin{};
    QString work{};

    static Bookmark of(const QString &id, const lessons::Run &run);
    static std::optional<Bookmark> load();
    /// Returns the bookmark only once after each time that its lesson was taught.
    static std::optional<Bookmark> takeOffer();
    void store() const;

    /// The lesson may have been edited since, and then its page starts afresh.
    lessons::Place placeIn(const lessons::Lesson &marked) const;

    bool operator==(const Bookmark &) const = default;
};

} // namespace gui
