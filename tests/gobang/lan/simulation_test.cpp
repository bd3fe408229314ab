#include "gobang/lan/simulation.h"

#include <QTest>

using simulation::Bug;
using simulation::World;

class SimulationTest : public QObject
{
    Q_OBJECT

private slots:
    /// TRIVIUM_SEEDS says how many seeds to run, and TRIVIUM_FIRST_SEED from where.
    void everyoneEndsWithTheSameGame()
    {
        const int first = qEnvironmentVariableIntValue("TRIVIUM_FIRST_SEED");
        const int count = qEnvironmentVariableIsSet("TRIVIUM_SEEDS")
                              ? qEnvironmentVariableIntValue("TRIVIUM_SEEDS")
                              : 300;
        qint64 moves = 0;
        for (int seed = first; seed < first + count; ++seed) {
            World world(seed, Bug::None);
            const auto failure = world.run();
            QVERIFY2(!failure,
                     qPrintable(QString("seed %1: %2").arg(seed).arg(failure.value_or(""))));
            moves += world.movesConfirmed();
        }
        qInfo("%d seeds, %lld moves", count, moves);
        QVERIFY(moves > 10 * count);
    }

    void plantedBugsAreCaught()
    {
        for (const Bug bug : {Bug::HostSavesLate, Bug::GuestForgetsToken, Bug::StateGetsLost}) {
            int caught = 0;
            for (int seed = 0; seed < 30; ++seed)
                caught += World(seed, bug).run() ? 1 : 0;
            qInfo("bug %d was caught by %d of 30 seeds", static_cast<int>(bug), caught);
            QVERIFY(caught > 0);
        }
    }
};

QTEST_GUILESS_MAIN(SimulationTest)
#include "simulation_test.moc"
