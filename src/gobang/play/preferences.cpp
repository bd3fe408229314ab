#include "gobang/play/preferences.h"

#include "gobang/records/match_json.h"
#include "support/settings.h"

#include <QJsonDocument>

namespace play {

Preferences Preferences::load()
{
    using support::setting;
    return {setting("gobang/name").toString(), setting("gobang/engine").toString(),
            setting("gobang/moveNumbers").toBool(), setting("gobang/markThreats").toBool(),
            setting("gobang/confirmTaps").toBool()};
}

void Preferences::store() const
{
    support::storeSettings({{"gobang/name", playerName},
                            {"gobang/engine", enginePath},
                            {"gobang/moveNumbers", showsNumbers},
                            {"gobang/markThreats", marksThreats},
                            {"gobang/confirmTaps", confirmsTaps}});
}

gobang::Terms loadTerms(const QString &view)
{
    const QString json = support::setting("gobang/" + view + "Terms").toString();
    const auto terms = records::readTerms(QJsonDocument::fromJson(json.toUtf8()).object());
    return terms && terms->isPlayable() ? *terms : gobang::Terms();
}

void storeTerms(const QString &view, const gobang::Terms &terms)
{
    support::storeSetting(
        "gobang/" + view + "Terms",
        QString(QJsonDocument(records::toJson(terms)).toJson(QJsonDocument::Compact)));
}

} // namespace play
