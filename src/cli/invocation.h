#pragma once

#include <QCommandLineParser>
#include <QJsonObject>

#include <optional>

namespace cli {

/// The context of this program's translations.
class Cli
{
    Q_DECLARE_TR_FUNCTIONS(cli::Cli)
};

/// Ends the command with one line on standard error and exit status 2.
struct BadInput
{
    QString message;
};

/// One command's arguments, and its way to answer. Getters throw BadInput.
class Invocation
{
public:
    Invocation(QStringList arguments, bool wantsJson)
        : m_arguments(std::move(arguments)), m_wantsJson(wantsJson)
    {}

    /// To be called first: the options that take a value, the operands' names, and the options
    /// that take none.
    void expect(const QStringList &options, const QStringList &operands = {},
                const QStringList &flags = {});

    bool wantsJson() const { return m_wantsJson; }
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString operand(int index) const { return m_parser.positionalArguments().at(index); }

    /// Without a fallback, the option is required.
    QString text(const QString &option, const std::optional<QString> &fallback = {}) const;
    /// Exactly as it was given.
    QString path(const QString &option) const { return m_parser.value(option); }
    quint64 count(const QString &option, quint64 min, quint64 max) const;
    int number(const QString &option, int min, int max, std::optional<int> fallback = {}) const;
    /// The index of the value among `choices`, in any letter case.
    int choice(const QString &option, const QStringList &choices,
               std::optional<int> fallback = {}) const;

    /// Prints whichever was asked for.
    void answer(const QJsonObject &json, const QStringList &lines) const;

private:
    QStringList m_arguments;
    bool m_wantsJson;
    QCommandLineParser m_parser;
};

/// A line on standard output. Returns false if the reader has gone.
bool printLine(std::string_view line);
bool flushOutput();
void printNote(const QString &line);

} // namespace cli
