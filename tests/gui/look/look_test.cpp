// Renders every scene on every screen. With TRIVIUM_PICTURES set to a folder, it saves them there.

#include "gui/look/inspection.h"
#include "gui/look/scenes.h"
#include "gui/shell/appearance.h"
#include "helpers/screens.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>

using namespace gui;
using namespace helpers;

class LookTest : public GuiTest
{
    Q_OBJECT

private:
    static void savePicture(QWidget &window, const QString &name)
    {
        const QString folder = qEnvironmentVariable("TRIVIUM_PICTURES");
        if (folder.isEmpty())
            return;
        const QDir series(folder + '/' + QTest::currentDataTag());
        QVERIFY(series.mkpath(".") && window.grab().save(series.filePath(name + ".png")));
    }

    static QStringList inspect(QWidget &window, const QString &name)
    {
        // Each round of layout can ask for another.
        for (int round = 0; round < 4; ++round)
            QCoreApplication::processEvents();
        savePicture(window, name);
        QStringList faults = layoutFaults(window) + accessFaults(window);
        if (window.isFullScreen())
            faults << smallPrint(window, window.screen()->size().height() / 40.0);
        faults.removeDuplicates();
        for (QString &fault : faults)
            fault.prepend(name + ": ");
        return faults;
    }

private slots:
    void initTestCase()
    {
        // Off screen, Qt warns of this for each window, and would drown the findings.
        static const QtMessageHandler usual = qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext &context, const QString &text) {
                if (!text.startsWith("This plugin does not support"))
                    usual(type, context, text);
            });
    }

    void everySceneIsSound_data()
    {
        QTest::addColumn<QString>("screen");
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("zoom");
        QTest::addColumn<Scheme>("scheme");
        for (const char *language : {"en", "zh_CN"}) {
            for (const char *screen : {"1024x768", "1366x768", "1920x1080", "1920x1080@2"})
                QTest::addRow("%s-%s", screen, language)
                    << screen << language << 100 << Scheme::Light;
        }
        QTest::newRow("1024x768-zoomed") << "1024x768"
                                         << "en" << 200 << Scheme::HighContrast;
        QTest::newRow("1920x1080-zoomed") << "1920x1080"
                                          << "zh_CN" << 200 << Scheme::Dark;
    }

    void everySceneIsSound()
    {
        QFETCH(QString, screen);
        QFETCH(QString, language);
        QFETCH(int, zoom);
        QFETCH(Scheme, scheme);
        QStringList faults;
        for (const Scene &scene : scenes()) {
            startAfresh();
            applyLanguage(support::languageForCode(language));
            Appearance{scheme, zoom, true}.store();
            Set set(path(), screenNamed(screen));
            scene.arrange(set);
            if (auto *dialog = set.window().findChild<QDialog *>()) {
                faults << inspect(*dialog, scene.name);
                continue;
            }
            if (!set.window().isFullScreen()) {
                faults << inspect(set.window(), scene.name);
                set.window().press(Qt::Key_F5);
            }
            QVERIFY2(set.window().isFullScreen(), scene.name);
            faults << inspect(set.window(), scene.name + QString("-presented"));
        }
        for (const QString &fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

    void eachKindOfFaultIsNoticed()
    {
        startAfresh();
        QWidget window;
        window.resize(5000, 300);
        (new QPushButton("Far too long for it", &window))->setGeometry(0, 0, 60, 44);
        (new QPushButton(&window))->setGeometry(50, 10, 30, 30);
        auto *label = new QLabel("One two three four five six", &window);
        label->setWordWrap(true);
        label->setGeometry(0, 290, 60, 20);
        auto *stage = new Stage(&window);
        stage->setGeometry(100, 0, 400, 300);
        stage->setCaption("Small");
        window.show();
        const QString faults =
            (layoutFaults(window) + accessFaults(window) + smallPrint(window, 30)).join('\n');
        for (const char *expected :
             {"needs 5000x", "for it” is clipped", "overlaps", "lacks room", "sticks out",
              "has no name", "too small for a finger", "“Small” in gui::Stage"})
            QVERIFY2(faults.contains(expected), expected);
    }
};

TRIVIUM_TEST_WITH_SCREENS(LookTest)
#include "look_test.moc"
