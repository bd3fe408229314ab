#include "gui/lessons/bookmark.h"

#include "lessons/lesson.h"
#include "support/settings.h"

namespace gui {
namespace {

constexpr auto lessonKey = "bookmark/lesson";
constexpr auto titleKey = "bookmark/title";
constexpr auto pageKey = "bookmark/page";
constexpr auto offerKey = "bookmark/isNew";

} // namespace

std::optional<Bookmark> Bookmark::load()
{
    const Bookmark stored{support::setting(lessonKey).toString(),
                          support::setting(titleKey).toString(),
                          support::numberSetting(pageKey, 0, 0, lessons::maxPages)};
    return stored.page > 0 ? std::optional(stored) : std::nullopt;
}

std::optional<Bookmark> Bookmark::takeOffer()
{
    if (!support::setting(offerKey).toBool())
        return std::nullopt;
    support::storeSetting(offerKey, false);
    return load();
}

void Bookmark::remove()
{
    Bookmark().store();
}

void Bookmark::store() const
{
    support::storeSettings(
        {{lessonKey, lesson}, {titleKey, title}, {pageKey, page}, {offerKey, page > 0}});
}

} // namespace gui
