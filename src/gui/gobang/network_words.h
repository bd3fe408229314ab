#pragma once

#include "gobang/play/lobby_model.h"

#include <QCoreApplication>

namespace gui {

class NetworkWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::NetworkWords)

public:
    /// Names the likely cause, and what to do about it.
    static QString disconnectReason(lan::DisconnectReason reason);
    /// An offer, as the seat that has to answer it reads it.
    static QString offer(const gobang::Offer &offer, const QString &author);

    struct TableCard
    {
        QString players;
        QString terms;
        QString detail;
        QString action;
    };
    static TableCard table(const play::LobbyModel::ListedTable &listed, bool watchesOnly);
    static QString nameOrStandIn(const QString &name);
};

} // namespace gui
