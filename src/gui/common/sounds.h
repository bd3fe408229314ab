#pragma once

#include <QObject>

namespace gui {

enum class Sound : std::uint8_t { Stone, Disc, Refusal, Turn, LowTime, Win };

/// Where views ask for a sound. Nothing is heard unless a Speaker listens, so tests are silent.
class Sounds : public QObject
{
    Q_OBJECT

public:
    static Sounds &instance();

    static void play(Sound sound);
    static bool isMuted();
    /// This is kept as the user's preference.
    static void setMuted(bool muted);

signals:
    void played(gui::Sound sound);
    void mutedChanged();

private:
    Sounds() = default;
};

} // namespace gui
