#pragma once

#include <QtGlobal>

#ifdef Q_OS_WIN
#include <cstdio>

#include <qt_windows.h>
#endif

/// While it lives, UTF-8 on standard output and error reaches the terminal intact. Only Windows
/// needs that: its consoles have code pages, and a program with a window has no console at all.
class Utf8Console
{
public:
#ifdef Q_OS_WIN
    Utf8Console()
    {
        const bool isRedirected = GetStdHandle(STD_OUTPUT_HANDLE) != nullptr;
        if (AttachConsole(ATTACH_PARENT_PROCESS) && !isRedirected) {
            std::freopen("CONOUT$", "w", stdout);
            std::freopen("CONOUT$", "w", stderr);
        }
        m_codePage = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
    }

    ~Utf8Console()
    {
        std::fflush(stdout);
        SetConsoleOutputCP(m_codePage);
    }

private:
    UINT m_codePage = 0;
#endif
};
