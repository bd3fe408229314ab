#include "gobang/play/ladder.h"

#include "support/settings.h"

namespace play {
namespace {

constexpr int mostGames = 1'000'000;

QString scoreKey(int opponent, const QString &part)
{
    return QString("gobang/ladder/%1-%2").arg(opponent).arg(part);
}

} // namespace

Score loadScore(int opponent)
{
    return {support::numberSetting(scoreKey(opponent, "wins"), 0, 0, mostGames),
            support::numberSetting(scoreKey(opponent, "losses"), 0, 0, mostGames)};
}

void storeScore(int opponent, Score score)
{
    if (score != loadScore(opponent))
        support::storeSettings({{scoreKey(opponent, "wins"), score.wins},
                                {scoreKey(opponent, "losses"), score.losses}});
}

} // namespace play
