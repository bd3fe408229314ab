#pragma once

#include "judge/source.h"

#include <QStringList>

namespace judge {

/// The programs on this computer that run students' code. A path is empty where there is none.
struct Toolchain
{
    QString python{};
    QString c{};
    QString cpp{};

    /// The user's own choices, which are empty to let Trivium look. One compiler serves both C and
    /// C++.
    struct Choice
    {
        QString python{};
        QString compiler{};

        static Choice load();
        void store() const;
    };

    /// Looks in the folders in their order, and starts nothing.
    static Toolchain find(const Choice &chosen, const QStringList &folders = usualFolders());
    /// Returns the PATH, and then where installers put Python and MinGW on Windows.
    static QStringList usualFolders();
    /// Returns the folders of Python, Dev-C++, Code::Blocks and their like under those roots.
    static QStringList installedFolders(const QStringList &roots);

    const QString &toolFor(Language language) const;
};

} // namespace judge
