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

    QStringList lines() const;
    /// Returns which of lines() holds that line.
    int rowOf(hanoi::Line line) const;

    QStringList parameters() const;
    QStringList arguments(const hanoi::Task &task) const;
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
