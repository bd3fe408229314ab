#include "judge/toolchain.h"

#include "support/settings.h"

#include <QDir>
#include <QStandardPaths>

namespace judge {
namespace {

constexpr auto pythonKey = "code/python";
constexpr auto compilerKey = "code/compiler";

QString firstOf(const QStringList &names, const QStringList &folders)
{
    for (const QString &name : folders.isEmpty() ? QStringList() : names) {
        if (const QString path = QStandardPaths::findExecutable(name, folders); !path.isEmpty())
            return path;
    }
    return {};
}

/// Each part of the pattern may hold wildcards. Later versions come first.
QStringList foldersMatching(const QString &root, const QString &pattern)
{
    QStringList found{root};
    for (const QString &part : pattern.split('/')) {
        QStringList deeper;
        for (const QString &folder : found) {
            for (const QFileInfo &entry :
                 QDir(folder).entryInfoList({part}, QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time))
                deeper << entry.filePath();
        }
        found = deeper;
    }
    return found;
}

} // namespace

Toolchain::Choice Toolchain::Choice::load()
{
    return {support::setting(pythonKey).toString(), support::setting(compilerKey).toString()};
}

void Toolchain::Choice::store() const
{
    support::storeSettings({{pythonKey, python}, {compilerKey, compiler}});
}

Toolchain Toolchain::find(const Choice &chosen, const QStringList &folders)
{
    const auto pick = [&folders](const QString &own, const QStringList &names) {
        return own.isEmpty() ? firstOf(names, folders) : own;
    };
#ifdef Q_OS_WIN
    const QStringList pythons{"python", "py", "python3"};
#else
    const QStringList pythons{"python3", "python"};
#endif
    return {pick(chosen.python, pythons), pick(chosen.compiler, {"gcc", "clang", "cc"}),
            pick(chosen.compiler, {"g++", "clang++", "c++"})};
}

QStringList Toolchain::usualFolders()
{
    QStringList folders =
        qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    // A relative folder would find a program among the homework.
    folders.removeIf(QDir::isRelativePath);
#ifdef Q_OS_WIN
    // The python.exe there may only be an advertisement for the Store.
    folders.removeIf([](const QString &folder) { return folder.contains("WindowsApps"); });
    QStringList roots{qEnvironmentVariable("ProgramFiles"),
                      qEnvironmentVariable("ProgramFiles(x86)"),
                      qEnvironmentVariable("LOCALAPPDATA") + "/Programs", QDir::homePath()};
    for (const QString drive : {"C:/", "D:/"})
        roots << drive << drive + "Program Files" << drive + "Program Files (x86)";
    roots.removeAll(QString());
    folders << installedFolders(roots)
            << foldersMatching(qEnvironmentVariable("LOCALAPPDATA") + "/Microsoft/WindowsApps",
                               "PythonSoftwareFoundation.*");
#endif
    return folders;
}

QStringList Toolchain::installedFolders(const QStringList &roots)
{
    QStringList folders;
    for (const QString &root : roots) {
        for (const char *pattern :
             {"Python/Python3*", "Python3*", "*conda3", "Thonny", "Dev-Cpp/*/bin",
              "Embarcadero/Dev-Cpp/*/bin", "RedPanda-Cpp/*/bin", "CodeBlocks/MinGW/bin",
              "msys64/ucrt64/bin", "msys64/mingw64/bin", "MinGW*/bin", "TDM-GCC*/bin", "LLVM/bin"})
            folders << foldersMatching(root, pattern);
    }
    return folders;
}

const QString &Toolchain::toolFor(Language language) const
{
    return *std::array{&c, &cpp, &python}[static_cast<int>(language)];
}

} // namespace judge
