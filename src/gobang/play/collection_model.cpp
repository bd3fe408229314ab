#include "gobang/play/collection_model.h"

namespace play {

CollectionModel::CollectionModel(std::vector<records::Record> games, QObject *parent)
    : GameListModel(parent),
      m_games(std::make_shared<const std::vector<records::Record>>(std::move(games)))
{
    setGames(static_cast<int>(m_games->size()),
             [all = m_games](int game) { return records::GameSummary::of((*all)[game]); });
}

} // namespace play
