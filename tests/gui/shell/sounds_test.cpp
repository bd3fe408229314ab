#include "gobang/rules/setups.h"
#include "gui/common/sounds.h"
#include "gui/gobang/board.h"
#include "gui/shell/appearance.h"
#include "hanoi/setups.h"

#include <QResource>
#include <QtEndian>

using namespace gui;
using namespace helpers;

class SoundsTest : public GuiTest
{
    Q_OBJECT

private:
    QList<Sound> heard() { return std::exchange(m_played, {}); }

    QList<Sound> m_played;

private slots:
    void initTestCase()
    {
        connect(&Sounds::instance(), &Sounds::played, this,
                [this](Sound sound) { m_played << sound; });
    }

    void init()
    {
        startAfresh();
        Appearance{.reducesMotion = true}.store();
        m_played.clear();
    }

    void aGameIsHeardButLookingBackIsNot()
    {
        Window window(path());
        window.open(TabId::Gobang, TwoPlayers);
        tap(window, "h8 h8");
        QCOMPARE(heard(), QList({Sound::Stone, Sound::Refusal}));
        tap(window, "a1 h9 a3 h10 a5 h11 a7");
        QCOMPARE(heard(), QList<Sound>(7, Sound::Stone));
        window.press(Qt::Key_PageUp);
        window.press(Qt::Key_PageDown);
        QCOMPARE(heard(), QList<Sound>());
        tap(window, "h12");
        QCOMPARE(heard(), QList({Sound::Stone, Sound::Win}));
    }

    void aLossIsNotCheered()
    {
        Window window(path());
        window.open(TabId::Gobang, Computer);
        click(window, "resign");
        clickText(window.stage().banner(), "Resign");
        QVERIFY(gameIn(window).outcome());
        QCOMPARE(heard(), QList<Sound>());
    }

    void aTowerIsHeard()
    {
        Window window(path());
        window.open(hanoi::PlaySetup{2});
        auto &tower = shown<QWidget>(window, "tower");
        QTest::keyClicks(&tower, "abab");
        QCOMPARE(heard(), QList({Sound::Disc, Sound::Refusal}));
        QTest::keyClicks(&tower, "acbc");
        QCOMPARE(heard(), QList({Sound::Disc, Sound::Disc, Sound::Win}));
    }

    void lowTimeIsHeardOnceATurn()
    {
        using namespace std::chrono_literals;
        Window window(path());
        window.open(gobang::TwoPlayersSetup{gobang::Terms{.clock = {{10s, 60s}}}});
        tap(window, "h8");
        QTRY_COMPARE(m_played, QList({Sound::Stone, Sound::LowTime}));
        type(shown<QLineEdit>(window, "firstName"), "Any change");
        QCoreApplication::processEvents();
        tap(window, "h9");
        QCOMPARE(heard(), QList({Sound::Stone, Sound::LowTime, Sound::Stone}));
    }

    void onlyThePlayerWhoIsAwaitedIsCalled()
    {
        const lan::Network network = loopbackNetwork();
        Window host(path("host"), {.network = network});
        Window guest(path("guest"), {.network = network});
        enterLobby(host, "host");
        enterLobby(guest, "guest");
        click(host, "host");
        QTRY_COMPARE(guest.caption(), "Tables on this network");
        tapCard(shown<QListView>(guest), 0);
        QTRY_VERIFY(host.banner().contains("offers a game"));
        clickText(host, "Agree");
        QTRY_COMPARE(guest.caption(), "host’s turn");
        heard();
        tap(host, "h8");
        QTRY_COMPARE(guest.caption(), "Your turn");
        QCOMPARE(heard().count(Sound::Turn), 1);
    }

    void oneTapMutesAllAndIsRemembered()
    {
        {
            Window window(path());
            click(window, "mute");
        }
        Window window(path());
        window.open(TabId::Gobang, TwoPlayers);
        tap(window, "h8 h8");
        QCOMPARE(heard(), QList<Sound>());
        window.press(Qt::Key_F5);
        QCOMPARE(shown<QAbstractButton>(window, "mute").accessibleName(), "Turn the sounds on");
        click(window, "mute");
        tap(window, "h9");
        QCOMPARE(heard(), QList({Sound::Stone}));
    }

    void everySoundHasTheFormThatTheSpeakerAssumes()
    {
        const QFileInfoList files = QDir(":/sounds").entryInfoList();
        QCOMPARE(files.size(), static_cast<int>(Sound::Win) + 1);
        for (const QFileInfo &file : files) {
            const QResource wave(file.filePath());
            QCOMPARE(wave.compressionAlgorithm(), QResource::NoCompression);
            QCOMPARE(qFromLittleEndian<quint16>(wave.data() + 22), 1);
            QCOMPARE(qFromLittleEndian<quint32>(wave.data() + 24), 22050);
            QCOMPARE(qFromLittleEndian<quint16>(wave.data() + 34), 16);
            QCOMPARE(qFromLittleEndian<quint32>(wave.data() + 40), wave.size() - 44);
        }
    }
};

QTEST_MAIN(SoundsTest)
#include "sounds_test.moc"
