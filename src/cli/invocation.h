#pragma once

#include "gobang/lan/addresses.h"

#include <QCommandLineParser>
#include <QJsonObject>

#include <optional>

namespace cli {

/// This class only provides the translation context.
class Cli
{
    Q_DECLARE_TR_FUNCTIONS(cli::Cli)
};

/// Throwing this ends the command with one line on standard error and exit status 2.
struct BadInput
{
    QString message;
};

/// Parses one command's arguments, and prints its answer. The getters throw BadInput.
class Invocation
{
public:
    Invocation(QStringList arguments, bool wantsJson)
        : m_arguments(std::move(arguments)), m_wantsJson(wantsJson)
    {}

    /// Call this first. It takes the options that have a value, the operands' names, and the
    /// options that have none.
    void expect(const QStringList &options, const QStringList &operands = {},
                const QStringList &flags = {});

    bool wantsJson() const { return m_wantsJson; }
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString operand(int index) const { return m_parser.positionalArguments().at(index); }

    /// Without a fallback, the option is required.
    QString text(const QString &option, const std::optional<QString> &fallback = {}) const;
    /// Returns the value exactly as given, without the normalisation that text() applies.
    QString path(const QString &option) const { return m_parser.value(option); }
    quint64 count(const QString &option, quint64 min, quint64 max) const;
    int number(const QString &option, int min, int max, std::optional<int> fallback = {}) const;
    /// Returns the value's index among `choices`, ignoring letter case.
    int choice(const QString &option, const QStringList &choices,
               std::optional<int> fallback = {}) const;

    /// Reads --bind and --port.
    lan::Network network() const;

    /// Prints `json` if --json was given, and otherwise `lines`.
    void answer(const QJsonObject &json, const QStringList &lines) const;

private:
    QStringList m_arguments;
    bool m_wantsJson;
    QCommandLineParser m_parser;
};

/// Prints a line on standard output. Returns false if the pipe has been closed.
bool printLine(std::string_view line);
bool flushOutput();
void printListening(const lan::Endpoint &endpoint);
void printNote(const QString &line);

} // namespace cli
