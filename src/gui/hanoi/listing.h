#pragma once

#include "hanoi/setups.h"

#include <QStringList>

namespace gui {

/// The recursive function as text, in one notation and one order of parameters.
class Listing
{
public:
    using Notation = hanoi::RecursionSetup::Notation;
    using Order = hanoi::RecursionSetup::Order;

    explicit Listing(Notation notation = Notation::Cpp, Order order = Order::TargetFirst)
        : m_notation(notation), m_order(order)
    {}

    /// Returns the order of the present language's textbooks.
    static Order usualOrder();
    /// Names each Order by its parameters.
    static QStringList orderNames(Notation notation);

    QStringList lines() const;
    /// Returns the same lines with "@" and its number in place of each hanoi::filled::Blank.
    QStringList linesWithBlanks() const;
    /// Writes one of a blank's choices as code.
    QString spell(const QString &choice) const;
    /// Returns which of lines() holds that line.
    int rowOf(hanoi::Line line) const;

    QStringList parameters() const;
    QStringList arguments(const hanoi::Task &task) const;
    /// Returns a call such as "hanoi(2, A, B, C)".
    QString call(const hanoi::Task &task) const;
    /// Returns a call with each argument named, as in "hanoi(n=2, from=A, to=B, spare=C)".
    QString namedCall(const hanoi::Task &task) const;
    /// Returns the function's head or one of its two calls, as the code has it.
    QString callAt(hanoi::Line line) const;

private:
    QStringList ordered(const QString &discs, const QString &from, const QString &to,
                        const QString &spare) const;
    QString source() const;

    Notation m_notation;
    Order m_order;
};

} // namespace gui
