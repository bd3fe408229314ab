#include "hanoi/solution.h"
#include "helpers/programs.h"
#include "judge/words.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <random>

using namespace hanoi;
using namespace judge;

namespace {

/// In a form, {f} and {t} are the pegs, {d} the disc, {z} the disc from 0, {r} the disc from the
/// largest, and {s} the step.
struct Form
{
    const char *line;
    const char *pegs = "A B C";
    bool namesDisc() const { return QString(line).contains(QRegularExpression(R"(\{[dzr]\})")); }
};

const std::vector<Form> forms{
    {"{f}-->{t}"},
    {"{f}->{d}->{t}", "a b c"},
    {"{d}:{f}->{t}", "a b c"},
    {"{f} -> {t}", "a b c"},
    {"No.{d} disk: {f}->{t}", "a b c"},
    {"move {d} from {f} to {t}"},
    {"{d} {f} {t}"},
    {"{s}.Move {d} from {f} to {t}", "a b c"},
    {"第 {d} 个盘从 {f} 到 {t}"},
    {"move dish {d}: {f}--->{t}", "X Y Z"},
    {"Move disk from {f} to {t}", "1 2 3"},
    {"Move disk {z} from {f} to {t}"},
    {"第{s}步：把{d}号盘子从{f}柱移到{t}柱"},
    {"Step {s}: {f} => {t}"},
    {"{f} → {t} ({s})"},
    {"{f}{t}"},
    {"{f} {t}", "1 2 3"},
    {"{f} {t}", "0 1 2"},
    {"{f}->{t}", "1 2 3"},
    {"{d} {f} {t}", "1 2 3"},
    {"{f}->{d}->{t}", "1 2 3"},
    {"Move disk {d} from peg {f} to peg {t}", "1 2 3"},
    {"{s}: move disk {d} from {f} to {t}", "1 2 3"},
    {"Move disk {d} from source {f} to destination {t}"},
    {"Move a disk from {f} to {t}."},
    {"Move 1 disk from {f} to {t}"},
    {"Move disk {d} to {t} from {f}"},
    {"Move disk {d} from {f} to {t}", "left middle right"},
    {"{f}→{t}", "甲 乙 丙"},
    {"('{f}', '{t}')"},
    {"{f}－＞{t}", "Ａ Ｂ Ｃ"},
    {"{f}to{t}"},
    {"Move{d}from{f}to{t}"},
    {"第1步：{f}->{t}"},
    {"\x1b[31m{f}\x1b[0m->{t}"},
    {"pole{f} to pole{t}"},
};

/// {n} is the number of discs, and {m} of moves. An opening with no line break shares its line
/// with the first move, as a prompt does when the input is piped.
const QStringList openings{"",
                           "请输入盘子的个数：",
                           "Enter a number: ",
                           "input the number of diskes:{n}\nThe step to move {n} diskes:\n",
                           "Number of discs (1-10): ",
                           "{m}\n",
                           "把{n}个盘子从A移到C的步骤如下：\n",
                           "Tower of Hanoi\n\nSolving {n} disks from A to C using B, one by one\n"};
const QStringList closings{"",
                           "{m}",
                           "Total moves: {m}\n",
                           "A total of {m} moves.\n",
                           "共移动{m}次\n请按任意键继续. . .",
                           "All {n} disks went from A to C in {m} steps, as they should\n"};

std::vector<Move> shortest(int discs, Peg to = Peg::C)
{
    const Solution solution(discs, 3, Peg::A, to);
    std::vector<Move> moves;
    for (MoveCount number = 1; number <= solution.length(); ++number)
        moves.push_back(solution.moveAt(number));
    return moves;
}

QString printed(const Form &form, const std::vector<Move> &moves, int discs,
                const QString &opening = {}, const QString &closing = {})
{
    const QStringList pegs = QString(form.pegs).split(' ');
    QString text = opening;
    for (int step = 1; const Move &move : moves) {
        text += QString(form.line)
                    .replace("{f}", pegs[static_cast<int>(move.from)])
                    .replace("{t}", pegs[static_cast<int>(move.to)])
                    .replace("{d}", QString::number(move.disc))
                    .replace("{z}", QString::number(move.disc - 1))
                    .replace("{r}", QString::number(discs + 1 - move.disc))
                    .replace("{s}", QString::number(step++))
                + '\n';
    }
    return text.append(closing)
        .replace("{n}", QString::number(discs))
        .replace("{m}", QString::number(moves.size()));
}

/// Gives the verdict, the legal moves and the illegal line, as in "illegal 4 6".
QString verdictOn(const QString &text, int discs, Peg to = Peg::C)
{
    const Printout printout = readMoves(text, discs);
    if (printout.moves.empty())
        return "none";
    const Check result = check(printout.moves, discs, to);
    QString words = hanoi::verdictWords[static_cast<int>(result.verdict)];
    words += ' ' + QString::number(result.legalMoves);
    if (result.verdict == hanoi::Verdict::Illegal)
        words += ' ' + QString::number(printout.places[result.legalMoves].line);
    return words;
}

/// Legal moves at random, which keep to the small discs at first as any solution must.
std::vector<Move> wander(int discs, int length, std::mt19937 &random, Replay &tower)
{
    std::vector<Move> moves = shortest(discs);
    moves.resize(3);
    for (const Move &move : moves)
        std::ignore = tower.play({move.from, move.to});
    while (std::ssize(moves) < length) {
        const auto from = static_cast<Peg>(random() % 3);
        const auto to = static_cast<Peg>(random() % 3);
        if (const auto disc = tower.topDisc(from); !tower.play({from, to}))
            moves.push_back({disc.value(), from, to});
    }
    return moves;
}

} // namespace

class ReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void everyFormIsReadBetweenAnyOpeningAndClosing()
    {
        QStringList misread;
        for (const Form &form : forms) {
            for (const QString &opening : openings) {
                for (const QString &closing : closings) {
                    for (const int discs : {1, 2, 3, 4}) {
                        const QString text =
                            printed(form, shortest(discs), discs, opening, closing);
                        const QString verdict = verdictOn(text, discs);
                        if (verdict != QString("shortest %1").arg(towerCost(discs)))
                            misread << verdict + " for " + text;
                    }
                }
            }
        }
        QVERIFY2(misread.isEmpty(), qPrintable(QString::number(misread.size()) + " misread\n"
                                               + misread.mid(0, 8).join("\n\n")));
    }

    void anyMovesComeBackAndAnIllegalOneIsFoundOnItsLine()
    {
        std::mt19937 random(19);
        for (int trial = 0; trial < 3000; ++trial) {
            const Form &form = forms[random() % forms.size()];
            const QString &opening = openings[random() % openings.size()];
            const QString &closing = closings[random() % closings.size()];
            const int discs = 3 + static_cast<int>(random() % 5);
            Replay tower(discs);
            std::vector<Move> moves =
                wander(discs, 8 + static_cast<int>(random() % 40), random, tower);
            const std::size_t legal = moves.size();

            QString text = printed(form, moves, discs, opening, closing);
            const Printout read = readMoves(text, discs);
            QVERIFY2(read.moves.size() == legal, qPrintable(text));
            QVERIFY2(check(read.moves, discs, Peg::C).end == tower.position(), qPrintable(text));
            QVERIFY2(read.moves[1].disc == (form.namesDisc() ? std::optional(2) : std::nullopt),
                     qPrintable(text));

            // Any other peg is empty, or has a larger disc on top.
            const Peg smallest = tower.position().pegOf(1);
            const auto other = static_cast<Peg>((static_cast<int>(smallest) + 1) % 3);
            moves.push_back({tower.topDisc(other).value_or(1), other, smallest});
            moves.resize(moves.size() + random() % 3, moves.front());
            text = printed(form, moves, discs, opening, closing);
            QVERIFY2(
                verdictOn(text, discs)
                    == QString("illegal %1 %2").arg(legal).arg(legal + 1 + opening.count('\n')),
                qPrintable(text));
        }
    }

    void verdicts_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("discs");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QString &text, int discs,
                            const char *expected) {
            QTest::newRow(name) << text << discs << expected;
        };
        row("longer", "A->B\nB->C", 1, "longer 2");
        row("unfinished", "A->B\nA->C", 2, "unfinished 2");
        row("back on A", "A->B\nB->A", 1, "unfinished 2");
        row("wrong peg", "a->1->c\na->2->b\nc->1->b", 2, "wrong-peg 3");
        row("a move after the end", "A->B\nA->C\nB->C\nA->C", 2, "illegal 3 4");
        row("the same move twice", "A->C\nA->C", 1, "illegal 1 2");
        row("the same move twice after a prompt", "n: A->C\nA->C", 2, "illegal 1 2");
        row("same peg", "A->B\nA->A\nB->C", 2, "illegal 1 2");
        row("unknown peg", "A->B\nA->D\nB->C", 2, "illegal 1 2");
        row("unknown number", "1 -> 2\n1 -> 4\n2 -> 3", 2, "illegal 1 2");
        row("wrong disc", "1 A B\n3 A C\n1 B C", 2, "illegal 1 2");
        row("wrong first disc", "move 2 from A to C", 2, "illegal 0 1");
        row("always disc 1", "move 1 from A to B\nmove 1 from A to C\nmove 1 from B to C", 2,
            "illegal 1 2");
        row("a counter called a disc", "disk 1: A->B\ndisk 2: A->C\ndisk 3: B->C", 2,
            "illegal 2 3");
        row("empty lines count", "\n\nB->C\n", 2, "illegal 0 3");
        row("largest first", printed({"move {r} from {f} to {t}"}, shortest(3), 3), 3,
            "shortest 7");
        row("disc last", printed({"{f} {t} {d}", "1 2 3"}, shortest(4), 4), 4, "shortest 15");
        row("disc between", printed({"{f} {d} {t}", "1 2 3"}, shortest(4), 4), 4, "shortest 15");
        row("one line", "A->B A->C B->C", 2, "shortest 3");
        row("one line, run together", "A->BA->CB->C3", 2, "shortest 3");
        row("one line, with discs", "n=1:a->b 2:a->c 1:b->c", 2, "shortest 3");
        row("one line of numbers", "1 2 1 3 2 3", 2, "shortest 3");
        row("no line breaks", "move 1 from A to Bmove 2 from A to CMove 1 from B to C", 2,
            "shortest 3");
        row("the input repeated", "2 1 2 3\n1 2\n1 3\n2 3", 2, "shortest 3");
        row("a list", "[('A', 'B'), ('A', 'C'), ('B', 'C')]", 2, "shortest 3");
        row("via", "from A via C to B\nfrom A via B to C\nfrom B via A to C", 2, "shortest 3");
        row("a base case of its own", "top disk A->B\ndisk 2 A->C\ntop disk B->C", 2, "shortest 3");
        row("a heading like a move", "Goal: A -> C\nA -> B\nA -> C\nB -> C", 2, "shortest 3");
        row("calls between the moves", "hanoi(2, A, B, C)\nA->B\nhanoi(1, A, B, C)\nA->C\nB->C", 2,
            "shortest 3");
        row("pictures between the moves",
            "A->B\nA: [2] B: [1] C: []\nA->C\nA: [] B: [1] C: [2]\nB->C", 2, "shortest 3");
        row("only a count", "7\n", 3, "none");
        row("only words", "Enter a number to start:\nA total of 7 moves", 3, "none");
        row("nothing", "", 3, "none");
    }

    void verdicts()
    {
        QFETCH(QString, text);
        QFETCH(int, discs);
        QFETCH(QString, expected);
        QCOMPARE(verdictOn(text, discs), expected);
    }

    void itSaysHowItReadTheColumns()
    {
        const auto reading = [](const Form &form) {
            return Words::reading(readMoves(printed(form, shortest(3), 3)));
        };
        QCOMPARE(reading({"{f}->{t}"}), "");
        QVERIFY(reading({"{s} {f} {t}"}).contains("counting the moves"));
        QVERIFY(!reading({"{s} {f} {t}"}).contains("discs"));
        QVERIFY(reading({"{d} {f} {t}"}).contains("read as discs"));
        QVERIFY(reading({"{z} {f} {t}"}).contains("from 0"));
        QVERIFY(reading({"{d} {f} {t}", "1 2 3"}).contains("last two numbers"));
    }

    void itSaysWhereTheShortestWayIsLeft()
    {
        const auto detour = [](const QString &text) {
            const Printout printout = readMoves(text);
            return Words::detour(check(printout.moves, 3, Peg::C), printout).left(6);
        };
        QCOMPARE(detour("n?\nA->C\nA->B\nC->A\nA->C\nA->B"), "Line 4");
        QCOMPARE(detour(printed({"{f}{t}"}, shortest(3), 3) + "CA"), "Line 8");
        QCOMPARE(detour("A->C\nA->B\nA->B"), "");
    }

    void theDiscsAreWorkedOutFromTheMoves()
    {
        for (int discs = 1; discs <= 8; ++discs) {
            auto moves = readMoves(printed({"{f}{t}"}, shortest(discs), discs)).moves;
            QCOMPARE(likelyDiscs(moves), discs);
            moves.front() = {Peg::B, Peg::C};
            QCOMPARE(likelyDiscs(moves), discs);
        }
    }

    void aFileAsPeopleSaveItReadsAsACleanOne()
    {
        const QString text = "请输入：2\n第1个盘从A到B\n第2个盘从A到C\n第1个盘从B到C\n";
        const QString windows = QString(text).replace('\n', "\r\n");
        const QByteArray gbkLine = "\xb5\xda%\xb8\xf6\xc5\xcc\xb4\xd3<\xb5\xbd>\r\n";
        QByteArray gbk = "\xc7\xeb\xca\xe4\xc8\xeb\xa3\xba"
                         "2\r\n";
        for (const char *move : {"1AB", "2AC", "1BC"})
            gbk += QByteArray(gbkLine)
                       .replace('%', move[0])
                       .replace('<', move[1])
                       .replace('>', move[2]);
        const auto wide = [&](auto encoding, auto flags) -> QByteArray {
            return QStringEncoder(encoding, flags).encode(windows);
        };
        using enum QStringConverter::Flag;
        const QTemporaryDir folder;
        for (const QByteArray &bytes :
             {"\xef\xbb\xbf" + text.toUtf8(), windows.toUtf8(), gbk,
              wide(QStringConverter::Utf16LE, WriteBom), wide(QStringConverter::Utf16BE, WriteBom),
              wide(QStringConverter::Utf16LE, Default)}) {
            const auto read =
                readTextFile(helpers::writtenFile(folder.filePath("out"), bytes), 1000);
            QCOMPARE(std::get<QString>(read), text);
        }
        QCOMPARE(verdictOn(text, 2), "shortest 3");
    }

    void aBinaryOrOversizedFileIsRefused()
    {
        const QTemporaryDir folder;
        const auto causeFor = [&folder](const QByteArray &bytes) {
            return std::get<Refusal>(
                       readTextFile(helpers::writtenFile(folder.filePath("out"), bytes), 2048))
                .cause;
        };
        QVERIFY(causeFor(QByteArray("\177ELF\2\1\1\0\0\0\0\0A->C", 16)).contains("binary"));
        QVERIFY(causeFor(QByteArray(2049, 'A')).contains("2 KiB"));
    }
};

QTEST_GUILESS_MAIN(ReaderTest)
#include "reader_test.moc"
