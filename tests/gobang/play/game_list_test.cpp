#include "gobang/play/archive_model.h"
#include "gobang/records/autosave.h"
#include "gobang/rules/names.h"
#include "helpers/archive.h"

#include <QAbstractItemModelTester>
#include <QSemaphore>
#include <QSignalSpy>

using namespace gobang;
using namespace helpers;
using play::ArchiveModel;
using play::GameListModel;
using records::GameSummary;
using records::Record;
using Cause = records::TrashError::Cause;

namespace {

Record playedBy(const QString &black, const QString &moves = "h8", Rule rule = Rule::Freestyle)
{
    return Record::of(gameOf(moves, rule), black, "White");
}

GameSummary summaryAt(const GameListModel &model, int row)
{
    QSignalSpy changes(&model, &GameListModel::dataChanged);
    while (!model.summary(row) && changes.wait()) {
    }
    return model.summary(row) ? *model.summary(row) : GameSummary{.blackName = "unread"};
}

void settle(const GameListModel &model)
{
    const auto *archive = qobject_cast<const ArchiveModel *>(&model);
    QSignalSpy changes(&model, &GameListModel::statusChanged);
    while (model.isSearching() || (archive && archive->isLoading()))
        QVERIFY(changes.wait());
}

/// Waits for the list, and returns Black's name in each row.
QString rowsOf(const GameListModel &model)
{
    settle(model);
    QStringList names;
    for (int row = 0; row < model.rowCount(); ++row)
        names << summaryAt(model, row).blackName;
    return names.join(' ');
}

std::optional<Cause> causeOf(const std::optional<records::TrashError> &error)
{
    return error ? std::optional(error->cause) : std::nullopt;
}

} // namespace

class GameListTest : public ArchiveTest
{
    Q_OBJECT

private:
    static QDateTime day(int number) { return QDate(2020, 1, number).startOfDay(); }

    void storeBytes(const QString &name, const QByteArray &bytes, int dayNumber) const
    {
        archive().folder().mkpath(QFileInfo(name).path());
        QFile file(path("games/" + name));
        QVERIFY(!support::writeFile(file.fileName(), bytes));
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(day(dayNumber), QFile::FileModificationTime));
    }

    void store(const QString &name, const Record &record, int dayNumber) const
    {
        storeBytes(name, write(record, records::Format::Sgf), dayNumber);
    }

    void storeThree() const
    {
        store("1.sgf", playedBy("Bo"), 2);
        store("2.sgf", playedBy("Ann", "h8", Rule::Renju), 3);
        store("3.sgf", playedBy("Ｃｙ"), 1);
    }

