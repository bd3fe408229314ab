#include "gobang/play/progress.h"
#include "helpers/archive.h"
#include "helpers/full_disk.h"
#include "helpers/reference_data.h"

#include <QSignalSpy>

using namespace helpers;
using play::Profile;
using play::Progress;
using play::Victory;

class ProgressTest : public ArchiveTest
{
    Q_OBJECT

private:
    QDir folder() const { return archive().folder(); }
    QString file() const { return folder().filePath("progress.json"); }
    static QByteArray sample() { return contentOf(TRIVIUM_SAMPLES "/v1-progress.json"); }

    void store(const QByteArray &bytes) const
    {
        QVERIFY(folder().mkpath(".") && !support::writeFile(file(), bytes));
    }

    static void finish(Progress &progress, const std::string &screen)
    {
        progress.change([&](Profile &profile) { profile.screens.insert(screen); });
    }

private slots:
    void init() { startAfresh(); }

    void versionOneOpensWhole_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("as written") << sample();
        QTest::newRow("from Notepad") << "\xef\xbb\xbf" + sample().replace("\n", "\r\n");
    }

    void versionOneOpensWhole()
    {
        QFETCH(const QByteArray, bytes);
        store(bytes);
        const std::vector<Profile> expected{
            {.puzzles = {1, -1, 1, {}, {{"0255a550", 6}}}},
            {"second",
             "乙",
             {{1, {{2, 1}, Victory::Alone}}, {2, {{1, 3}, Victory::WithHelp}}},
             {"centre", "names"},
             {3, 2, 9, {"0255a550", "0489bf13"}}}};
        Progress progress(folder());
        QVERIFY(progress.profiles() == expected);
        QCOMPARE(progress.current().nextOpponent(), 3);

        progress.choose("first");
        const Progress reread(folder());
        QVERIFY(reread.profiles() == expected);
        QCOMPARE(reread.current().id, "first");
    }

    void oneLearnerNeedsNoName()
    {
        Progress progress(folder());
        QVERIFY(!QFile::exists(file()));
        finish(progress, "centre");
        // No destructor has run, as after a kill.
        QVERIFY(Progress(folder()).current().screens.contains("centre"));
        progress.removeCurrent();
        QCOMPARE(progress.profiles().size(), 1U);
    }

    void learnersAreKeptApart()
    {
        Progress progress(folder());
        finish(progress, "centre");
        QVERIFY(progress.add("  甲 "));
        QVERIFY(progress.current().screens.empty());
        QVERIFY(!progress.add("甲") && !progress.add(" ") && !progress.renameCurrent("Learner 1"));
        progress.removeCurrent();
        QVERIFY(progress.current().screens.contains("centre"));
    }

    void twoWindowsKeepEachOthersChanges()
    {
        Progress one(folder());
        Progress other(folder());
        finish(one, "centre");
        finish(other, "names");
        finish(one, "block-four");
        QCOMPARE(Progress(folder()).current().screens.size(), 3U);
    }

    void aFullDiskLosesNothing_data() { addFullDiskRows(); }

    void aFullDiskLosesNothing()
    {
        SKIP_WITHOUT_FULL_DISK();
        QFETCH(const int, room);
        store(sample());
        Progress progress(folder());
        {
            const FullDisk full(room);
            finish(progress, "block-four");
            finish(progress, "block-gap");
        }
        QVERIFY(progress.failure());
        QCOMPARE(contentOf(file()), sample());
        QTRY_VERIFY(!progress.failure());
        QCOMPARE(Progress(folder()).current().screens.size(), 4U);
    }

    void aDamagedFileIsSetAside_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("cut short") << sample().left(300);
        QTest::newRow("a word for a number") << sample().replace(": 9,", R"(: "nine",)");
        QTest::newRow("one id twice") << sample().replace(R"("first")", R"("second")");
    }

    void aDamagedFileIsSetAside()
    {
        QFETCH(const QByteArray, bytes);
        store(bytes);
        Progress progress(folder());
        finish(progress, "centre");
        QVERIFY(!progress.failure());
        QCOMPARE(contentOf(folder().filePath(progress.setAsideAs())), bytes);
    }

    void aLaterVersionIsLeftAlone()
    {
        const QByteArray later = sample().replace(R"("version": 1)", R"("version": 2)");
        store(later);
        {
            Progress progress(folder());
            finish(progress, "centre");
            QVERIFY(progress.failure().value().contains("later Trivium"));
        }
        QCOMPARE(contentOf(file()), later);
    }
};

QTEST_GUILESS_MAIN(ProgressTest)
#include "progress_test.moc"
