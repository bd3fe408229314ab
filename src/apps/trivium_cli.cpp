#include "apps/console.h"
#include "cli/commands.h"
#include "support/file_writing.h"
#include "support/language.h"

#include <QCoreApplication>

#include <csignal>

int main(int argc, char *argv[])
{
#ifdef SIGPIPE
    // A closed pipe then shows as a failed write, which ends a listing quietly.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    support::surviveFileSizeLimit();
    [[maybe_unused]] const Utf8Console console;
    const QCoreApplication application(argc, argv);
    support::setLanguage(support::languageFor(QLocale::system()));
    return cli::run(QCoreApplication::arguments().mid(1));
}
