#include "gobang/records/autosave.h"
#include "helpers/archive.h"
#include "helpers/full_disk.h"
#include "helpers/reference_data.h"

using namespace records;
using namespace helpers;

namespace {

bool anything(const Autosave::Saved &)
{
    return true;
}

QString resumedIn(Autosave &autosave)
{
    const auto saved = autosave.resume(anything);
    return saved ? summaryOf(saved->record) : "nothing";
}

} // namespace

class SavingTest : public ArchiveTest
{
    Q_OBJECT

private:
    QString leaveInProgress(const QString &moves) const
    {
        Autosave autosave(archive(), "friend");
        autosave.store(recordOf(moves), {});
        return autosave.path();
    }

private slots:
    void init() { startAfresh(); }

    void gamesWaitForRoomOnTheDisk_data() { addFullDiskRows(); }
    void gamesWaitForRoomOnTheDisk()
    {
        SKIP_WITHOUT_FULL_DISK();
        QFETCH(int, room);
        Autosave autosave(archive(), "friend");
        autosave.store(recordOf("h8"), {});
        {
            const FullDisk full(room);
            autosave.store(recordOf("h8 h9"), {});
            QVERIFY(autosave.failure());
            QCOMPARE(archivedGames(archive()), QStringList{"h8"});
            autosave.retire();
            autosave.store(recordOf("a1"), {});
            QCOMPARE(autosave.unsavedGames().size(), 2U);
            QCOMPARE(archivedGames(archive()), QStringList{"h8"});
        }
        QTRY_VERIFY(!autosave.failure());
        QCOMPARE(archivedGames(archive()), (QStringList{"a1", "h8 h9"}));
        Autosave another(archive(), "friend");
        QCOMPARE(resumedIn(another), "nothing");
    }

    void aGameResumesOnAFullDisk()
    {
        SKIP_WITHOUT_FULL_DISK();
        leaveInProgress("h8");
        const FullDisk full;
        Autosave autosave(archive(), "friend");
        QCOMPARE(resumedIn(autosave), "h8");
        QVERIFY(!autosave.failure());
    }

