#include "lessons/built_in.h"
#include "lessons/lesson_file.h"

#include <QFile>
#include <QStringEncoder>
#include <QTest>

using namespace lessons;

namespace {

QByteArray sample()
{
    QFile file(TRIVIUM_SAMPLES "/v1.lesson");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Lesson lessonIn(const QByteArray &bytes)
{
    const ReadResult result = read(bytes);
    if (const auto *error = std::get_if<ReadError>(&result))
        qFatal("%s", qPrintable(error->message()));
    return std::get<Lesson>(result);
}

} // namespace

class FileTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstVersionOpensWhole()
    {
        const Lesson lesson = lessonIn(sample());
        QCOMPARE(lesson.title, "汉诺塔 <b>%2</b>");
        QCOMPARE(lesson.aims, "One\nTwo");
        QCOMPARE(lesson.minutes(), 13);
        QCOMPARE(lesson.shownPages().size(), 11);
        QCOMPARE(lesson.pages[0].text, "First line\n[page]\nTitle: not a field");
        QVERIFY(lesson.pictures[lesson.pages[0].picture].endsWith("IEND\xAE\x42\x60\x82"));
        QCOMPARE(lesson.pages[2].steps, Page::allSteps);
        const auto play = std::get<hanoi::PlaySetup>(*lesson.pages[4].setup);
        QCOMPARE(play.moves, (std::vector<hanoi::Move>{{2, hanoi::Peg::A, hanoi::Peg::C},
                                                       {1, hanoi::Peg::B, hanoi::Peg::C}}));
        const auto study = std::get<gobang::StudySetup>(*lesson.pages[10].setup);
        QCOMPARE(study.game->board().stoneCount(), 4);
        QCOMPARE(write(lesson), sample());
    }

    void theDefaultsArePartOfTheFormat()
    {
        for (const char *line :
             {"hanoi/watch rule=classic discs=4 pegs=3 from=a to=c",
              "hanoi/recursion discs=3 stride=into", "hanoi/play discs=3 kind=tower activity=solve",
              "hanoi/discover topic=formula discs=4", "kaprekar/trace mode=cards number=352",
              "kaprekar/why topic=algebra sort=library", "kaprekar/census digits=3 base=10",
              "lessons/worksheet sheet=3008-0001"})
            QCOMPARE(toText(parseSetup(line)), QString(line).section(' ', 0, 0));
    }

