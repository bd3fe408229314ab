#pragma once

#include "gui/hanoi/discover_model.h"

#include <QCoreApplication>

namespace gui {

/// What the Discover view says at its model's present step.
class DiscoverWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::DiscoverWords)

public:
    struct Statement
    {
        QString caption;
        QString formula{};
    };

    static Statement statement(const DiscoverModel &model);
    static QStringList headers(const DiscoverModel &model);
    static QStringList row(const DiscoverModel &model, int discs);

private:
    static Statement argument(hanoi::Step step);
    static QString pattern(hanoi::Rule rule);
    static QString stage(const DiscoverModel &model);
    static QString firstMove(const DiscoverModel &model);
};

} // namespace gui
