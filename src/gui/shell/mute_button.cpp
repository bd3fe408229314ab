#include "gui/shell/mute_button.h"

#include "gui/common/icons.h"
#include "gui/common/sounds.h"

#include <QEvent>

namespace gui {

MuteButton::MuteButton(QWidget *parent) : QPushButton(parent)
{
    setObjectName("mute");
    connect(this, &QPushButton::clicked, this, [] { Sounds::setMuted(!Sounds::isMuted()); });
    connect(&Sounds::instance(), &Sounds::mutedChanged, this, &MuteButton::refresh);
    refresh();
}

void MuteButton::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QPushButton::changeEvent(event);
}

void MuteButton::refresh()
{
    const bool isMuted = Sounds::isMuted();
    setIcon(gui::icon(isMuted ? Glyph::SoundOff : Glyph::SoundOn, &Theme::accent));
    setToolTip(isMuted ? tr("Turn the sounds on") : tr("Mute the sounds"));
    setAccessibleName(toolTip());
}

} // namespace gui
