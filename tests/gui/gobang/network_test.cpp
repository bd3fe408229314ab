#include "gobang/play/preferences.h"
#include "gui/gobang/board.h"
#include "helpers/reference_data.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTcpServer>

using namespace gui;
using namespace helpers;

class NetworkTest : public GuiTest
{
    Q_OBJECT

private:
    void openLobby(std::optional<Window> &window, const QString &name) const
    {
        window.emplace(path(QString(name).remove("<i>")), LaunchOptions{.network = m_network});
        enterLobby(*window, name);
    }

    static void pickFirstTable(const Window &window)
    {
        QTRY_COMPARE(window.caption(), "Tables on this network");
        tapCard(shown<QListView>(window), 0);
    }

    static QString cardText(const Window &window, int row)
    {
        return window.findChild<QListView *>("tables")->model()->index(row, 0).data().toString();
    }

    static void joinAt(const Window &window, const QString &address)
    {
        enter(shown<QLineEdit>(window, "address"), address);
    }

    void startGame()
    {
        click(*m_host, "host");
        pickFirstTable(*m_guest);
        QTRY_COMPARE(m_host->banner(),
                     "<i>guest offers a game: Freestyle · 15×15. You play Black.");
        clickText(*m_host, "Agree");
        QTRY_VERIFY(m_guest->caption().startsWith("host’s turn"));
    }

    /// Each move is made by whoever is told that it is their turn.
    void play(const QString &moves)
    {
        for (const QString &word : words(moves)) {
            tap(m_host->caption().startsWith("Your turn") ? *m_host : *m_guest, word);
            QTRY_VERIFY(movesIn(*m_host).endsWith(word) && movesIn(*m_guest).endsWith(word));
        }
    }

    lan::Network m_network;
    std::optional<Window> m_host;
    std::optional<Window> m_guest;

private slots:
    void init()
    {
        startAfresh();
        m_network = loopbackNetwork();
        openLobby(m_host, "host");
        openLobby(m_guest, "<i>guest");
    }

    void cleanup()
    {
        m_guest.reset();
        m_host.reset();
    }

    void aNameIsAskedForOnce()
    {
        play::Preferences().store();
        m_host.emplace(path("host"), LaunchOptions{.network = m_network});
        m_host->open(TabId::Gobang, Network);
        QCOMPARE(m_host->caption(), "Play a friend on this network");
        enter(shown<QLineEdit>(*m_host, "newName"), " ");
        QVERIFY(!shown<QAbstractButton>(*m_host, "host").isEnabled());
        enter(shown<QLineEdit>(*m_host, "newName"), "小明");
        click(*m_host, "host");
        QTRY_VERIFY(cardText(*m_guest, 0).startsWith("小明\n"));

        m_host.emplace(path("other"), LaunchOptions{.network = m_network});
        m_host->open(TabId::Gobang, Network);
        QVERIFY(shown<QAbstractButton>(*m_host, "host").isEnabled());
        QCOMPARE(shown<QLineEdit>(*m_host, "name").text(), "小明");
    }

    void yamaguchiIsPlayedAtTwoComputers()
    {
        play::storeTerms("network",
                         {.rule = gobang::Rule::Renju, .opening = gobang::Opening::Yamaguchi});
        click(*m_host, "host");
        pickFirstTable(*m_guest);
        QTRY_COMPARE(m_host->banner(),
                     "<i>guest offers a game: Renju · 15×15 · Yamaguchi. You open.");
        clickText(*m_host, "Agree");
        play("h8 h9 h10");
        clickText(*m_host, "Declare 2 fifth moves");
        QTRY_VERIFY(m_guest->banner().contains("Black must offer 2 fifth moves"));
        clickText(*m_guest, "Swap, and take Black");
        QTRY_COMPARE(m_host->banner(), "<i>guest has swapped, and now plays Black.");
        play("h7");
        tap(*m_guest, "g8");
        QTRY_COMPARE(boardIn(*m_guest).scene().labels.size(), 1U);
        tap(*m_guest, "i8");
        QTRY_VERIFY(m_guest->banner().startsWith("I8 is symmetric to G8"));
        tap(*m_guest, "i9");
        QTRY_COMPARE(boardIn(*m_host).scene().labels.size(), 2U);
        play("i9 a1");
        QCOMPARE(m_guest->caption(), "Your turn");
    }

