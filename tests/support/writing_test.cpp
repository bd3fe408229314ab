#include "helpers/full_disk.h"
#include "helpers/reference_data.h"
#include "support/settings.h"

#include <QSettings>
#include <QTemporaryDir>

using namespace helpers;
using namespace support;

class WritingTest : public QObject
{
    Q_OBJECT

private:
    QString path(const QString &name) const { return m_folder->filePath(name); }
    static QStringList entriesBeside(const QString &file)
    {
        return QFileInfo(file).dir().entryList(QDir::AllEntries | QDir::Hidden
                                               | QDir::NoDotAndDotDot);
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        m_folder.emplace();
        QCoreApplication::setOrganizationName("Trivium");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder->path());
    }

    void aFailedSaveSaysSo()
    {
        QVERIFY(writeFile(path("missing/game.sgf"), "x").has_value());
        QVERIFY(!writeFile(path("棋谱.sgf"), "h8"));
        QCOMPARE(contentOf(path("棋谱.sgf")), "h8");
    }

    void aFullDiskLeavesAFileAsItWas_data() { addFullDiskRows(); }
    void aFullDiskLeavesAFileAsItWas()
    {
        SKIP_WITHOUT_FULL_DISK();
        QFETCH(int, room);
        QVERIFY(!writeFile(path("file"), "before"));
        // Qt keeps a short write in a buffer, and passes a long one on at once.
        for (const int size : {100, 100'000}) {
            const FullDisk full(room);
            QVERIFY(!writeFile(path("file"), QByteArray(size, 'x')).value_or("").isEmpty());
            QVERIFY(!appendToFile(path("file"), QByteArray(size, 'x')).value_or("").isEmpty());
            QVERIFY(writeFile(path("new"), QByteArray(size, 'x')).has_value());
        }
        QCOMPARE(contentOf(path("file")), "before");
        QCOMPARE(entriesBeside(path("file")), QStringList{"file"});
    }

    void aFullDiskIsNamed()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no device that is always full");
        QCOMPARE(appendToFile("/dev/full", "x"), "the disk is full");
    }

    void settingsOutliveAFullDiskAtEveryByte()
    {
        SKIP_WITHOUT_FULL_DISK();
        storeSettings({{"language", "zh_CN"}, {"gobang/name", "甲, 乙"}});
        const QString file = QSettings().fileName();
        const QByteArray before = contentOf(file);
        const QString longName(30, 'x');
        for (int room = 0; room < before.size() + longName.size(); ++room) {
            const FullDisk full(room);
            storeSetting("hanoi/name", longName);
            QVERIFY(saveSettings().has_value());
            QCOMPARE(contentOf(file), before);
            QCOMPARE(setting("hanoi/name"), longName);
        }

        storeSetting("hanoi/discs", 7);
        QVERIFY(!saveSettings());
        QCOMPARE(entriesBeside(file).size(), 1);
        QVERIFY(QFile::copy(file, path("copy.ini")));
        const QSettings copy(path("copy.ini"), QSettings::IniFormat);
        QCOMPARE(copy.allKeys(),
                 (QStringList{"gobang/name", "hanoi/discs", "hanoi/name", "language"}));
        QCOMPARE(copy.value("gobang/name"), "甲, 乙");
        QCOMPARE(copy.value("hanoi/name"), longName);
    }

    void settingsAreSavedOnceThereIsRoom()
    {
        SKIP_WITHOUT_FULL_DISK();
        {
            const FullDisk full;
            storeSetting("mine", 1);
        }
        QTRY_VERIFY(QFile::exists(QSettings().fileName())
                    && contentOf(QSettings().fileName()).contains("mine=1"));
    }

    void anotherWindowsSettingsAreKept()
    {
        storeSetting("mine", 1);
        QVERIFY(!appendToFile(QSettings().fileName(), "theirs=2\n"));
        storeSetting("mine", 3);
        QVERIFY(contentOf(QSettings().fileName()).simplified().endsWith("mine=3 theirs=2"));
    }
};

QTEST_GUILESS_MAIN(WritingTest)
#include "writing_test.moc"
