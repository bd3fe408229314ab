#include "gobang/play/study_coach.h"
#include "gobang/play/variation_layout.h"
#include "helpers/archive.h"
#include "helpers/full_disk.h"
#include "helpers/large_files.h"

#include <QSignalSpy>

#include <random>
#include <set>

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

records::Record recordIn(const QByteArray &bytes)
{
    return std::move(std::get<0>(records::read(bytes)).front());
}

void editAtRandom(Study &study, std::mt19937 &random)
{
    const Game game = study.replay().game;
    switch (random() % 20) {
    case 0: return study.cut();
    case 1: return study.promote();
    case 2: return study.setComment(QString::number(random()));
    case 3: return study.setRule(static_cast<Rule>(random() % 3));
    case 4:
    case 5: return study.step(static_cast<int>(random() % 7) - 4);
    case 6: return study.switchVariation(1);
    case 7: return random() % 4 == 0 ? study.clearBoard() : void();
    case 8:
        return study.toggleMark({randomMove(Game(), random).value(),
                                 static_cast<records::Mark::Shape>(1 + random() % 4)});
    case 9:
        return study.setInfo(
            {.black = QString::number(random() % 3), .event = QString(random() % 2, u'E')});
    case 10:
        if (const Move move = game.outcome() ? pass : randomMove(game, random))
            study.addLine({*move});
        return;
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
        QVERIFY(!coach.analysis().isThinking());
        coach.setWatched(true);
        study.step(-1);
        QVERIFY(coach.analysis().isThinking());
        QCOMPARE(coach.analysis().game(), gameOf("h8"));
        coach.setWatched(false);
        QVERIFY(!coach.analysis().isThinking());
        coach.setWatched(true);

        coach.setPanel(Panel::Review);
        QVERIFY(!coach.analysis().isThinking() && coach.review().isThinking());
        coach.setAllowed(false);
        QVERIFY(!coach.review().isThinking());
        coach.setPanel(Panel::Analysis);
        QCOMPARE(coach.panel(), Panel::Moves);
    }

    void aLineIsAddedAsOneEditAndSharesWhatTheRecordHas()
    {
        Study study(archive());
        study.load(recordOf("h8 h9 h10"), Source::Stored);
        study.step(-2);
        QVERIFY(!study.addLine({point("h9"), point("h10")}));
        QVERIFY(!study.canUndo());
        QVERIFY(study.addLine({point("h9"), point("a1"), point("a2")}));
        QCOMPARE(placeIn(study), "h8");
        QCOMPARE(movesOf(study.lineGame()), "h8 h9 a1 a2");
        QVERIFY(sgfOf(study).endsWith(";B[hh];W[hg]\n(;B[hf])\n(;B[ao];W[an]))\n"));
        study.undo();
        QVERIFY(sgfOf(study).endsWith(";B[hh];W[hg];B[hf])\n"));
    }

    void whatFollowsAResultIsAVariation()
    {
        Study study(archive());
        study.load(recordIn("(;GM[4]RE[W+R];B[hh];W[hg])"), Source::Stored);
        QVERIFY(study.addLine({point("a1"), point("a2")}));
        QCOMPARE(placeIn(study), "h8 h9");
        QCOMPARE(movesOf(study.lineGame()), "h8 h9 a1 a2");

        study.goTo(study.tree().endOfLine());
        QVERIFY(!study.addLine({point("a1")}));
        study.goTo(study.tree().endOfLine());
        QVERIFY(!study.play(point("b1")));
        QCOMPARE(placeIn(study), "h8 h9 b1");
        QVERIFY(sgfOf(study).endsWith(";B[hh]\n(;W[hg])\n(;W[hg]\n(;B[ao];W[an])\n(;B[bo])))\n"));
        QCOMPARE(study.record().outcome()->winner, Colour::White);
    }

    void marksReplaceOneAnotherAndKeepTheOtherProperties()
    {
        using enum records::Mark::Shape;
        Study study(archive());
        study.load(recordIn("(;GM[4];B[hh]TR[aa:ab]XY[kept]LB[cc:A])"), Source::Stored);
        QCOMPARE(study.nextLabel(false), "B");
        QCOMPARE(study.nextLabel(true), "1");
        study.toggleMark({point("a15"), Triangle});
        study.toggleMark({point("c13"), Circle});
        study.toggleMark({point("h8"), Label, "a]:好"});
        const records::Record saved = recordIn(sgfOf(study));
        QCOMPARE(records::marksOf(saved.tree, saved.tree.endOfLine()),
                 (std::vector<records::Mark>{{point("a14"), Triangle},
                                             {point("c13"), Circle},
                                             {point("h8"), Label, "a]:好"}}));
        QVERIFY(sgfOf(study).contains("XY[kept]"));
    }

    void theDetailsAreSavedAndCanBeCleared()
    {
        const records::GameInfo info{"小明", "<b>Bo", "Cup [A]", "2026-03-07", "W+"};
        Study study(archive());
        study.load(recordOf("h8"), Source::Stored);
        const QByteArray before = sgfOf(study);
        study.setInfo(info);
        QCOMPARE(records::GameInfo::of(recordIn(sgfOf(study))), info);
        study.setInfo({});
        QCOMPARE(sgfOf(study), before);
    }

    void settingUpCanAlternateTheColours()
    {
        Study study(archive());
        study.beginSetUp();
        for (const char *name : {"a1", "b1", "c1", "b1", "d1"})
            study.toggleStoneInTurn(point(name));
        QCOMPARE(study.replay().game.board(), boardOf("a1 c1", "d1"));
        QCOMPARE(study.replay().game.toMove(), Colour::Black);
    }

    void aHugeLibraryIsReadOnlyAndItsBranchesAreCopiedOut()
    {
        Study study(archive());
        const QSignalSpy refused(&study, &Study::editRefused);
        study.load(recordIn(libraryWith(Study::maxEditableNodes + 10)), Source::Stored);
        const std::size_t nodes = study.tree().nodeCount();
        study.goToMove(2);
        study.switchVariation(1);
        study.setComment("no");
        study.play(point("o1"));
        study.cut();
        QCOMPARE(refused.size(), 3);
        QCOMPARE(study.tree().nodeCount(), nodes);
        QVERIFY(!study.canUndo());

        const QString place = placeIn(study);
        std::size_t branch = 0;
        study.tree().walk([&](Study::Node) { ++branch; }, [](Study::Node) {}, study.cursor());
        QVERIFY(study.copyBranch());
        QVERIFY(!study.isReadOnly());
        QCOMPARE(placeIn(study), place);
        QCOMPARE(study.tree().nodeCount(), branch + 1);
        study.undo();
        QVERIFY(study.isReadOnly());
        QCOMPARE(placeIn(study), place);

        study.goToMove(0);
        QVERIFY(!study.copyBranch());
        QCOMPARE(study.tree().nodeCount(), study.line().size() - 1);
    }

    void everyVariationHasAPlaceOfItsOwnBesideItsParent()
    {
        std::mt19937 random(3);
        GameTree tree;
        std::vector nodes{Study::Node::Root};
        while (nodes.size() < 200)
            nodes.push_back(tree.add(nodes[random() % nodes.size()], Turn{Colour::Black, pass}));
        const auto places = play::layOutVariations(tree, tree.endOfLine());
        std::set<std::pair<int, int>> taken;
        for (const play::VariationPlace &place : places) {
            taken.emplace(place.column, place.row);
            QCOMPARE(place.moveNumber, std::ssize(tree.pathTo(place.node)) - 1);
            const auto parent =
                std::ranges::find(places, tree.parent(place.node), &play::VariationPlace::node);
            if (parent == places.end())
                continue;
            QCOMPARE(std::pair(parent->column, parent->row),
                     std::pair(place.column - 1, place.parentRow));
            QCOMPARE(place.row == parent->row, tree.firstChild(parent->node) == place.node);
        }
        QCOMPARE(taken.size(), nodes.size());
    }

    void aLargeTreeShowsItsLineAndWhereItBranches()
    {
        const GameTree tree = recordIn(libraryWith(50'000)).tree;
        std::size_t expected = 1;
        for (const Study::Node node : tree.pathTo(tree.endOfLine()))
            expected += tree.children(node).size();
        QCOMPARE(play::layOutVariations(tree, tree.endOfLine()).size(), expected);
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
