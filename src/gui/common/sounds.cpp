#include "gui/common/sounds.h"

#include "support/settings.h"

namespace gui {
namespace {

constexpr auto mutedKey = "sound/muted";

} // namespace

Sounds &Sounds::instance()
{
    static Sounds sounds;
    return sounds;
}

void Sounds::play(Sound sound)
{
    if (!isMuted())
        emit instance().played(sound);
}

bool Sounds::isMuted()
{
    return support::setting(mutedKey).toBool();
}

void Sounds::setMuted(bool muted)
{
    support::storeSetting(mutedKey, muted);
    emit instance().mutedChanged();
}

} // namespace gui
