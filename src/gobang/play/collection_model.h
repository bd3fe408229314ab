#pragma once

#include "gobang/play/game_list_model.h"

namespace play {

/// The games of one opened file, in the file's order.
class CollectionModel final : public GameListModel
{
    Q_OBJECT

public:
    explicit CollectionModel(std::vector<records::Record> games, QObject *parent = nullptr);

    const records::Record &record(int row) const { return (*m_games)[gameAt(row)]; }
    /// Returns the game's place in the file, counted from 1, whatever is being searched for.
    int number(int row) const { return gameAt(row) + 1; }

private:
    std::shared_ptr<const std::vector<records::Record>> m_games;
};

} // namespace play