    void aCardShowsAllTermsAndStaysInItsPlace()
    {
        using namespace std::chrono_literals;
        play::storeTerms(
            "network",
            {gobang::Rule::Renju, 15, gobang::Colour::White, gobang::Opening::Free, {{5min, 3s}}});
        click(*m_host, "host");
        QTRY_COMPARE(cardText(*m_guest, 0),
                     "host\nRenju · 15×15 · 5 min + 3 s\nThe host plays White\nTake the seat");

        std::optional<Window> second;
        openLobby(second, "a second host");
        click(*second, "host");
        QTRY_VERIFY(cardText(*m_guest, 1).startsWith("a second host"));
        const auto &list = shown<QListView>(*m_guest);
        const QRect place = list.visualRect(list.model()->index(1, 0));
        click(*m_host, "leave");
        QTRY_VERIFY_WITH_TIMEOUT(cardText(*m_guest, 0).endsWith("Closed"), 30'000);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, place.center());
        QTRY_VERIFY(second->banner().contains("offers a game"));
    }

    void aSpectatorIsOfferedTheSeatThatFallsFree()
    {
        startGame();
        play("h8 a1");
        std::optional<Window> watcher;
        openLobby(watcher, "watcher");
        pickFirstTable(*watcher);
        QTRY_COMPARE(watcher->caption(), "host’s turn");
        QCOMPARE(watcher->banner(), "");
        click(*m_guest, "leave");
        clickText(m_guest->stage().banner(), "Leave");
        QTRY_COMPARE(watcher->banner(), "The seat is free. Would you like to play?");
        clickText(*watcher, "Take the seat");
        QTRY_COMPARE(shown<QWidget>(*m_host, "secondCard").accessibleName(), "watcher");
    }

    void theCoachIsWithheldFromAPlayer()
    {
        const auto offers = [](Window &window) {
            window.open(TabId::Gobang, TwoPlayers);
            const int hint = shown<QAbstractButton>(window, "hint").isEnabled();
            window.open(TabId::Gobang, Study);
            const int analysis = shown<QAbstractButton>(window, "showAnalysis").isEnabled();
            const int review = shown<QAbstractButton>(window, "showReview").isEnabled();
            window.open(TabId::Gobang, Network);
            return hint + analysis + review;
        };
        startGame();
        QCOMPARE(offers(*m_host) + offers(*m_guest), 0);
        play("h8 a1 h9 a2 h10 a3 h11 a4 h12");
        QCOMPARE(offers(*m_host) + offers(*m_guest), 6);
    }

    void theComputerDoesNotPlayForAPlayer()
    {
        startGame();
        play("h8");
        m_guest->press(Qt::CTRL | Qt::Key_C);
        m_guest->press(Qt::CTRL | Qt::Key_V);
        QVERIFY(!m_guest->findChild<QAction *>("computerAction")->isEnabled());
        m_guest->open(TabId::Gobang, Computer);
        tap(*m_guest, "h8");
        QCOMPARE(m_guest->details(), "The computer does not play until your network game is over.");

        click(*m_host, "leave");
        clickText(m_host->stage().banner(), "Leave");
        QTRY_COMPARE(gameIn(*m_guest).moveCount(), 2);
        QVERIFY(m_guest->findChild<QAction *>("computerAction")->isEnabled());
    }

    void aMoveIsTypedAfterAgreeing()
    {
        startGame();
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_8, Qt::Key_Return})
            m_host->press(key);
        QTRY_COMPARE(movesIn(*m_guest), "h8");
    }

    void aFullGameAndARematch()
    {
        startGame();
        play("h8 a1");
        tap(*m_guest, "a2");
        QTRY_COMPARE(m_guest->banner(), "It is not your turn.");

        std::optional<Window> teacher;
        openLobby(teacher, "teacher");
        pickFirstTable(*teacher);
        QTRY_COMPARE(teacher->caption(), "host’s turn");
        play("h9 a2 h10 a3 h11 a4 h12");
        for (const Window *window : {&*m_host, &*m_guest, &*teacher})
            QTRY_COMPARE(window->banner(), "Black made five in a row.");
        QCOMPARE(m_host->stage().banner().title(), "You win!");
        QCOMPARE(m_guest->stage().banner().title(), "host wins");
        QCOMPARE(teacher->stage().banner().title(), "host wins");

        clickText(*m_guest, "Rematch");
        QTRY_VERIFY(m_host->banner().endsWith("You play White."));
        m_host->press(Qt::CTRL | Qt::Key_Return);
        QTRY_COMPARE(m_guest->caption(), "Your turn");
    }

    void aMoveCallsAPlayerBackFromBrowsingButNotASpectator()
    {
        startGame();
        play("h8 a1");
        std::optional<Window> teacher;
        openLobby(teacher, "teacher");
        pickFirstTable(*teacher);
        QTRY_COMPARE(teacher->caption(), "host’s turn");
        teacher->press(Qt::Key_PageUp);
        m_guest->press(Qt::Key_PageUp);
        QCOMPARE(movesIn(*m_guest), "h8");
        QCOMPARE(m_host->banner(), "");

        play("h9");
        QTRY_VERIFY(teacher->caption().startsWith("Move 1 of 3"));
        QCOMPARE(movesIn(*teacher), "h8");
    }

    void undoAndDrawNeedConsent()
    {
        startGame();
        play("h8 a1");
        click(*m_guest, "undo");
        QTRY_VERIFY(m_host->banner().contains("take their last move back"));
        clickText(*m_host, "Refuse");
        QTRY_COMPARE(m_guest->banner(), "Your offer was refused.");
        click(*m_guest, "undo");
        QTRY_VERIFY(!m_host->banner().isEmpty());
        clickText(*m_host, "Agree");
        QTRY_COMPARE(movesIn(*m_guest), "h8");

        click(*m_host, "draw");
        QTRY_COMPARE(m_guest->banner(), "host offers a draw.");
        clickText(*m_guest, "Agree");
        QTRY_COMPARE(m_host->result(), "A draw Both sides agreed to it.");
    }

    void chatIsPlainTextAndCanBeTurnedOff()
    {
        startGame();
        auto &message = shown<QLineEdit>(*m_guest, "message");
        enter(message, "<h1>你好 %1");
        QTRY_COMPARE(shown<QPlainTextEdit>(*m_host).toPlainText(), "<i>guest: <h1>你好 %1");
        click(*m_host, "allowChat");
        QTRY_VERIFY(!message.isEnabled());
    }

    void aTypedAddressAndACode()
    {
        type(shown<QLineEdit>(*m_host, "code"), "４２");
        click(*m_host, "host");
        const QString address = shown<QLabel>(*m_host, "address").text();
        joinAt(*m_guest, "127.0.0");
        QVERIFY(m_guest->banner().startsWith("That is not an address"));
        joinAt(*m_guest, address);
        QTRY_VERIFY(m_guest->banner().startsWith("That table needs the right code"));
        type(shown<QLineEdit>(*m_guest, "code"), "42");
        joinAt(*m_guest, ' ' + QString(address).replace('.', "。").replace(':', "："));
        QTRY_VERIFY(m_host->banner().contains("offers a game"));

        click(*m_host, "leave");
        QTRY_COMPARE(m_guest->banner(), "The host has closed the table.");
        clickText(*m_guest, "Back to the tables");
        joinAt(*m_guest, address);
        QTRY_VERIFY(m_guest->banner().startsWith("Nobody is hosting there"));
    }

    void enterInTheCodeFieldHostsOrJoins()
    {
        enter(shown<QLineEdit>(*m_host, "code"), "42");
        QVERIFY(m_host->caption().startsWith("Your table is open"));
        pickFirstTable(*m_guest);
        QTRY_VERIFY(m_guest->banner().startsWith("That table needs the right code"));
        enter(shown<QLineEdit>(*m_guest, "code"), "42");
        QTRY_VERIFY(m_host->banner().contains("offers a game"));
    }

    void aBusyPortIsNamed()
    {
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        m_network.port = squatter.serverPort();
        openLobby(m_host, "host");
        click(*m_host, "host");
        QCOMPARE(m_host->banner(),
                 QString("Port %1 is in use by another program.").arg(squatter.serverPort()));
        clickText(*m_host, "Use the next free port");
        QVERIFY(m_host->caption().startsWith("Your table is open"));
    }

    void aLostPeerComesBackAtOneClick()
    {
        startGame();
        play("h8 a1");
        m_guest.emplace(path("guest"), LaunchOptions{.network = m_network});
        QTRY_VERIFY(m_host->banner().startsWith("The link to <i>guest is lost"));
        clickText(*m_host, "Save the game…");
        m_host->answerFileDialog(path("so far.txt"));
        QCOMPARE(contentOf(path("so far.txt")), "h8 a1\n");
        clickText(*m_guest, "Rejoin");
        QTRY_COMPARE(m_guest->caption(), "host’s turn");

        m_host.emplace(path("host"), LaunchOptions{.network = m_network});
        QTRY_VERIFY(m_guest->banner().startsWith("The link to the host is lost"));
        clickText(*m_host, "Reopen the table");
        QTRY_COMPARE(m_host->caption(), "Your turn");
        play("h9 a2");
        QCOMPARE(movesIn(*m_guest), "h8 a1 h9 a2");
    }

    void everyWayBackLeadsToTheSameGame()
    {
        startGame();
        play("h8 a1");
        const auto verifyTheGameGoesOn = [this](const QString &moves) {
            QTRY_COMPARE_WITH_TIMEOUT(m_guest->caption(), "host’s turn", 9000);
            QTRY_COMPARE(m_host->caption(), "Your turn");
            play(moves);
        };
        openLobby(m_host, "host");
        click(*m_host, "host");
        const QString address = shown<QLabel>(*m_host, "ownAddress").text().section(' ', -1);
        verifyTheGameGoesOn("h9 a2");

        LaunchOptions hosting{.network = m_network};
        hosting.hosts = true;
        m_host.emplace(path("host"), hosting);
        QTRY_VERIFY(m_guest->banner().startsWith("The link to the host is lost"));
        verifyTheGameGoesOn("h10 a3");

        openLobby(m_guest, "<i>guest");
        QTRY_COMPARE(m_guest->caption(), "Tables on this network");
        QVERIFY(cardText(*m_guest, 0).endsWith("Back to your game"));
        pickFirstTable(*m_guest);
        verifyTheGameGoesOn("h11 a4");

        LaunchOptions joining{.network = m_network};
        joining.join = address;
        m_guest.emplace(path("guest"), joining);
        verifyTheGameGoesOn("h12");
        QCOMPARE(m_guest->banner(), "Black made five in a row.");
        QCOMPARE(movesIn(*m_guest), "h8 a1 h9 a2 h10 a3 h11 a4 h12");
    }

    void aGuestIsToldOfAForfeit()
    {
        startGame();
        play("h8 a1");
        m_guest.emplace(path("guest"), LaunchOptions{.network = m_network});
        QTRY_VERIFY(m_host->banner().startsWith("The link to <i>guest is lost"));
        clickText(m_host->stage().banner(), "Free the seat");
        clickText(*m_guest, "Rejoin");
        QTRY_VERIFY(m_guest->findChild<Banner *>("notice")->text().startsWith(
            "Your network game ended while you were away. Black wins"));
        clickText(*m_guest, "Show the game");
        QCOMPARE(movesIn(*m_guest), "h8 a1");
    }

    void aLostLinksPromptOutlastsATapAndANotice()
    {
        startGame();
        play("h8");
        m_guest.reset();
        QTRY_VERIFY(m_host->banner().startsWith("The link to <i>guest is lost"));
        const QString prompt = m_host->banner();
        tap(*m_host, "h9");
        QCOMPARE(m_host->banner(), prompt);
        m_host->press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(m_host->banner(), "The moves are copied.");
        click(shown<QAbstractButton>(m_host->stage().banner()));
        QCOMPARE(m_host->banner(), prompt);
    }

    void theNewsOfAForfeitGoesWhenTheNextGameStarts()
    {
        startGame();
        play("h8 a1");
        m_guest.emplace(path("guest"), LaunchOptions{.network = m_network});
        QTRY_VERIFY(m_host->banner().startsWith("The link to <i>guest is lost"));
        clickText(m_host->stage().banner(), "Free the seat");
        clickText(*m_guest, "Rejoin");
        const auto *news = m_guest->findChild<Banner *>("notice");
        QTRY_VERIFY(!news->text().isEmpty() && m_guest->caption().startsWith("Both players"));
        click(*m_guest, "offer");
        shown<QDialog>(*m_guest).accept();
        QTRY_VERIFY(m_host->banner().contains("offers a game"));
        clickText(*m_host, "Agree");
        QTRY_COMPARE(news->text(), "");
    }
};

QTEST_MAIN(NetworkTest)
#include "network_test.moc"
