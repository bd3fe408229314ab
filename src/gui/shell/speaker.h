#pragma once

#include <QObject>

namespace gui {

/// Makes the sounds that views ask for audible, for as long as it lives. It opens the sound system
/// only to play, and stays silent where there is none.
class Speaker : public QObject
{
public:
    Speaker();
};

} // namespace gui
