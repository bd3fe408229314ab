// Renders every scene on every screen. With TRIVIUM_PICTURES set to a folder, it saves them there.
// TRIVIUM_SCENES, a regular expression, keeps only the scenes whose names match.

#include "gui/look/inspection.h"
#include "gui/look/scenes.h"
#include "gui/shell/appearance.h"
#include "helpers/screens.h"

#include <QDialog>
#include <QRegularExpression>

using namespace gui;
using namespace helpers;

class ScreensTest : public GuiTest
{
    Q_OBJECT

private slots:
    void initTestCase() { silenceOffscreenWarnings(); }

    /// CTest runs only the rows that tests/CMakeLists.txt names.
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
        const QRegularExpression wanted(qEnvironmentVariable("TRIVIUM_SCENES"));
        for (const Scene &scene : scenes()) {
            if (!QString(scene.name).contains(wanted))
                continue;
            startAfresh();
            applyLanguage(support::languageForCode(language));
            Appearance{scheme, zoom, true}.store();
            Set set(path(), screenNamed(screen));
            scene.arrange(set);
            if (auto *dialog = set.window().findChild<QDialog *>(); dialog && dialog->isVisible()) {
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
};

TRIVIUM_TEST_WITH_SCREENS(ScreensTest)
#include "screens_test.moc"
