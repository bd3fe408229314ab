#pragma once

#include <QApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScreen>
#include <QTemporaryDir>

namespace helpers {

/// An application without a display, whose screens are those of real classrooms. They are named
/// "1024x768", "1366x768", "1920x1080" and "1920x1080@2", which is scaled to 200%.
inline std::unique_ptr<QApplication> applicationWithScreens(int &argc, char **argv)
{
    QJsonArray screens;
    for (int left = 0;
         const auto &[width, height, density] :
         {std::tuple(1024, 768, 1), {1366, 768, 1}, {1920, 1080, 1}, {1920, 1080, 2}}) {
        screens.append(QJsonObject{
            {"name", QString("%1x%2").arg(width).arg(height) + (density > 1 ? "@2" : "")},
            {"x", std::exchange(left, left + width)},
            {"y", 0},
            {"width", width},
            {"height", height},
            {"logicalDpi", 96 * density},
            {"logicalBaseDpi", 96},
            {"dpr", 1}});
    }
    const QTemporaryDir folder;
    if (QFile file(folder.filePath("screens.json")); file.open(QIODevice::WriteOnly))
        file.write(QJsonDocument(QJsonObject{{"screens", screens}, {"windowFrameMargins", false}})
                       .toJson());

    // A relative path, because a drive letter's colon would end the argument.
    const QString before = QDir::currentPath();
    QDir::setCurrent(folder.path());
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=screens.json");
    auto application = std::make_unique<QApplication>(argc, argv);
    QDir::setCurrent(before);
    return application;
}

inline QScreen &screenNamed(const QString &name)
{
    const QList<QScreen *> screens = QGuiApplication::screens();
    const auto found = std::ranges::find(screens, name, &QScreen::name);
    if (found == screens.end())
        qFatal("no screen is named %s", qPrintable(name));
    return **found;
}

} // namespace helpers

#define TRIVIUM_TEST_WITH_SCREENS(Test)                                                            \
    int main(int argc, char *argv[])                                                               \
    {                                                                                              \
        const auto application = helpers::applicationWithScreens(argc, argv);                      \
        Test test;                                                                                 \
        return QTest::qExec(&test, argc, argv);                                                    \
    }