private slots:
    void init() { startAfresh(); }

    void aRowSaysWhatItsGameIs()
    {
        const QString won = "a1 b1 a2 b2 a3 b3 a4 b4 a5";
        store("won.sgf", playedBy("Ann", won, Rule::Standard), 4);
        store("棋~ab12.sgf", playedBy("Bo"), 3);
        storeBytes("cut.sgf", "(;SZ[15];B[h", 2);
        store("empty.computer.sgf", Record(), 5);
        store("other.txt", playedBy("Cy"), 5);
        archive().folder().mkdir("folder.sgf");

        const ArchiveModel model(archive());
        QVERIFY(model.isLoading());
        settle(model);
        QCOMPARE(model.rowCount(), 3);
        QVERIFY(!model.summary(0));
        const GameSummary first = summaryAt(model, 0);
        QCOMPARE(first.position, gameOf(won).board());
        QCOMPARE(first.rule, Rule::Standard);
        QCOMPARE(first.blackName + first.whiteName, "AnnWhite");
        QCOMPARE(first.outcome, (Outcome{Colour::Black, Ending::Five}));
        QCOMPARE(first.moveCount, 9);
        QCOMPARE(first.date, day(4));
        QVERIFY(first.winningRow && !first.isStudy && !first.damage);
        QVERIFY(summaryAt(model, 1).isStudy && !summaryAt(model, 1).outcome);
        QCOMPARE(model.path(1), path("games/棋~ab12.sgf"));
        QVERIFY(summaryAt(model, 2).damage);
        QCOMPARE(summaryAt(model, 2).fileName, "cut.sgf");
    }

    void searchIgnoresCaseAndWidth()
    {
        storeThree();
        ArchiveModel model(archive());
        const QAbstractItemModelTester tester(&model);
        model.search("ＡＮ");
        QCOMPARE(rowsOf(model), "Ann");
        model.search("cy");
        QCOMPARE(rowsOf(model), "Ｃｙ");
        model.search("white　FREE");
        QCOMPARE(rowsOf(model), "");
        model.setSearchWords([](const GameSummary &game) -> QString {
            return game.whiteName + ' ' + ruleNames.of(game.rule);
        });
        QCOMPARE(rowsOf(model), "Bo Ｃｙ");
        QCOMPARE(model.gameCount(), 3);
        model.search(" ");
        QCOMPARE(rowsOf(model), "Ann Bo Ｃｙ");
    }

    void aNewQueryDoesNotWaitForASlowGame()
    {
        storeThree();
        QSemaphore started;
        QSemaphore mayGoOn;
        std::atomic<bool> hasWaitedInVain = false;
        ArchiveModel model(archive());
        settle(model);
        model.setSearchWords([&](const GameSummary &game) {
            started.release();
            if (!mayGoOn.tryAcquire(1, 5000))
                hasWaitedInVain = true;
            return game.blackName;
        });
        model.search("a");
        QVERIFY(started.tryAcquire(1, 5000));
        model.search("b");
        QVERIFY(model.isSearching());
        mayGoOn.release(3);
        QCOMPARE(rowsOf(model), "Bo");
        QVERIFY(!hasWaitedInVain);
    }

    void deletionsAreUndoneOneByOne()
    {
        storeThree();
        ArchiveModel model(archive());
        const QAbstractItemModelTester tester(&model);
        QSignalSpy restored(&model, &ArchiveModel::restored);
        settle(model);
        QVERIFY(!model.canUndoDeletion());
        QVERIFY(!model.deleteGame(1) && !model.deleteGame(0));
        QCOMPARE(rowsOf(model), "Ｃｙ");
        QCOMPARE(archive().entries().size(), std::size_t{1});
        QVERIFY(!model.undoDeletion());
        QCOMPARE(rowsOf(model), "Ann Ｃｙ");
        QVERIFY(!model.undoDeletion());
        QCOMPARE(rowsOf(model), "Ann Bo Ｃｙ");
        QCOMPARE(restored, (QList<QVariantList>{{0}, {1}}));
        QVERIFY(!model.canUndoDeletion());
        QCOMPARE(rowsOf(ArchiveModel(archive())), "Ann Bo Ｃｙ");
    }

    void aGameThatWasAwayDuringASearchIsFoundAgain()
    {
        storeThree();
        ArchiveModel model(archive());
        settle(model);
        QVERIFY(!model.deleteGame(1));
        model.search("bo");
        QCOMPARE(rowsOf(model), "");
        QVERIFY(!model.undoDeletion());
        QCOMPARE(rowsOf(model), "Bo");
    }

    void deletionsOutliveTheProgram()
    {
        storeThree();
        // This model is still alive, as if it had crashed before it could tidy up.
        ArchiveModel crashed(archive());
        settle(crashed);
        QVERIFY(!crashed.deleteGame(0) && !crashed.deleteGame(1));

        ArchiveModel later(archive());
        QSignalSpy restored(&later, &ArchiveModel::restored);
        QCOMPARE(rowsOf(later), "Bo");
        QVERIFY(!later.undoDeletion());
        QCOMPARE(rowsOf(later), "Bo Ｃｙ");
        QCOMPARE(restored, (QList<QVariantList>{{1}}));
        QCOMPARE(causeOf(crashed.undoDeletion()), Cause::Missing);
        QVERIFY(!crashed.undoDeletion());
        QCOMPARE(rowsOf(crashed), "Ann Bo Ｃｙ");
    }

    void restoringOverwritesNothing()
    {
        store("1~ab.sgf", playedBy("Ann"), 1);
        ArchiveModel model(archive());
        settle(model);
        QVERIFY(!model.deleteGame(0));
        store("1~ab.sgf", playedBy("Bo"), 2);
        QVERIFY(!model.undoDeletion());
        QCOMPARE(rowsOf(model), "Bo Ann");
        QVERIFY(summaryAt(model, 1).isStudy);
    }

    void onlyOldDeletionsExpire()
    {
        const auto deletedAgo = [](int days) {
            return QString("deleted/%1-a.sgf")
                .arg(QDateTime::currentDateTime().addDays(-days).toMSecsSinceEpoch());
        };
        store(deletedAgo(31), playedBy("Ann"), 1);
        store(deletedAgo(29), playedBy("Bo"), 1);
        store("deleted/mine.sgf", playedBy("Cy"), 1);
        ArchiveModel model(archive());
        settle(model);
        QVERIFY(!model.undoDeletion());
        QCOMPARE(rowsOf(model), "Bo");
        QVERIFY(!model.canUndoDeletion());
        QVERIFY(archive().folder().exists("deleted/mine.sgf"));
    }

    void aGameThatIsBeingAutosavedIsNotDeleted()
    {
        records::Autosave autosave(archive(), "computer");
        autosave.store(playedBy("Ann"), {});
        ArchiveModel model(archive());
        settle(model);
        QCOMPARE(causeOf(model.deleteGame(0)), Cause::InUse);
        QVERIFY(QFile::exists(autosave.path() + ".lock"));

        // The row follows its game to the name that it gets when it is over.
        const QString kept = autosave.retire();
        QCOMPARE(rowsOf(model), "Ann");
        QCOMPARE(model.path(0), kept);
        QVERIFY(!model.deleteGame(0));
        QVERIFY(!model.undoDeletion());
        QCOMPARE(rowsOf(model), "Ann");
    }

    void anInterruptedGameIsResumedOnlyOnceItIsBack()
    {
        records::Autosave autosave(archive(), "computer");
        autosave.store(playedBy("Ann"), {});
        autosave.release();
        const auto any = [](const records::Autosave::Saved &) { return true; };
        const auto seen = autosave.resumable(any);
        ArchiveModel model(archive());
        settle(model);
        QVERIFY(!model.deleteGame(0));
        QVERIFY(!autosave.take(seen.at(0)));
        QVERIFY(!model.undoDeletion());
        QVERIFY(autosave.resume(any));
    }

    void aGameThatCannotBeMovedStays()
    {
        storeThree();
        storeBytes("deleted", "This file is in the folder's way.", 1);
        ArchiveModel model(archive());
        settle(model);
        QCOMPARE(causeOf(model.deleteGame(0)), Cause::CannotMove);
        QVERIFY(QFile::remove(model.path(1)));
        QCOMPARE(causeOf(model.deleteGame(1)), Cause::Missing);
        QCOMPARE(rowsOf(model), "Ann Ｃｙ");
        QVERIFY(!model.canUndoDeletion());
    }
};

QTEST_GUILESS_MAIN(GameListTest)
#include "game_list_test.moc"
