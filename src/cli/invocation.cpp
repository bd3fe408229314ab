#include "cli/invocation.h"

#include <QJsonDocument>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace cli {
namespace {

bool isClosedPipe(int error)
{
#ifdef Q_OS_WIN
    if (error == EINVAL)
        return true;
#endif
    return error == EPIPE;
}

/// A closed pipe ends the output quietly. Any other failure, such as a full disk, is an error.
bool checkWrite(bool succeeded)
{
    if (!succeeded && !isClosedPipe(errno)) {
        const std::string cause = std::generic_category().message(errno);
        throw BadInput{
            Cli::tr("cannot write the output: %1").arg(QString::fromLocal8Bit(cause.c_str()))};
    }
    return succeeded;
}

} // namespace

void Invocation::expect(const QStringList &options, const QStringList &operands,
                        const QStringList &flags)
{
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const QString &option : options)
        m_parser.addOption({option, {}, "value"});
    for (const QString &flag : flags)
        m_parser.addOption(QCommandLineOption(flag));
    if (!m_parser.parse(QStringList("trivium-cli") + m_arguments))
        throw BadInput{m_parser.errorText()};
    const QStringList given = m_parser.positionalArguments();
    if (given.size() < operands.size())
        throw BadInput{Cli::tr("%1 is missing").arg(operands[given.size()])};
    if (given.size() > operands.size())
        throw BadInput{Cli::tr("unexpected argument “%1”").arg(given[operands.size()])};
}

QString Invocation::text(const QString &option, const std::optional<QString> &fallback) const
{
    if (!has(option) && !fallback)
        throw BadInput{Cli::tr("%1 is missing").arg("--" + option)};
    return has(option) ? m_parser.value(option).normalized(QString::NormalizationForm_KC).trimmed()
                       : *fallback;
}

quint64 Invocation::count(const QString &option, quint64 min, quint64 max) const
{
    bool isNumber = false;
    const quint64 value = text(option).toULongLong(&isNumber);
    if (!isNumber || value < min || value > max) {
        throw BadInput{Cli::tr("--%1 must be a whole number from %2 to %3, not “%4”")
                           .arg(option, QString::number(min), QString::number(max), text(option))};
    }
    return value;
}

int Invocation::number(const QString &option, int min, int max, std::optional<int> fallback) const
{
    return !has(option) && fallback ? *fallback : static_cast<int>(count(option, min, max));
}

int Invocation::choice(const QString &option, const QStringList &choices,
                       std::optional<int> fallback) const
{
    if (!has(option) && fallback)
        return *fallback;
    for (int index = 0; index < choices.size(); ++index) {
        if (choices[index].compare(text(option), Qt::CaseInsensitive) == 0)
            return index;
    }
    throw BadInput{
        Cli::tr("--%1 must be one of %2, not “%3”").arg(option, choices.join(", "), text(option))};
}

lan::Network Invocation::network() const
{
    lan::Network network;
    if (has("bind")) {
        network.bind = QHostAddress(text("bind"));
        if (network.bind->isNull())
            throw BadInput{Cli::tr("--bind must be an IP address, not “%1”").arg(text("bind"))};
    }
    if (has("port"))
        network.port = number("port", 0, 65535);
    return network;
}

void Invocation::answer(const QJsonObject &json, const QStringList &lines) const
{
    if (m_wantsJson)
        printLine(QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString());
    else
        printLine(lines.join('\n').toStdString());
}

bool printLine(std::string_view line)
{
    return checkWrite(std::fwrite(line.data(), 1, line.size(), stdout) == line.size()
                      && std::fputc('\n', stdout) != EOF);
}

bool flushOutput()
{
    return checkWrite(std::fflush(stdout) == 0);
}

void printListening(const lan::Endpoint &endpoint)
{
    // Programs read this line, so it is never translated.
    printLine("listening on " + endpoint.toFullText().toStdString());
    flushOutput();
}

void printNote(const QString &line)
{
    std::fputs(("trivium-cli: " + line.simplified() + '\n').toUtf8().constData(), stderr);
}

} // namespace cli
