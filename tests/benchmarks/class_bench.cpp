// A class in the real window at 1920x1080, under a load from a second process. It reports the time
// from an action to its confirmed state beside a bare append and sync, the wall's frames, and the
// memory over an hour's worth of actions. Usage: bench_class [SECONDS]

#include "benchmarks/measure.h"
#include "gui/classroom/teacher.h"
#include "gui/look/scenes.h"
#include "helpers/memory.h"
#include "helpers/screens.h"
#include "support/file_writing.h"

#include <QProcess>

#include <random>
#include <thread>

using namespace std::chrono_literals;
using helpers::Browser;

namespace {

void report(const QString &name, std::vector<double> times)
{
    std::ranges::sort(times);
    std::printf("%-44s median %7.2f ms   99%% %7.2f ms   worst %7.2f ms   of %zu\n",
                qPrintable(name), times[times.size() / 2], times[times.size() * 99 / 100],
                times.back(), times.size());
    std::fflush(stdout);
}

/// Keeps a long poll open, as a page does, and acts on a second connection.
class Pupil : public QObject
{
public:
    Pupil(quint16 port, const QString &code, int number, std::vector<double> &times)
        : m_actions(port), m_polls(port), m_random(number)
    {
        m_actions.join(QString("Pupil %1").arg(number), {{"code", code}});
        m_polls.token = m_actions.token;
        connect(&m_polls.socket(), &QTcpSocket::readyRead, this, [this] {
            if (const auto answer = m_polls.take()) {
                m_activity = answer->activity();
                m_polls.send("GET",
                             "/api/state?after="
                                 + QByteArray::number(answer->json().value("version").toInteger()));
            }
        });
        connect(&m_actions.socket(), &QTcpSocket::readyRead, this, [this, &times] {
            if (const auto answer = m_actions.take()) {
                if (answer->status == 200)
                    times.push_back(static_cast<double>(m_sinceSent.nsecsElapsed()) / 1e6);
                m_sinceSent.invalidate();
            }
        });
        m_polls.send("GET", "/api/state");
        m_pace.callOnTimeout(this, &Pupil::act);
        m_pace.setTimerType(Qt::PreciseTimer);
    }

    void start(std::chrono::milliseconds interval)
    {
        QTimer::singleShot(std::chrono::milliseconds(m_random() % interval.count()),
                           Qt::PreciseTimer, this, [this, interval] { m_pace.start(interval); });
    }

private:
    void act()
    {
        const QJsonValue game = m_activity.value("game");
        if (m_sinceSent.isValid() || (game.isObject() && game["turn"] != m_activity.value("seat")))
            return;
        m_sinceSent.start();
        // The smallest disc goes round and round, so no move is refused.
        if (!game.isObject())
            return m_actions.sendAction(
                Browser::moveAction(QString("ABCA").mid(m_actions.seq % 3, 2)));
        const QString point =
            QChar('a' + static_cast<int>(m_random() % 15)) + QString::number(1 + m_random() % 15);
        m_actions.sendAction(
            {{"type", "PUTSTEP"}, {"revision", game["revision"]}, {"point", point}});
    }

    Browser m_actions;
    Browser m_polls;
    std::mt19937 m_random;
    QJsonObject m_activity;
    QElapsedTimer m_sinceSent;
    QTimer m_pace;
};

/// The arguments are the port, the code, and the numbers of pupils, milliseconds and seconds.
int runLoad(const QStringList &arguments)
{
    std::vector<double> times;
    std::deque<Pupil> pupils;
    for (int number = 1; number <= arguments[2].toInt(); ++number)
        pupils.emplace_back(arguments[0].toUShort(), arguments[1], number, times);
    for (Pupil &pupil : pupils)
        pupil.start(std::chrono::milliseconds(arguments[3].toInt()));
    QTimer::singleShot(std::chrono::seconds(arguments[4].toInt()), &QCoreApplication::quit);
    QCoreApplication::exec();
    report("  action to confirmed state", times);
    return 0;
}

class Bench : public helpers::GuiTest
{
public:
    void measure(const QString &task, int pupils, std::chrono::milliseconds interval, int seconds)
    {
        std::printf("%s, %d pupils, each acting every %d ms\n", qPrintable(task), pupils,
                    static_cast<int>(interval.count()));
        startAfresh();
        measureDisk();
        helpers::Set set(path(), helpers::screenNamed("1920x1080"));
        helpers::Teacher teacher(set.window(), 0);
        teacher.start(task);
        m_frames.clear();
        m_frames.reserve(100'000);
        set.window().installEventFilter(this);
        QTimer memory;
        if (interval < 1s)
            memory.callOnTimeout([&teacher] { reportMemory(teacher.session.roster()); });
        memory.start(seconds * 1s / 7);

        QProcess load;
        QEventLoop loop;
        connect(&load, &QProcess::finished, &loop, &QEventLoop::quit);
        load.setProcessChannelMode(QProcess::ForwardedChannels);
        const classroom::Host &host = teacher.session.host();
        load.start(QCoreApplication::applicationFilePath(),
                   {"--load", QString::number(host.server().endpoint().port), host.code(),
                    QString::number(pupils), QString::number(interval.count()),
                    QString::number(seconds)});
        loop.exec();
        report("  a frame of the wall", m_frames);
        std::vector<double> times(100);
        std::ranges::generate(times, [&] {
            return benchmark::milliseconds([&] {
                emit teacher.session.changed();
                set.window().repaint();
            });
        });
        report("  the whole window, worked out and painted", times);
    }

protected:
    bool eventFilter(QObject *window, QEvent *event) override
    {
        if (event->type() == QEvent::UpdateRequest)
            m_frames.push_back(benchmark::milliseconds([&] { window->event(event); }));
        return event->type() == QEvent::UpdateRequest;
    }

private:
    void measureDisk() const
    {
        const QByteArray line = QByteArray(90, 'x') + '\n';
        if (support::writeFile(path("bare"), line))
            qFatal("the disk is full");
        std::vector<double> times(500);
        for (double &time : times) {
            std::this_thread::sleep_for(5ms);
            time = benchmark::milliseconds([&] {
                if (support::appendAndSync(path("bare"), line))
                    qFatal("the disk is full");
            });
        }
        report("  bare append and sync", times);
    }

    static void reportMemory(const classroom::Roster &roster)
    {
        qint64 actions = 0;
        for (const classroom::PupilId pupil : roster.ids())
            actions += roster[pupil].seq;
        std::printf("  after %7lld actions the heap has %lld KiB\n", actions,
                    helpers::heapBytes().value_or(0) >> 10);
        std::fflush(stdout);
    }

    std::vector<double> m_frames;
};

} // namespace

int main(int argc, char *argv[])
{
    if (argc == 7 && qstrcmp(argv[1], "--load") == 0) {
        const QCoreApplication application(argc, argv);
        return runLoad(QCoreApplication::arguments().mid(2));
    }
    const auto application = helpers::applicationWithScreens(argc, argv);
    const int seconds = QCoreApplication::arguments().value(1, "30").toInt();
    Bench bench;
    for (const char *task : {"hanoi discs=5", "arena break=0"}) {
        for (const int pupils : {60, 200})
            bench.measure(task, pupils, 1s, seconds);
    }
    // At twenty times the pace, which the rate limit still allows, an hour takes 180 s.
    bench.measure("hanoi discs=5", 60, 50ms, 7 * seconds);
}
