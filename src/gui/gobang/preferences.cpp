#include "gui/gobang/preferences.h"

#include "lan/state_json.h"

#include <QJsonDocument>
#include <QSettings>

namespace gui {

Preferences Preferences::load()
{
    QSettings settings;
    settings.beginGroup("gobang");
    return {settings.value("name").toString(), settings.value("engine").toString(),
            settings.value("moveNumbers").toBool(), settings.value("markThreats").toBool(),
            settings.value("confirmTaps").toBool()};
}

void Preferences::store() const
{
    QSettings settings;
    settings.beginGroup("gobang");
    settings.setValue("name", playerName);
    settings.setValue("engine", enginePath);
    settings.setValue("moveNumbers", showsNumbers);
    settings.setValue("markThreats", marksThreats);
    settings.setValue("confirmTaps", confirmsTaps);
}

gobang::Terms loadTerms(const QString &view)
{
    const QString json = QSettings().value("gobang/" + view + "Terms").toString();
    const auto terms = lan::readTerms(QJsonDocument::fromJson(json.toUtf8()).object());
    return terms && terms->isPlayable() ? *terms : gobang::Terms();
}

void storeTerms(const QString &view, const gobang::Terms &terms)
{
    QSettings().setValue("gobang/" + view + "Terms",
                         QString(QJsonDocument(lan::toJson(terms)).toJson(QJsonDocument::Compact)));
}

} // namespace gui
