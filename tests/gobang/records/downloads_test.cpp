// The records that club players download or paste: contests', PlayOK's, RenjuNet's and
// Yixin-Board's, and links.

#include "gobang/records/files.h"
#include "gobang/rules/names.h"
#include "helpers/games.h"
#include "helpers/main_line.h"
#include "helpers/reference_data.h"

#include <QStringEncoder>

using namespace gobang;
using namespace records;
using namespace helpers;

namespace {

/// A line for each game, or the error.
QString summaryOf(const QByteArray &bytes)
{
    const ReadResult result = read(bytes);
    if (const auto *error = std::get_if<ReadError>(&result))
        return error->message();
    QStringList games;
    for (const Record &game : std::get<std::vector<Record>>(result))
        games << QStringList{QString::number(game.tree.size()),
                             ruleNames.of(game.tree.rule()),
                             game.blackName,
                             game.whiteName,
                             game.result,
                             mainLineOf(game.tree)}
                     .join('|');
    return games.join('\n');
}

QString playOk(const QString &result, const QString &moves)
{
    return "[Black \"黑\"]\n[White \"two\"]\n[Result \"" + result + "\"]\n[GameType \"61,15\"]\n\n"
           + moves + "\n\n";
}

} // namespace

class DownloadsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFormIsReadHoweverItWasSaved_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("summary");
        const auto row = [](const char *name, const QString &text, const QString &summary) {
            QTest::newRow(name) << text << summary;
        };
        row("contest",
            "{[C5][黑][two][白胜][2025.10.03 hall][cup];B(H,8)MARK[1];\nW(G, 10)}\n"
            "and {[c5][a][b][];B(A,1)}",
            "15|freestyle|黑|two|W+|h8 g10\n15|freestyle|a|b||a1");
        row("playok without a swap", playOk("1-0", "1. a1 b2 2. c3 white\n3. -- d4 1-0"),
            "15|standard|黑|two|B+|a1 b2 c3 d4");
        row("playok with a swap", playOk("1-0", "1. a1 b2 2. c3 black 3. d4"),
            "15|standard|two|黑|W+|a1 b2 c3 d4");
        row("playok, two games",
            playOk("0-1", "1. a1 b2 2. c3 d4 3. e5 -- 4. white -- 0-1")
                + playOk("1/2-1/2", "1. o15"),
            "15|standard|two|黑|B+|a1 b2 c3 d4 e5\n15|standard|黑|two|0|o15");
        row("renjunet",
            "<?xml version=\"1.0\"?>\n<database><games>\n"
            R"(<game black="7" white="3" rule="1" bresult="0.5"><move>h8)"
            "\n"
            R"(h9</move></game>)"
            R"(<game black="3" white="9" rule="2" bresult="0"><move/></game></games>)"
            R"(<rules><rule id="2" name="Gomoku - Swap2"/></rules>)"
            R"(<players><player id="7" name="" surname="黑"/><player id="3" name="A" surname="&amp;B"/></players></database>)",
            "15|renju|黑|A &B|0|h8 h9\n15|standard|A &B||W+|");
        row("yixin", "20\n20\n2\n0 1\n19 0\n", "20|freestyle||||b20 a1");
        row("renju-note", "黑 https://example.org/#c:1,g:H8A15,o:x\n", "15|renju||||h8 a15");
        row("renjuportal", "https://example.org/board?x=1&mvs=770e\nhttps://example.org/?mv=E0",
            "15|renju||||h8 a1\n15|renju||||o15");
    }

    void eachFormIsReadHoweverItWasSaved()
    {
        QFETCH(QString, text);
        const QByteArray inGbk = text.toUtf8()
                                     .replace("黑", "\xBA\xDA")
                                     .replace("白", "\xB0\xD7")
                                     .replace("胜", "\xCA\xA4");
        const QByteArray inUtf16 = QStringEncoder("UTF-16LE", QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray &bytes : {text.toUtf8(), text.toUtf8().prepend("\xEF\xBB\xBF"),
                                        text.toUtf8().replace("\n", "\r\n"), inUtf16, inGbk})
            QTEST(summaryOf(bytes), "summary");
    }

    void damageIsNamed()
    {
        QCOMPARE(summaryOf("{[C5][a][b];B(H,8)"), "line 1, column 1: what starts here is cut off");
        QCOMPARE(summaryOf("{[C5];B(P,8)}"), "line 1, column 9: “P,8” is not a point on the board");
        QCOMPARE(summaryOf("{[C5];B(H8);W(I,9)}"), "line 1, column 7: “B(H8)” makes no sense here");
        QCOMPARE(summaryOf(playOk("*", "1. a1 red").toUtf8()),
                 "line 6, column 7: “red” makes no sense here");
        QCOMPARE(summaryOf("[GameType \"20,8\"]"), "line 1, column 12: “20,8” makes no sense here");
        QCOMPARE(summaryOf("\n<database><game><move>h8"),
                 "line 2, column 1: what starts here is cut off");
        QVERIFY(summaryOf("<database><game></database>").contains("its XML is damaged"));
        QVERIFY(summaryOf("<database><game><move>p1</move></game></database>")
                    .contains("“p1” is not a point"));
        QCOMPARE(summaryOf("15\n15\n2\n7 7"), "line 1, column 1: what starts here is cut off");
        QCOMPARE(summaryOf("15\n15\n1\n7 15"),
                 "line 4, column 3: “7 15” is not a point on the board");
        QCOMPARE(summaryOf("?mv=77f0"), "line 1, column 7: “f0” is not a point on the board");
        QCOMPARE(summaryOf("#g:H8I"), "line 1, column 6: “I” is not a point on the board");
    }

    void aSavedGameWithZerosInANameIsNotTakenForUtf16()
    {
        const QString name = QString::fromLatin1("a\0", 2).repeated(50);
        const Record record = Record::of(gameOf("h8"), name, "b");
        QCOMPARE(summaryOf(write(record, Format::Sgf)), "15|freestyle|" + name + "|b||h8");
    }

    void referenceRecords()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const auto rows = referenceRows("more_records/expected.tsv");
        QVERIFY(!rows.isEmpty());
        for (const QStringList &row : rows) {
            const QString path = referencePath("more_records/" + row[0]);
            const bool namesEncoding = row[5] != "-" && row[5] != "message";
            const ReadResult result =
                readFile(path, namesEncoding ? row[5].toUtf8() : QByteArray());
            QVERIFY2(std::holds_alternative<std::vector<Record>>(result), qPrintable(row[0]));
            const Record &game = std::get<std::vector<Record>>(result).front();
            const std::optional<Outcome> outcome = game.outcome();
            QCOMPARE((QStringList{row[0], QString::number(game.tree.size()),
                                  ruleNames.of(game.tree.rule()), mainLineOf(game.tree),
                                  outcome ? colourNames.of(outcome->winner.value()) : "none"}),
                     row.first(5));
            const auto unaided = std::get<std::vector<Record>>(readFile(path));
            QCOMPARE(!unaided.front().assumedEncoding.isEmpty(), namesEncoding);
        }
    }
};

QTEST_GUILESS_MAIN(DownloadsTest)
#include "downloads_test.moc"
