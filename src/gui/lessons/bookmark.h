#pragma once

#include <QString>

#include <optional>

namespace gui {

/// Where teaching stopped, kept in the settings. A lesson that was taught to its end leaves none.
struct Bookmark
{
    QString lesson;
    QString title;
    int page = 0;

    static std::optional<Bookmark> load();
    /// Returns the bookmark only once for each time that it was stored.
    static std::optional<Bookmark> takeOffer();
    static void remove();
    void store() const;
};

} // namespace gui
