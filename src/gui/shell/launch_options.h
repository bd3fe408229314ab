#pragma once

#include "gobang/lan/addresses.h"
#include "support/language.h"

#include <QCoreApplication>

#include <variant>

namespace gui {

enum class TabId : std::uint8_t { Hanoi, Kaprekar, Gobang, Lessons, Class };

/// As the command line and the settings spell them, in the order of TabId. The last two have none.
const QStringList &tabNames();

/// What the command line asks for.
struct LaunchOptions
{
    Q_DECLARE_TR_FUNCTIONS(gui::LaunchOptions)

public:
    /// Text to print instead of opening a window.
    struct Exit
    {
        QString text;
        int status = 0;
    };

    QString file;
    std::optional<TabId> tab;
    std::optional<support::Language> language;
    bool presents = false;
    std::optional<int> screen; ///< Screens are counted from 1.
    bool opensClass = false;
    bool hosts = false;
    std::optional<QString> join;
    lan::Network network;

    static std::variant<LaunchOptions, Exit> parse(const QStringList &arguments);
};

} // namespace gui
