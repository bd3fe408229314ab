#pragma once

#include "gobang/records/record.h"
#include "gobang/rules/action.h"

#include <QJsonObject>
#include <QObject>

namespace play {

/// Where a match is played. People and computers alike see its state and submit actions, whether
/// the match is kept here or on another computer.
class Table : public QObject
{
    Q_OBJECT

public:
    virtual const gobang::MatchState &state() const = 0;
    virtual QString nameOf(gobang::Seat seat) const = 0;

    /// Leads to `changed` or `refused`, at once or later.
    virtual void submit(gobang::Seat seat, const gobang::Action &action) = 0;

    /// What it takes, besides record(), to set this table up again after a crash.
    virtual QJsonObject context() const = 0;

    records::Record record() const;

signals:
    void changed();
    void refused(gobang::Seat seat, gobang::Refusal refusal);
};

} // namespace play