    void itSurvivesNotepad_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = QString::fromUtf8(sample().mid(3));
        const QString windows = QString(text).replace('\n', "\r\n");
        const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(windows);
        };
        QTest::newRow("no mark") << text.toUtf8();
        QTest::newRow("CRLF") << encoded(QStringConverter::Utf8);
        QTest::newRow("UTF-16") << encoded(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16, big-endian") << encoded(QStringConverter::Utf16BE);
        QTest::newRow("GBK") << windows.toUtf8()
                                    .replace("汉诺塔", "\xBA\xBA\xC5\xB5\xCB\xFE")
                                    .replace("四年级", "\xCB\xC4\xC4\xEA\xBC\xB6")
                                    .replace("导入", "\xB5\xBC\xC8\xEB")
                                    .replace("最少几步？",
                                             "\xD7\xEE\xC9\xD9\xBC\xB8\xB2\xBD\xA3\xBF")
                                    .replace("步", "\xB2\xBD");
        QTest::newRow("a Chinese keyboard")
            << QString(text)
                   .replace("Minutes: 3", "minutes：３")
                   .replace("discs=5", "discs ＝ ５")
                   .replace("AC,BC", "ac，bc")
                   .replace("\n    Two", "\n　Two")
                   .replace("\n[page]\nMinutes: 5", "\n【page】\nMinutes: 5")
                   .toUtf8();
        QTest::newRow("loose lines") << ('\n' + QString(text).replace('\n', " \t\n\n")).toUtf8();
    }

    void itSurvivesNotepad()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(write(lessonIn(bytes)), sample());
    }

    void damageGetsItsLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QByteArray &page, const char *expected) {
            QTest::newRow(page.left(60))
                << QByteArray("Trivium lesson 1\n[page]\n" + page + "\n[end]") << expected;
        };
        row("Minutes: soon", "line 3: “Minutes” must be a whole number from 0 to 120");
        row("Title: a\nTitle: b", "line 4: “title” is given twice");
        row("Text: a\nand more", "line 4: this line needs a name and a colon");
        row("Run: rm -r", "line 3: “run” is no field");
        row("Picture: http://127.0.0.1/a.png", "line 3: the file holds no picture");
        row("View: gobang/network", "line 3: a lesson has no view");
        row("View: hanoi/watch rule=adjacent discs=41",
            "line 3: “discs” must be a whole number from 1 to 40");
        row("View: hanoi/watch from=c", "line 3: “to” must be another peg");
        row("View: hanoi/watch speed=2", "line 3: this view has no setting “speed=2”");
        row("View: hanoi/play moves=AC,AC", "line 3: “moves” must be legal moves");
        row("View: hanoi/play kind=own start=AA",
            "line 3: “start” must be A, B or C for each disc");
        row("View: kaprekar/trace base=2", "line 3: “number” must be given in that base");
        row("View: kaprekar/trace mode=wall examples=777", "line 3: “examples” must be");
        row("View: gobang/study moves=h8,h8", "line 3: “moves” must be legal moves");
        row("View: hanoi/watch\nPicture: tower", "line 4: a page has a picture or a view");
        row("Hidden: yes", "line 4: the lesson has no page to show");
        row("[slide]", "line 3: “[slide]” is not [page]");
        row("Title: " + QByteArray(201, 'a'), "line 3: “Title” may have at most 200 characters");
        row(QByteArray("[page]\n").repeated(200), "line 202: a lesson may have at most 200 pages");
        QTest::newRow("empty") << QByteArray() << "line 1: the file is empty";
        QTest::newRow("a game") << QByteArray("(;B[hh])") << "line 1: a lesson starts with";
        QTest::newRow("newer") << sample().replace("lesson 1", "lesson 2")
                               << "line 1: this lesson is of version 2";
        QTest::newRow("picture") << sample().replace("AAAAN", "AAABN")
                                 << "line 67: the picture that starts here is damaged";
        QTest::newRow("twice") << QByteArray(sample() + "[page]") << "line 71: nothing may follow";
        QTest::newRow("huge") << QByteArray(maxFileBytes + 1, 'a')
                              << "a lesson may have at most 48 MB";
    }

    void damageGetsItsLineAndCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        const ReadResult result = read(bytes);
        QVERIFY(std::holds_alternative<ReadError>(result));
        QCOMPARE(std::get<ReadError>(result).message().left(expected.size()), expected);
    }

    void aFileCutShortNeverOpens()
    {
        const QByteArray whole = sample().trimmed();
        for (qsizetype size = 0; size < whole.size(); ++size) {
            QVERIFY(std::holds_alternative<ReadError>(read(whole.first(size))));
        }
    }

    void theTwoLanguagesOfALessonDifferOnlyInWords()
    {
        const auto skeleton = [](const QString &id, support::Language language) {
            Lesson lesson = builtIn(id, language);
            lesson.title = lesson.audience = lesson.aims = {};
            for (Page &page : lesson.pages) {
                for (QString *text :
                     {&page.stage, &page.title, &page.text, &page.answer, &page.notes})
                    *text = QString::number(text->split('\n', Qt::SkipEmptyParts).size());
                if (auto *question = page.task ? std::get_if<QuestionTask>(&*page.task) : nullptr)
                    question->choices.fill("a choice");
            }
            return write(lesson);
        };
        for (const QString &id : builtInIds()) {
            QCOMPARE(skeleton(id, support::Language::Chinese),
                     skeleton(id, support::Language::English));
            QCOMPARE(builtIn(id).minutes(), id.endsWith("-short") ? 10 : 40);
        }
    }
};

QTEST_GUILESS_MAIN(FileTest)
#include "file_test.moc"
