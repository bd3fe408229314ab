#pragma once

#include "classroom/host.h"
#include "classroom/teacher.h"
#include "helpers/browser.h"
#include "helpers/loopback.h"

#include <QTest>

#include <deque>

namespace helpers {

/// Gives a teacher's command, and waits for its answer.
inline QJsonObject tell(classroom::Host &host, const QJsonObject &command)
{
    std::optional<QJsonObject> answer;
    QEventLoop loop;
    classroom::obey(host, command, [&](const QJsonObject &json) {
        answer = json;
        loop.quit();
    });
    if (!answer)
        loop.exec();
    return *answer;
}

/// The pupils of a class. They are named "Pupil 1" and so on, unless a test names them.
class Pupils : public std::deque<Browser>
{
public:
    Browser &add(const classroom::Host &host, QString name = {})
    {
        Browser &pupil = emplace_back(host.server().endpoint().port);
        if (name.isEmpty())
            name = QString("Pupil %1").arg(size());
        if (const Answer answer = pupil.join(name, {{"code", host.code()}}); answer.status != 200)
            qFatal("joining was refused: %s", answer.body.constData());
        return pupil;
    }
};

/// A class on loopback.
class OpenClass
{
public:
    explicit OpenClass(const QString &folder, int pupilCount = 0, const QString &code = {})
        : host(std::get<0>(classroom::Host::open(folder)))
    {
        if (host->listen(loopbackNetwork(), code))
            qFatal("the class cannot listen");
        for (int count = 0; count < pupilCount; ++count)
            pupils.add(*host);
    }

    quint16 port() const { return host->server().endpoint().port; }
    QJsonObject tell(const QJsonObject &command) const { return helpers::tell(*host, command); }

    void start(const QString &kind, QJsonObject settings = {}) const
    {
        settings["do"] = "start";
        settings["kind"] = kind;
        if (tell(settings).contains("error"))
            qFatal("the activity did not start");
    }

    std::unique_ptr<classroom::Host> host;
    Pupils pupils;
};

} // namespace helpers
