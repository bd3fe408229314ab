#include "gui/hanoi/listing.h"

#include "gui/hanoi/hanoi_words.h"
#include "support/language.h"

#include <QRegularExpression>

using hanoi::Line;

namespace gui {

Listing::Order Listing::usualOrder()
{
    return support::currentLanguage() == support::Language::Chinese ? Order::SpareFirst
                                                                    : Order::TargetFirst;
}

QStringList Listing::orderNames(Notation notation)
{
    return {Listing(notation, Order::TargetFirst).parameters().join(", "),
            Listing(notation, Order::SpareFirst).parameters().join(", ")};
}

QStringList Listing::lines() const
{
    const QStringList names = parameters();
    if (m_notation == Notation::Python) {
        return {"def " + callAt(Line::Enter) + ':', "    if n == 1:",
                "        move(1, src, to)",         "        return",
                "    " + callAt(Line::FirstCall),   "    move(n, src, to)",
                "    " + callAt(Line::SecondCall),  "    return"};
    }
    return {"void hanoi(int n, char from,",
            QString("        char %1, char %2) {").arg(names[2], names[3]),
            "  if (n == 1) {",
            "    move(1, from, to);",
            "    return;",
            "  }",
            "  " + callAt(Line::FirstCall) + ';',
            "  move(n, from, to);",
            "  " + callAt(Line::SecondCall) + ';',
            "}"};
}

QStringList Listing::linesWithBlanks() const
{
    using namespace hanoi::filled;
    const auto mark = [](int blank) { return '@' + QString::number(blank); };
    QStringList text = lines();
    text[rowOf(Line::Test)].replace(spell("n==1"), mark(BaseTest));
    text[rowOf(Line::BaseMove)].replace(spell("move"), mark(BaseBody));
    for (const int size : {FirstSize, SecondSize}) {
        const QStringList marks =
            ordered(mark(size), mark(size + 1), mark(size + 2), mark(size + 3));
        text[rowOf(lineOf(size))].replace(callAt(lineOf(size)), "hanoi(" + marks.join(',') + ')');
    }
    return text;
}

QString Listing::spell(const QString &choice) const
{
    static const QRegularExpression sign("(==|[->])");
    const bool isPython = m_notation == Notation::Python;
    if (choice == "move")
        return QString("move(1, %1, to)%2").arg(source(), isPython ? "" : ";");
    if (choice == "nothing")
        return isPython ? "pass" : "{ }";
    if (choice == "false")
        return isPython ? "False" : choice;
    return choice == "from" ? source() : QString(choice).replace(sign, " \\1 ");
}

int Listing::rowOf(Line line) const
{
    constexpr std::array cppRows{0, 2, 3, 4, 6, 7, 8, 9};
    return m_notation == Notation::Python ? static_cast<int>(line)
                                          : cppRows[static_cast<int>(line)];
}

QStringList Listing::parameters() const
{
    return ordered("n", source(), "to", "spare");
}

QStringList Listing::arguments(const hanoi::Task &task) const
{
    return ordered(QString::number(task.largest), nameOf(task.from), nameOf(task.to),
                   nameOf(task.spare));
}

QString Listing::call(const hanoi::Task &task) const
{
    return "hanoi(" + arguments(task).join(", ") + ')';
}

QString Listing::namedCall(const hanoi::Task &task) const
{
    QStringList named = arguments(task);
    for (qsizetype index = 0; const QString &name : parameters())
        named[index++].prepend(name + '=');
    return "hanoi(" + named.join(", ") + ')';
}

QString Listing::callAt(Line line) const
{
    const QStringList given = line == Line::FirstCall    ? ordered("n - 1", source(), "spare", "to")
                              : line == Line::SecondCall ? ordered("n - 1", "spare", "to", source())
                                                         : parameters();
    return "hanoi(" + given.join(", ") + ')';
}

QStringList Listing::ordered(const QString &discs, const QString &from, const QString &to,
                             const QString &spare) const
{
    return m_order == Order::SpareFirst ? QStringList{discs, from, spare, to}
                                        : QStringList{discs, from, to, spare};
}

/// `from` is a keyword in Python.
QString Listing::source() const
{
    return m_notation == Notation::Python ? "src" : "from";
}

} // namespace gui
