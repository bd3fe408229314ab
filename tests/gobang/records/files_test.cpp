#include "gobang/records/files.h"
#include "gobang/rules/names.h"
#include "helpers/games.h"
#include "helpers/large_files.h"
#include "helpers/main_line.h"
#include "helpers/reference_data.h"

#include <QStringEncoder>

#include <random>

using namespace gobang;
using namespace records;
using namespace helpers;
using Node = GameTree::Node;

namespace {

std::vector<Record> gamesIn(const QByteArray &bytes, const QString &extension = {})
{
    ReadResult result = read(bytes, extension);
    if (const auto *error = std::get_if<ReadError>(&result))
        return {{GameTree(), "error: " + error->message()}};
    return std::get<std::vector<Record>>(result);
}

Record gameIn(const QByteArray &bytes)
{
    return gamesIn(bytes).front();
}

/// The main line, or the error.
QString lineOf(const Record &record)
{
    return record.blackName.startsWith("error: ") ? record.blackName : mainLineOf(record.tree);
}

/// Every node in order, with brackets for the tree's shape.
std::vector<std::variant<char, std::optional<Turn>, Notes>> contentsOf(const GameTree &tree)
{
    std::vector<std::variant<char, std::optional<Turn>, Notes>> contents;
    tree.walk(
        [&](Node node) {
            contents.insert(contents.end(), {'(', tree.turn(node), tree.notes(node)});
        },
        [&](Node) { contents.emplace_back(')'); });
    return contents;
}

QByteArray encoded(const QString &text, const char *encoding, bool withMark = false)
{
    using Flag = QStringEncoder::Flag;
    return QStringEncoder(encoding, withMark ? Flag::WriteBom : Flag::Default)(text);
}

QByteArray library(const char *hex)
{
    return QByteArray("\xFFRenLib\xFF\x03\x04") + QByteArray(10, '\xFF') + QByteArray::fromHex(hex);
}

Record randomRecord(std::mt19937 &random)
{
    const auto text = [&] {
        const QStringList pieces{"]",  "\\",     "[",    "\n", "(;", "<b>",
                                 "%1", "五子棋", "\\\n", ":",  " x"};
        QString words = "a";
        while (random() % 4 != 0)
            words += pieces[static_cast<int>(random() % pieces.size())];
        return words + 'z';
    };
    const int size = 9 + static_cast<int>(random() % 12);
    const auto anyPoint = [&] {
        return Point{static_cast<int>(random() % size), static_cast<int>(random() % size)};
    };
    const auto anyColour = [&] { return static_cast<Colour>(random() % 2); };
    Record record{GameTree(size, static_cast<Rule>(random() % 3)), text(), text(), text()};
    std::vector<Node> nodes{Node::Root};
    while (random() % 40 != 0) {
        const Node parent = random() % 3 == 0 ? nodes[random() % nodes.size()] : nodes.back();
        nodes.push_back(
            record.tree.add(parent, Turn{anyColour(), random() % 9 == 0 ? pass : anyPoint()}));
    }
    for (const Node node : nodes) {
        if (random() % 3 == 0)
            record.tree.editNotes(node) = {{{anyPoint(), anyColour()}},
                                           anyColour(),
                                           text().toStdString(),
                                           {{"5A", {text().toStdString(), ""}}}};
    }
    return record;
}

} // namespace

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void mainLines_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("line");
        const auto row = [](const char *name, const QByteArray &bytes,
                            const QString &line = "h8 i9 c12") {
            QTest::newRow(name) << bytes << line;
        };
        row("sgf", "(;GM[4]SZ[15];B[hh];W[ig];B[cd])");
        row("sgf as Go, without a size", "(;GM[1];B[hh];W[ig];B[cd])");
        row("sgf in capitals", "(;SZ[15];B[HH];W[IG];B[CD])");
        row("sgf in small letters", "(;sz[15];b[hh];w[ig];b[cd])");
        row("sgf with long names", "(;SiZe[15];Black[hh];White[ig];Black[cd])");
        row("sgf with a move in its root", "(;B[hh];W[ig];B[cd])");
        row("sgf without a first semicolon", "(SZ[15];B[hh];W[ig];B[cd])");
        row("sgf among prose", "Hi (; see [1] :)\n\n( ;B[hh] ;; W [ig]\n;B[cd];)\nbye (really)");
        row("sgf with variations", "(;SZ[15];B[hh](;W[ig](;B[cd])(;B[aa]))(;W[bb]))");
        row("sgf whose main line ends in an empty variation", "(;B[hh](;)(;W[bb]))", "h8");
        row("sgf passes", "(;SZ[19];B[jj];W[];B[aa];W[tt])", "j10 pass a19 pass");
        row("tt is a point on twenty", "(;SZ[20];B[tt])", "t1");
        row("psq", "Piskvorky 15x15, 8:8, "
                   "0\r\n8,8,120\r\n9,7\r\n3,4,1234567\r\none.zip\r\ntwo.zip\r\n-1\r\n1,Fast\r\n");
        row("psq, loosely",
            "My game\n\nPISKVORKY 15X15, 8:8, 0\n\n 8, 8, 0 \n\n9,7,0\n3,4,0\nThanks!");
        row("renlib", library("7800 6900 3340"));
        row("renlib with a root, a pass and no last leaf", library("0000 7800 0000 3300"),
            "h8 pass c12");
        row("renlib with a sibling that never comes", library("0000 7880 6900 3300"));
        row("renlib with a stray byte", library("7800 6980 3340 1140 0a"));
        row("renlib with a line ending", library("7800 6900 3340 0d0a"));
        row("pos", QByteArray::fromHex("03 70 62 2f"));
        row("pos with a pass", QByteArray::fromHex("02 70 f0"), "h8 pass");
        row("pos that looks like sgf", QByteArray::fromHex("04 28 3b 42 5b"), "k13 o12 g11 b9");
        row("text", "h8i9c12");
        row("text with numbers", "1. H8 2. I9\n3.c12\n");
        row("text with separators", "h8, i9_c12;");
        row("text from a Chinese keyboard", "ｈ８，ｉ９　ｃ１２");
        row("text among prose",
            "A game of 25 December\nMoves: h8 i9 c12\n\nBlack should have tried j7.");
        row("text with a result", "h8 i9 c12 (Black resigns)");
        row("text with a pass", "h8 PASS c12", "h8 pass c12");
        row("sgf without semicolons", "(;SZ[15]B[hh]C[a]W[ig];B[cd])");
        row("sgf with brackets in its texts",
            "(;US[Ann[2d]];B[hh]C[see [1], or this: [2]];W[ig];B[cd])");
        row("renlib with an old comment", library("7820 6f6be1 00 6920 61e2 3340"));
        row("renlib without a header", QByteArray::fromHex("7800 6900 3340"));
        row("text under a title", "D4 花月\nh8 i9 c12");
        row("text under a title that ends in its code", "Opening: I7\n\nh8 i9\nc12");
        row("text whose first move has a remark", "h8 (of course)\ni9 c12");
        row("text with a label before its first move", "Moves: h8\ni9\nc12");
        row("text that goes on after a word", "h8\nthen i9\n然后c12");
        row("text with colours", "1. Black h8, white i9\n2. 黑C12\nBlack resigns");
        row("text with times", "h8 (3s) i9 [1m 20.5s]\nc12（12秒）");
        row("text with a sentence under it", "h8 i9 c12\nBlack should have tried j7.");
    }

    void mainLines()
    {
        QFETCH(QByteArray, bytes);
        QTEST(lineOf(gameIn(bytes)), "line");
    }

    void damage_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &message) {
            QTest::newRow(name) << bytes << "error: " + message;
        };
        const QString unknown =
            "it is not SGF, PSQ, RenLib, POS, a list of moves or another known record";
        row("empty", " \n", "it is empty");
        row("prose", "Dear class, no game today.", unknown);
        row("binary", QByteArray::fromHex("89504e470d0a1a0a01 20 683820 0102"), unknown);
        row("open value", "(;SZ[15]\n;B[hh]C[oops",
            "line 2, column 8: what starts here is cut off");
        row("open tree", "\n(;B[hh];W[ig]", "line 2, column 1: what starts here is cut off");
        row("ends on a backslash", "(;C[\\", "line 1, column 4: what starts here is cut off");
        row("stray mark", "(;B[hh]?;W[ig])", "line 1, column 8: “?” makes no sense here");
        row("lost property", "(;SZ[15];B[hh][ig])", "line 1, column 16: “ig” makes no sense here");
        row("off the board", "(;SZ[9];B[jj])",
            "line 1, column 11: “jj” is not a point on the board");
        row("size", "(;SZ[15:13])",
            "line 1, column 6: the board size is “15:13”, but boards are square, from 9 to 20");
        row("psq point", "Piskvorky 15x15, 8:8, 0\n16,1,0",
            "line 2, column 1: “16,1,0” is not a point on the board");
        row("psq line", "Piskvorky 15x15, 8:8, 0\n8,8,0\nx,7,0\n3,4,0",
            "line 3, column 1: “x,7,0” makes no sense here");
        row("psq cut", "Piskvorky 15x15, 8:8, 0\n8,8,0\n9,",
            "line 3, column 1: “9,” makes no sense here");
        row("renlib comment", library("7808 6869"), "byte 22: what starts here is cut off");
        row("renlib point", library("7800 1040"), "byte 22: “0x10” is not a point on the board");
        row("word among moves", "h8 i9 oops c12", "line 1, column 7: “oops” makes no sense here");
        row("mistyped move", "h8 i9\nc1z", "line 2, column 1: “c1z” makes no sense here");
        row("stray bracket", "(;C[a]];B[hh])",
            "line 1, column 7: a “]” within a text must be written “\\]”");
        row("move or remark", "h8 i9 c12\nBetter j7",
            "line 2, column 1: the line that starts with “Better” could be moves or a remark; take "
            "out its words, or put an empty line before it");
        row("wrong colour", "black h8 black i9",
            "line 1, column 10: “black” is not the colour whose turn it is");
        row("damage in an assumed encoding", "(;B[hh]C[caf\xE9])",
            "line 1, column 9: what starts here is cut off (the text was read as GB18030)");
        row("text point", "h8 z9", "line 1, column 4: “z9” is not a point on the board");
    }

    void damage()
    {
        QFETCH(QByteArray, bytes);
        QTEST(lineOf(gameIn(bytes)), "message");
    }

    void encodingsGiveTheSameGame()
    {
        // In GBK, the second bytes of these characters are ] and \.
        const QString name = "廬淺";
        const auto inGbk = [&name](const QString &text) {
            return text.toUtf8().replace(name.toUtf8(), QByteArray::fromHex("8f5d9c5c"));
        };
        const QString text = "(;CA[UTF-8]PB[" + name + "]\nC[a\nb];B[hh])";
        for (const char *ending : {"\n", "\r\n", "\r"}) {
            const QString file = QString(text).replace('\n', ending);
            for (const QByteArray &bytes :
                 {file.toUtf8(), encoded(file, "UTF-8", true), encoded(file, "UTF-16LE", true),
                  encoded(file, "UTF-16BE", true), encoded(file, "UTF-16LE"),
                  encoded(file, "UTF-16BE"), inGbk(file)}) {
                const Record record = gameIn(bytes);
                QCOMPARE(record.blackName, name);
                QCOMPARE(record.tree.notes(Node::Root).comment, "a\nb");
                QCOMPARE(lineOf(record), "h8");
            }
        }
        QCOMPARE(gameIn("(;CA[gb2312]PB[连珠])").blackName, "连珠");
        QCOMPARE(gameIn("(;CA[Big5]PB[" + QByteArray::fromHex("b373af5d") + "])").blackName,
                 "連珠");
    }

    void renlibKeepsItsTreeAndItsTexts()
    {
        // h8 with a two-part GBK comment; i9 with the board text "A", or else c12.
        const Record record = gameIn(library("7808 bada08d6b100 69c10001 4100 3340"));
        QVERIFY(
            write(record, Format::Sgf).endsWith(";B[hh]C[黑\n直]LB[ig:A]\n(;W[ig])\n(;W[cd]))\n"));
    }

    void anOldCommentEndsAtItsHighBit()
    {
        QVERIFY(write(gameIn(library("7820 6f6be1 00 6940")), Format::Sgf)
                    .contains("B[hh]C[oka];W[ig]"));
    }

    void aRuleIsReadFromItsOtherNames()
    {
        const auto ruleOf = [](const QByteArray &bytes) {
            const Record record = gameIn(bytes);
            return QString(ruleNames.of(record.tree.rule()))
                   + (record.namesRule ? "" : ", assumed");
        };
        for (const QByteArray name :
             {"Soosyrv-8", "RIF rule", "Yamaguchi", "Taraguchi-10", "山口规则"})
            QCOMPARE(ruleOf("(;RU[" + name + "])"), "renju");
        const QByteArray psq = "Piskvorky 15x15, 8:8, 0\n8,8,0\none\ntwo\n-1\n";
        QCOMPARE(ruleOf(psq + "2,Renju"), "renju");
        QCOMPARE(ruleOf(psq + "1,Standard2"), "standard");
        QCOMPARE(ruleOf(psq + "1,Fastgame"), "freestyle");
        for (const QByteArray &bytes : {psq, library("7840"), QByteArray("(;RU[Caro])"),
                                        QByteArray("(;B[hh])"), QByteArray("h8")})
            QCOMPARE(ruleOf(bytes), "freestyle, assumed");
    }

    void anOpeningRuleKeepsItsNameWhileItIsTrue()
    {
        Record record = gameIn("(;RU[Soosyrv-8];B[hh])");
        QVERIFY(write(record, Format::Sgf).contains("SZ[15]RU[Soosyrv-8];"));
        record.tree.setRule(Rule::Freestyle);
        QVERIFY(write(record, Format::Sgf).contains("SZ[15]RU[Freestyle];"));
    }

    void anAssumedEncodingIsToldAndCanBeReplaced()
    {
        // In GBK, the last letter and the bracket after it are one character.
        const QByteArray latin = "(;B[hh]C[caf\xE9];W[ig];B[cd])";
        const auto as = [&latin](const QByteArray &encoding) { return read(latin, {}, encoding); };
        QCOMPARE(gameIn(latin).assumedEncoding, "GB18030");
        const Record chosen = std::get<std::vector<Record>>(as("latin1")).front();
        QCOMPARE(lineOf(chosen), "h8 i9 c12");
        QCOMPARE(chosen.assumedEncoding, "");
        QCOMPARE(std::get<ReadError>(as("UTF-8")).message(), "it is not text in UTF-8");
        QCOMPARE(std::get<ReadError>(as("Elvish")).message(), "there is no encoding “Elvish”");
        QCOMPARE(gameIn("(;CA[gb2312]C[\xBA\xDA])").assumedEncoding, "");
        QCOMPARE(gameIn("(;C[黑])").assumedEncoding, "");
    }

    void severalGamesAreAllRead()
    {
        QCOMPARE(lineOf(gamesIn("(;B[aa])\n--\n(;SZ[9];B[bb])").at(1)), "b8");
        QCOMPARE(
            lineOf(gamesIn("Piskvorky 15x15, 8:8, 0\n1,1\n-1\nPiskvorky 9x9, 5:5, 0\n2,2").at(1)),
            "b8");
        QCOMPARE(lineOf(gamesIn("h8 i9\nj7\n\nh8 a1\nb2").at(1)), "h8 a1 b2");
        QCOMPARE(lineOf(gamesIn("h8i9j7\nh8a1b2").at(1)), "h8 a1 b2");
    }

    void aFaultyPosFileNeedsItsExtension()
    {
        QCOMPARE(lineOf(gamesIn(QByteArray::fromHex("02 70 70 00"), "POS").front()), "h8 h8");
        QCOMPARE(lineOf(gamesIn(QByteArray::fromHex("05 70 01"), "pos").front()),
                 "error: byte 0: what starts here is cut off");
        QCOMPARE(lineOf(gamesIn("h8 i9", "pos").front()), "h8 i9");
    }

    void theBoardOutranksTheRecordedResult()
    {
        const QByteArray threes = ";B[fh];W[aa];B[gh];W[ac];B[hg];W[ae];B[hf];W[ag];B[hh])";
        QCOMPARE(gameIn("(;RU[4]RE[B+R]" + threes).outcome(),
                 (Outcome{Colour::White, Ending::Foul}));
        QCOMPARE(gameIn("(;RU[0]RE[B+Resign]" + threes).outcome(),
                 (Outcome{Colour::Black, Ending::Resignation}));
        QCOMPARE(gameIn("(;RE[Draw]" + threes).outcome(), (Outcome{std::nullopt, Ending::Unknown}));
        QCOMPARE(gameIn("(;RE[B+Draw]" + threes).outcome(),
                 (Outcome{std::nullopt, Ending::Unknown}));
        QVERIFY(!gameIn("(;RE[?]" + threes).outcome());
    }

    void anImpossibleBranchIsKeptAndFlagged()
    {
        const GameTree tree = gameIn("(;B[hh];W[hh];B[aa])").tree;
        const auto replay = tree.replay(tree.endOfLine());
        QCOMPARE(tree.mainLine().size(), 3U);
        QCOMPARE(replay.impossible, tree.pathTo(tree.endOfLine())[2]);
        QCOMPARE(replay.fault, MoveFault::Occupied);
        QCOMPARE(movesOf(replay.game), "h8");
    }

    void setUpDecidesWhoMoves()
    {
        const auto startOf = [](const QByteArray &bytes) {
            return gameIn(bytes).tree.replay(Node::Root).game.position();
        };
        QCOMPARE(startOf("(;AB[aa:bb]AW[hh])").board, boardOf("a15 a14 b15 b14", "h8"));
        QCOMPARE(startOf("(;AB[aa][bb]AW[hh])").toMove, Colour::White);
        QCOMPARE(startOf("(;AB[aa]AW[hh])").toMove, Colour::Black);
        QCOMPARE(startOf("(;AB[aa]AW[hh]PL[W])").toMove, Colour::White);
        QCOMPARE(startOf("(;AB[aa]AW[hh];W[cc])").toMove, Colour::White);
    }

    void savingThenOpeningIsTheIdentity()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 500; ++round) {
            const Record saved = randomRecord(random);
            const std::vector<Record> opened = gamesIn(write(saved, Format::Sgf));
            QCOMPARE(opened.size(), 1U);
            const auto summary = [](const Record &record) {
                return std::tuple(record.blackName, record.whiteName, record.result,
                                  record.tree.size(), record.tree.rule(), contentsOf(record.tree));
            };
            QVERIFY2(summary(opened[0]) == summary(saved), write(saved, Format::Sgf));
        }
    }

    void otherFormatsSayWhatTheyLeaveOut()
    {
        const Record plain = Record::of(gameOf("h8 a15 o1"), {}, {});
        for (const Format format : {Format::Psq, Format::MoveText}) {
            QCOMPARE(lineOf(gameIn(write(plain, format))), "h8 a15 o1");
            QVERIFY(!Losses(plain, format).any());
        }
        const Record rich = gameIn("(;RU[Renju]PB[b];B[hh]C[x](;W[];B[aa])(;W[bb]))");
        QCOMPARE(Losses(rich, Format::Psq).text(),
                 QLocale().createSeparatedList({"the moves from the first pass on", "variations",
                                                "comments", "the rule", "the names"}));
        QVERIFY(!Losses(rich, Format::Sgf).any());
    }

    void depthCostsNoStack()
    {
        constexpr int depth = 200'000;
        const Record deep = gameIn("(;SZ[15]" + QByteArray("(;B[aa]").repeated(depth)
                                   + QByteArray(")(;W[bb])").repeated(depth) + ')');
        QCOMPARE(gameIn(write(deep, Format::Sgf)).tree.mainLine().size(), std::size_t{depth});
    }

    void limitsAreNamed()
    {
        QVERIFY(lineOf(gameIn(QByteArray(maxFileBytes + 1, ' '))).contains("128 MB"));
        QVERIFY(lineOf(gameIn("h8" + QByteArray(maxMoveTextBytes, ' '))).contains("16 MB"));
        QVERIFY(lineOf(gameIn(libraryWith(maxNodes + 1))).endsWith("nodes"));
        QVERIFY(lineOf(gameIn("(;SZ[15]" + QByteArray(";B[]").repeated(maxNodes + 1) + ')'))
                    .endsWith("nodes"));
        QVERIFY(lineOf(gameIn("(;AB" + QByteArray("[aa:oo]").repeated(20'000) + ')'))
                    .endsWith("values"));
        QVERIFY(lineOf(gameIn(QByteArray("(;B[aa])").repeated(maxGames + 1))).endsWith("games"));
    }

    void aLargeFileReportsProgressAndCanBeCancelled_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("RenLib") << libraryWith(20'000);
        QTest::newRow("RenjuNet") << databaseWith(500);
        QTest::newRow("SGF") << QByteArray("(;B[aa];W[bb])").repeated(2000);
    }

    void aLargeFileReportsProgressAndCanBeCancelled()
    {
        QFETCH(QByteArray, bytes);
        QList<int> reported;
        const std::stop_source stop;
        const auto cancelHalfWay = [&](int percent) {
            if (reported.emplaceBack(percent) >= 50)
                stop.request_stop();
        };
        const ReadResult result = read(bytes, {}, {}, {stop.get_token(), cancelHalfWay});
        QCOMPARE(std::get<ReadError>(result).cause, ReadError::Cause::Cancelled);
        QVERIFY(reported.size() > 20 && std::ranges::is_sorted(reported));
        QCOMPARE(reported.last(), 50);
    }

    void referenceRecords()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const auto rows = referenceRows("records/expected.tsv");
        QVERIFY(!rows.isEmpty());
        for (const QStringList &row : rows) {
            const Record record = gameIn(contentOf(referencePath("records/" + row[0])));
            const QStringList moves = words(lineOf(record));
            const auto outcome = record.tree.replay(record.tree.endOfLine()).game.outcome();
            const QString winner =
                outcome ? QStringList{"black", "white"}[static_cast<int>(outcome->winner.value())]
                        : "none";
            QCOMPARE((QStringList{row[0], QString::number(record.tree.size()),
                                  QString::number(moves.size()), moves.value(0, "-"),
                                  moves.value(moves.size() - 1, "-"), winner}),
                     row.first(5) << row[5].section('@', 0, 0));
        }
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