    void onlyARunningProgramHoldsAGame_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("damaged") << QByteArray(64, '\0');
        QTest::newRow("another computer") << QByteArray("4321\ntrivium\nlab-17\nabc\ndef\n");
        // A copied folder holds the lock of a process that lives, but has another file.
        QLockFile living(QDir::temp().filePath(Archive::newId()));
        QVERIFY(living.tryLock());
        QTest::newRow("copied") << contentOf(living.fileName());
    }

    void onlyARunningProgramHoldsAGame()
    {
        QFETCH(QByteArray, lock);
        QVERIFY(!support::writeFile(leaveInProgress("h8") + ".lock", lock));
        Autosave first(archive(), "friend");
        Autosave second(archive(), "friend");
        QCOMPARE(resumedIn(first), "h8");
        QCOMPARE(resumedIn(second), "nothing");
    }

    void aGameThatCannotBeOpenedIsNamedAndLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("cut short") << QByteArray("(;FF[4]GM[4]SZ[15];B[h");
        QTest::newRow("later") << QByteArray(R"((;GM[4]XTRIVIUM[{"version":99}];B[aa]))");
    }

    void aGameThatCannotBeOpenedIsNamedAndLeftAlone()
    {
        QFETCH(QByteArray, content);
        QFile older(leaveInProgress("h8"));
        QVERIFY(older.open(QIODevice::Append));
        older.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime);
        older.close();
        const QString bad = archive().pathInProgress("bad", "friend");
        QVERIFY(!support::writeFile(bad, content));

        Autosave autosave(archive(), "friend");
        QCOMPARE(resumedIn(autosave), "h8");
        autosave.retire();
        QCOMPARE(autosave.unreadable().size(), 1U);
        QCOMPARE(autosave.unreadable().front().path, bad);
        QVERIFY(QFile::exists(bad));
        QCOMPARE(contentOf(bad), content);
    }

    void aFileThatGrowsAsUtf8OpensAgain()
    {
        constexpr qsizetype length = maxFileBytes / 3 + 1;
        const QByteArray gbk =
            "(;GM[4]CA[GBK];B[hh]C[" + QByteArray("\xC6\xE5").repeated(length) + "])";
        QVERIFY(!support::writeFile(path("gbk.sgf"), gbk));
        QVERIFY(!saveGames(path("utf8.sgf"), gamesAt(path("gbk.sgf")), Format::Sgf));
        QVERIFY(QFileInfo(path("utf8.sgf")).size() > maxFileBytes);
        Autosave(archive(), "study").store(gamesAt(path("utf8.sgf")).front(), {});

        const gobang::GameTree tree = Autosave(archive(), "study").resume(anything)->record.tree;
        QVERIFY(tree.notes(tree.endOfLine()).comment == QByteArray("棋").repeated(length).data());
    }

    void whatWouldNotOpenIsNotWritten()
    {
        Record record = recordOf("h8");
        QVERIFY(!saveGames(path("game.sgf"), {record}, Format::Sgf));
        record.tree.editNotes(record.tree.endOfLine()).comment.assign(maxOwnFileBytes, 'x');
        QVERIFY(saveGames(path("game.sgf"), {record}, Format::Sgf).value().contains("256 MB"));
        QVERIFY(QFileInfo(path("game.sgf")).size() < 100);
    }

    void aCollectionKeepsItsOtherGames()
    {
        const QString file = path("club.sgf");
        QVERIFY(!support::writeFile(file, "(;GM[4];B[aa])(;GM[4];B[bb])(;GM[4];B[cc])"));
        const auto saved =
            saveGame(file, recordOf("b14 h8"), Format::Sgf, {fingerprintOf(gamesAt(file)[1])});
        QCOMPARE(summariesAt(file), (QStringList{"a15", "b14 h8", "c13"}));
        QCOMPARE(std::get<SavedGame>(saved).otherGames, 2);
        QVERIFY(std::get<SavedGame>(saved).link.isIntact());

        saveGame(file, recordOf("o1"), Format::Sgf, {});
        QCOMPARE(summariesAt(file), (QStringList{"a15", "b14 h8", "c13", "o1"}));
        QVERIFY(std::holds_alternative<QString>(saveGame(file, recordOf("o2"), Format::Psq, {})));
        QCOMPARE(summariesAt(file).size(), 4);

        QVERIFY(!support::writeFile(file, "(;GM[4];B[aa])"));
        QVERIFY(!std::get<SavedGame>(saved).link.isIntact());
    }

    void aGrowingCollectionStopsAtWhatCanBeOpened()
    {
        QVERIFY(!support::writeFile(path("all.sgf"),
                                    QByteArray("(;GM[4];B[aa])").repeated(maxGames - 1)));
        GrowingCollection collection(path("all.sgf"));
        QVERIFY(!collection.open());
        QVERIFY(!collection.append(recordOf("h8")));
        QVERIFY(collection.append(recordOf("h9")).has_value());
        QCOMPARE(summaryOf(gamesAt(path("all.sgf")).back()), "h8");
    }

    void aCopyReadsBackUnderItsRule()
    {
        using gobang::Rule;
        QCOMPARE(writeShortest(recordOf("h8 h9")), "h8 h9\n");
        for (const auto &[rule, size] :
             {std::pair(Rule::Renju, 15), {Rule::Standard, 15}, {Rule::Freestyle, 20}}) {
            const gobang::Game game = gameOf("h8 h9", rule, size);
            const gobang::GameTree tree =
                std::get<0>(read(writeShortest(Record::of(game, {}, {})))).front().tree;
            QVERIFY(tree.replay(tree.endOfLine()).game == game);
        }
    }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "saving_test.moc"
