#include "gobang/play/study_coach.h"
#include "helpers/archive.h"
#include "helpers/full_disk.h"

#include <random>

using namespace gobang;
using namespace helpers;
using play::Study;
using Source = Study::Source;

namespace {

QByteArray sgfOf(const Study &study)
{
    return write(study.record(), records::Format::Sgf);
}

QString placeIn(const Study &study)
{
    return movesOf(study.replay().game);
}

void editAtRandom(Study &study, std::mt19937 &random)
{
    const Game game = study.replay().game;
    switch (random() % 16) {
    case 0: return study.cut();
    case 1: return study.promote();
    case 2: return study.setComment(QString::number(random()));
    case 3: return study.setRule(static_cast<Rule>(random() % 3));
    case 4:
    case 5: return study.step(static_cast<int>(random() % 7) - 4);
    case 6: return study.switchVariation(1);
    case 7: return random() % 4 == 0 ? study.clearBoard() : void();
    default: study.play(game.outcome() ? pass : randomMove(game, random));
    }
}

} // namespace

class StudyTest : public ArchiveTest
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aStudyBranchesAndComesBack()
    {
        {
            Study study(archive());
            study.load(recordOf("h8 h9 h10"), Source::Stored);
            QVERIFY(archive().entries().empty());
            study.step(-2);
            QCOMPARE(study.play(point("h8")), Refusal::Occupied);
            QVERIFY(!study.play(point("a1")));
            study.switchVariation(1);
            QCOMPARE(placeIn(study), "h8 h9");
            study.cut();
            QCOMPARE(study.tree().mainLine().size(), 2U);
            study.step(-1);
            study.undo();
            QCOMPARE(placeIn(study), "h8 h9");
            study.switchVariation(-1);
            study.promote();
            study.setComment("]");
        }
        const Study study(archive());
        QCOMPARE(placeIn(study), "h8 a1");
        QVERIFY(sgfOf(study).endsWith(";B[hh]\n(;W[ao]C[\\]])\n(;W[hg];B[hf]))\n"));
    }

    void undoAndRedoPassThroughEveryState()
    {
        std::mt19937 random(14);
        for (int round = 0; round < 10; ++round) {
            Study study(archive(QString::number(round)));
            study.load(recordOf("h8 h9 h10"), Source::Pasted);
            QByteArrayList states{sgfOf(study)};
            for (int count = 0; count < 60; ++count) {
                editAtRandom(study, random);
                if (sgfOf(study) != states.last())
                    states << sgfOf(study);
                // Ends a run of typing.
                study.step(0);
            }
            for (qsizetype index = states.size() - 2; index >= 0; --index) {
                study.undo();
                QCOMPARE(sgfOf(study), states[index]);
            }
            QVERIFY(!study.canUndo());
            QCOMPARE(archivedGames(archive(QString::number(round))).count("h8 h9 h10"), 1);
            for (const QByteArray &state : states.mid(1)) {
                study.redo();
                QCOMPARE(sgfOf(study), state);
            }
            QVERIFY(!study.canRedo());
        }
    }

    void deletingEveryMoveLeavesTheStudyInTheArchive()
    {
        {
            Study study(archive());
            study.load(records::Record::of(gameOf("h8 h9"), "甲", "乙"), Source::Pasted);
            study.step(-1);
            study.cut();
            QVERIFY(!study.tree().firstChild(Study::Node::Root));
            QCOMPARE(study.record().blackName, "甲");
        }
        Study(archive()).load(recordOf("a1"), Source::Pasted);
        QCOMPARE(archivedGames(archive()), (QStringList{"a1", "h8 h9"}));
    }

    void cancellingSetUpKeepsWhatCouldBeRedone()
    {
        Study study(archive());
        study.play(point("h8"));
        study.play(point("h9"));
        study.undo();
        study.beginSetUp();
        study.setStone(point("a1"), Colour::White);
        study.cancelSetUp();
        study.redo();
        QCOMPARE(placeIn(study), "h8 h9");
        QVERIFY(!study.canRedo());
    }

    void onlyTheOpenedGameHasASourceFile()
    {
        Study study(archive());
        study.load(recordOf("h8 h9"), Source::Stored, path("club.sgf"));
        study.play(point("a1"));
        QCOMPARE(study.sourceFile(), path("club.sgf"));
        study.clearBoard();
        QCOMPARE(study.sourceFile(), "");
    }

    void theCoachThinksOnlyForAChosenPanelThatIsWatched()
    {
        using Panel = play::StudyCoach::Panel;
        Study study(archive());
        study.load(recordOf("h8 h9"), Source::Stored);
        play::StudyCoach coach(study);
        coach.setPanel(Panel::Analysis);
        QVERIFY(!coach.analysis().position());
        coach.setWatched(true);
        study.step(-1);
        QCOMPARE(coach.analysis().position(), gameOf("h8").position());

        coach.setPanel(Panel::Review);
        QVERIFY(!coach.analysis().position() && coach.review().isThinking());
        coach.setAllowed(false);
        QVERIFY(!coach.review().isThinking());
        coach.setPanel(Panel::Analysis);
        QCOMPARE(coach.panel(), Panel::Moves);
    }

    void aRunOfTypingIsOneEdit()
    {
        Study study(archive());
        for (const char *text : {"a", "ab", "abc", "ab", "a"})
            study.setComment(text);
        study.undo();
        QCOMPARE(study.tree().notes(study.cursor()).comment, "abc");
        study.undo();
        QVERIFY(study.record().isEmpty());
    }

    void aPastedGameAndThePlaceInItSurviveACrash()
    {
        Study study(archive());
        study.load(recordOf("h8 h9 h10"), Source::Pasted);
        QCOMPARE(archivedGames(archive()), QStringList{"h8 h9 h10"});
        study.step(-2);
        int count = 0;
        const auto placeAfterCrash = [&] {
            const records::Archive copy = archive(QString::number(++count));
            copy.folder().mkpath(".");
            QFile::copy(study.autosave().path(), copy.pathInProgress("copy", "study"));
            return placeIn(Study(copy));
        };
        QTRY_COMPARE(placeAfterCrash(), "h8");
    }

    void aFileThatWasOnlyLookedAtComesBackButIsNotListed()
    {
        {
            Study study(archive());
            study.load(recordOf("h8 h9 h10"), Source::Stored);
            study.step(-1);
        }
        Study study(archive());
        QCOMPARE(placeIn(study), "h8 h9");
        study.load(recordOf("a1"), Source::Stored);
        QCOMPARE(archivedGames(archive()), QStringList());
    }

    void settingUpCanBeCancelledOrUndone()
    {
        Study study(archive());
        study.load(recordOf("h8 h9 h10"), Source::Pasted);
        study.step(-1);
        const QByteArray pasted = sgfOf(study);
        study.beginSetUp();
        study.setStone(point("a1"), Colour::White);
        study.cancelSetUp();
        QCOMPARE(sgfOf(study), pasted);
        QCOMPARE(placeIn(study), "h8 h9");
        QCOMPARE(archivedGames(archive()), QStringList{"h8 h9 h10"});

        study.beginSetUp();
        study.setStone(point("h8"), std::nullopt);
        study.finishSetUp();
        QCOMPARE(study.replay().game.board(), boardOf("", "h9"));
        QCOMPARE(archivedGames(archive()), (QStringList{"", "h8 h9 h10"}));
        study.undo();
        study.undo();
        QCOMPARE(sgfOf(study), pasted);
    }

    void anAnnotatedGameIsOfferedAndKeepsOneRow()
    {
        for (const char *comment : {"first", "second"}) {
            Study study(archive());
            study.load(recordOf("a1"), Source::Stored);
            study.load(recordOf("h8 h9"), Source::Stored);
            QCOMPARE(study.hasAnnotatedCopy(), comment == QString("second"));
            QCOMPARE(study.tree().notes(study.cursor()).comment, "");
            if (study.hasAnnotatedCopy()) {
                study.openAnnotatedCopy();
                QCOMPARE(study.tree().notes(study.cursor()).comment, "first");
            }
            study.setComment(comment);
        }
        QCOMPARE(archivedGames(archive()), QStringList{"h8 h9"});
    }

    void pastingAGameTwiceKeepsOneRow()
    {
        Study study(archive());
        for (const char *moves : {"h8 h9", "h8 h9", "a1", "h8 h9", "a1"})
            study.load(recordOf(moves), Source::Pasted);
        study.flush();
        QCOMPARE(archivedGames(archive()), (QStringList{"a1", "h8 h9"}));
    }

    void studiesOutliveAFullDisk()
    {
        SKIP_WITHOUT_FULL_DISK();
        Study study(archive());
        {
            const FullDisk full;
            study.load(recordOf("h8"), Source::Pasted);
            study.play(point("h9"));
            study.clearBoard();
            study.undo();
            study.load(recordOf("a1"), Source::Pasted);
            QCOMPARE(study.autosave().unsavedGames().size(), 2U);
        }
        QTRY_COMPARE(archivedGames(archive()), (QStringList{"a1", "h8 h9"}));
    }

    void studiesOfVersion1Open()
    {
        copySample("v1.study.sgf");
        const Study study(archive());
        QCOMPARE(placeIn(study), "h8 a1");
        QCOMPARE(study.tree().notes(study.cursor()).comment, "为什么不下这里？");

        copySample("v1-saved-once.study.sgf", "other");
        Study saved(archive("other"));
        QCOMPARE(placeIn(saved), "h8");
        QCOMPARE(saved.fingerprints(), (QStringList{"0a1b2c3d", "4e5f6a7b"}));
        QCOMPARE(saved.autosave().link().value().path, "/games/club.sgf");
    }
};

QTEST_GUILESS_MAIN(StudyTest)
#include "study_test.moc"
