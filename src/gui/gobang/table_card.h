#pragma once

#include "gobang/play/lobby_model.h"

class QPainter;

namespace gui {

QSize tableCardSize(int textSize);
/// A table in the lobby: who sits there, on what terms, and what a tap on it does.
void paintTableCard(QPainter &painter, const QRect &bounds,
                    const play::LobbyModel::ListedTable &table, bool watchesOnly, bool isCurrent);

} // namespace gui
