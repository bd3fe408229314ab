#include "gui/lessons/bookmark.h"

#include "lessons/fields.h"
#include "support/settings.h"

namespace gui {
namespace {

constexpr auto lessonKey = "bookmark/lesson";
constexpr auto titleKey = "bookmark/title";
constexpr auto pageKey = "bookmark/page";
constexpr auto stepsKey = "bookmark/steps";
constexpr auto originKey = "bookmark/origin";
constexpr auto workKey = "bookmark/work";
constexpr auto offerKey = "bookmark/isNew";

QString textFor(const std::optional<lessons::Setup> &setup)
{
    return setup ? lessons::toText(*setup) : QString();
}

} // namespace

Bookmark Bookmark::of(const QString &id, const lessons::Run &run)
{
    const lessons::Place place = run.place();
    if (place.page == 0)
        return {};
    return {id,          run.lesson().title,        place.page,
            place.steps, textFor(run.page().setup), textFor(place.work)};
}

std::optional<Bookmark> Bookmark::load()
{
    const auto text = [](const char *key) { return support::setting(key).toString(); };
    const Bookmark stored{text(lessonKey),
                          text(titleKey),
                          support::numberSetting(pageKey, 0, 0, lessons::maxPages),
                          support::numberSetting(stepsKey, 0, 0, lessons::maxSteps),
                          text(originKey),
                          text(workKey)};
    return stored.page > 0 ? std::optional(stored) : std::nullopt;
}

std::optional<Bookmark> Bookmark::takeOffer()
{
    if (!support::setting(offerKey).toBool())
        return std::nullopt;
    support::storeSetting(offerKey, false);
    return load();
}

void Bookmark::store() const
{
    if (*this == load().value_or(Bookmark()) && support::setting(offerKey).toBool() == (page > 0))
        return;
    support::storeSettings({{lessonKey, lesson},
                            {titleKey, title},
                            {pageKey, page},
                            {stepsKey, steps},
                            {originKey, origin},
                            {workKey, work},
                            {offerKey, page > 0}});
}

lessons::Place Bookmark::placeIn(const lessons::Lesson &marked) const
{
    const QList<lessons::Page> pages = marked.shownPages();
    if (page >= pages.size())
        return {};
    if (textFor(pages[page].setup) != origin)
        return {page};
    try {
        return {page, steps,
                work.isEmpty() ? std::nullopt : std::optional(lessons::parseSetup(work))};
    } catch (const lessons::Fault &) {
        return {page};
    }
}

} // namespace gui
