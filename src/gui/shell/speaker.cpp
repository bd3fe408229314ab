#include "gui/shell/speaker.h"

#include "gui/common/sounds.h"

#include <QResource>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <mmsystem.h>
#elif defined(Q_OS_LINUX)
#include <QLibrary>

#include <pulse/simple.h>
#include <semaphore>
#include <thread>
#endif

namespace gui {
namespace {

const char *nameOfSound(Sound sound)
{
    switch (sound) {
    case Sound::Stone: return "stone";
    case Sound::Disc: return "disc";
    case Sound::Refusal: return "refusal";
    case Sound::Turn: return "turn";
    case Sound::LowTime: return "low-time";
    case Sound::Win: break;
    }
    return "win";
}

#ifdef Q_OS_WIN

void playWave(QByteArrayView wave)
{
    PlaySoundA(wave.data(), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
}

#elif defined(Q_OS_LINUX)

/// scripts/make_sounds.py writes every sound in this form.
constexpr qsizetype waveHeaderSize = 44;
constexpr pa_sample_spec waveFormat{PA_SAMPLE_S16LE, 22050, 1};
constexpr std::uint32_t serversChoice = std::numeric_limits<std::uint32_t>::max();
/// This asks for a tenth of a second of buffer, where the server would take two seconds.
constexpr pa_buffer_attr shortBuffer{serversChoice, 4410, serversChoice, serversChoice,
                                     serversChoice};

template <typename Function>
Function *pulseFunction(const char *name)
{
    return reinterpret_cast<Function *>(QLibrary::resolve("pulse-simple", 0, name));
}

/// PulseAudio is loaded only now, since linking it would add a dozen libraries to every start.
void playWave(QByteArrayView wave)
{
    static auto *const open = pulseFunction<decltype(pa_simple_new)>("pa_simple_new");
    static auto *const write = pulseFunction<decltype(pa_simple_write)>("pa_simple_write");
    static auto *const drain = pulseFunction<decltype(pa_simple_drain)>("pa_simple_drain");
    static auto *const close = pulseFunction<decltype(pa_simple_free)>("pa_simple_free");
    static std::counting_semaphore voices(4);
    if (!open || !voices.try_acquire())
        return;
    // The thread is never waited for, so a sound server that hangs cannot hold up quitting.
    std::thread([samples = wave.sliced(waveHeaderSize)] {
        if (pa_simple *stream = open(nullptr, "Trivium", PA_STREAM_PLAYBACK, nullptr, "Effects",
                                     &waveFormat, nullptr, &shortBuffer, nullptr)) {
            write(stream, samples.data(), samples.size(), nullptr);
            drain(stream, nullptr);
            close(stream);
        }
        voices.release();
    }).detach();
}

#else

void playWave(QByteArrayView) {}

#endif

} // namespace

Speaker::Speaker()
{
    connect(&Sounds::instance(), &Sounds::played, this, [](Sound sound) {
        // The sounds are stored uncompressed, so their bytes last as long as the program.
        const QResource wave(QString(":/sounds/%1.wav").arg(nameOfSound(sound)));
        playWave({wave.data(), wave.size()});
    });
}

} // namespace gui
