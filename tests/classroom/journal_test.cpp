#include "classroom/classroom.h"
#include "classroom/journal.h"
#include "support/file_writing.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace classroom;

class JournalTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_class = m_folder.filePath("class");
    const QString m_path = Journal::pathIn(m_class);
    const QByteArray m_sample = bytesIn(TRIVIUM_SAMPLES "/v1-class.jsonl");

    static QByteArray bytesIn(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    std::variant<Journal, QString> open(const QByteArray &bytes, Classroom &classroom) const
    {
        if (!QDir().mkpath(m_class) || support::writeFile(m_path, bytes))
            qFatal("the journal cannot be written");
        return Journal::open(m_class, classroom);
    }

private slots:
    void theSampleOfVersion1OpensWhole()
    {
        Classroom classroom;
        QCOMPARE(open(m_sample, classroom).index(), 0U);
        const Roster &roster = classroom.roster();
        const auto result = [&](int activity, const char *field) {
            return classroom.activity(activity).resultOf(0, roster).value(field);
        };
        QCOMPARE(roster.size(), 3);
        QCOMPARE(roster[1].name, "学生二");
        QCOMPARE(classroom.code(), "2718");
        QCOMPARE(classroom.activityCount(), 5);
        QCOMPARE(result(0, "best"), 3);
        QCOMPARE(result(1, "path"), QJsonArray({"631", "495", "495"}));
        QCOMPARE(result(2, "isRight"), true);
        QCOMPARE(result(3, "solved"), 1);
        QCOMPARE(result(4, "opponents").toArray().size(), 2);
        QVERIFY(classroom.activity(4).isFinished(roster));
        QCOMPARE(bytesIn(m_path), m_sample);
    }

    void aJournalCutAnywhereOpensAndGoesOn()
    {
        const QByteArray entry = Journal::lineOf({{"do", "open"}, {"code", "later"}, {"t", 0}});
        const qsizetype first = m_sample.indexOf('\n');
        for (qsizetype size = first; size < first + 900; size += size < first + 80 ? 1 : 13) {
            Classroom classroom;
            QVERIFY(!std::get<Journal>(open(m_sample.left(size), classroom)).append(entry));
            const int before = classroom.roster().size();
            QCOMPARE(Journal::open(m_class, classroom).index(), 0U);
            QCOMPARE(classroom.roster().size(), before);
            QCOMPARE(classroom.code(), "later");
        }
    }

    void aPowerCutMayLeaveZeros()
    {
        Classroom classroom;
        QCOMPARE(open(m_sample + QByteArray(4096, '\0'), classroom).index(), 0U);
        QCOMPARE(bytesIn(m_path), m_sample);
    }

    void otherFaultsAreNamedAndNothingIsCut_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QByteArrayList lines = m_sample.split('\n');
        lines[3].chop(5);
        QTest::newRow("damage in the middle") << lines.join('\n') << "line 4";
        QTest::newRow("a later version")
            << QByteArray(m_sample).replace(R"("version":1)", R"("version":2)") << "later version";
        QTest::newRow("another file") << QByteArray("Dear class,\n") << "not a class";
    }

    void otherFaultsAreNamedAndNothingIsCut()
    {
        const QFETCH(QByteArray, bytes);
        const QFETCH(QString, cause);
        Classroom classroom;
        QVERIFY(std::get<QString>(open(bytes, classroom)).contains(cause));
        QCOMPARE(bytesIn(m_path), bytes);
    }

    void anOpenClassIsListedButNotSharedOrDeleted()
    {
        Classroom classroom;
        {
            const auto held = open(m_sample, classroom);
            QCOMPARE(Journal::open(m_class, classroom).index(), 1U);
            QVERIFY(Journal::remove(m_class));
        }
        const Journal::Summary summary = Journal::listIn(m_folder.path()).at(0);
        QCOMPARE(summary.names.size(), 3);
        QCOMPARE(summary.activities, 5);
        QVERIFY(!Journal::remove(m_class));
        QVERIFY(!QFileInfo::exists(m_class));
    }
};

QTEST_GUILESS_MAIN(JournalTest)
#include "journal_test.moc"
