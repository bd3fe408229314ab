#include "gobang/play/progress.h"

#include "gobang/records/archive.h"
#include "support/encoding.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace play {
namespace {

constexpr qint64 largestProgressFile = 8 << 20;

std::optional<std::vector<Profile>> readProfiles(const QJsonObject &json)
{
    std::vector<Profile> profiles;
    for (const auto &each : json["profiles"].toArray()) {
        const std::optional<Profile> profile = readProfile(each.toObject());
        if (!profile || std::ranges::count(profiles, profile->id, &Profile::id) > 0)
            return std::nullopt;
        profiles.push_back(*profile);
    }
    return json["version"] == Progress::version && !profiles.empty() ? std::optional(profiles)
                                                                     : std::nullopt;
}

QString tidied(const QString &name)
{
    return name.simplified().left(Profile::longestName);
}

} // namespace

Progress::Progress(const QDir &folder) : m_path(folder.filePath("progress.json"))
{
    m_retry.setInterval(std::chrono::seconds(1));
    connect(&m_retry, &QTimer::timeout, this, &Progress::save);
    const QString last = load();
    m_currentId = std::ranges::count(m_profiles, last, &Profile::id) > 0 ? last : m_profiles[0].id;
}

Progress::~Progress()
{
    blockSignals(true);
    if (m_failure)
        save();
}

const Profile &Progress::current() const
{
    return *std::ranges::find(m_profiles, m_currentId, &Profile::id);
}

QString Progress::nameOf(const Profile &profile) const
{
    const auto place = std::ranges::find(m_profiles, profile.id, &Profile::id) - m_profiles.begin();
    return profile.name.isEmpty() ? tr("Learner %1").arg(place + 1) : profile.name;
}

void Progress::change(const QString &id, const Change &apply)
{
    transact([&] {
        if (const auto found = std::ranges::find(m_profiles, id, &Profile::id);
            found != m_profiles.end())
            apply(*found);
    });
}

bool Progress::add(const QString &name)
{
    if (!isFree(tidied(name)) || m_profiles.size() >= mostProfiles)
        return false;
    transact([&] {
        m_currentId = records::Archive::newId();
        m_profiles.push_back({m_currentId, tidied(name)});
    });
    return true;
}

bool Progress::renameCurrent(const QString &name)
{
    if (!isFree(tidied(name), m_currentId))
        return false;
    change([&](Profile &profile) { profile.name = tidied(name); });
    return true;
}

void Progress::choose(const QString &id)
{
    transact([&] {
        if (std::ranges::count(m_profiles, id, &Profile::id) > 0)
            m_currentId = id;
    });
}

void Progress::removeCurrent()
{
    transact([this] {
        if (m_profiles.size() < 2)
            return;
        m_profiles.erase(std::ranges::find(m_profiles, m_currentId, &Profile::id));
        m_currentId = m_profiles[0].id;
    });
}

/// The file is read again first, so that another window's changes are kept.
void Progress::transact(const std::function<void()> &edit)
{
    const Profile own = current();
    if (!m_failure)
        load();
    if (std::ranges::count(m_profiles, own.id, &Profile::id) == 0)
        m_profiles.push_back(own);
    const std::vector<Profile> before = m_profiles;
    edit();
    if (m_profiles != before || m_currentId != own.id)
        save();
    if (m_currentId != own.id)
        emit currentChanged();
    emit changed();
}

QString Progress::load()
{
    QFile file(m_path);
    if (!file.exists())
        return {};
    if (!file.open(QIODevice::ReadOnly)) {
        m_refusal = file.errorString();
        return {};
    }
    const QJsonObject json =
        QJsonDocument::fromJson(support::decodeText(file.read(largestProgressFile)).toUtf8())
            .object();
    file.close();
    m_refusal.reset();
    if (json["version"].toInt() > version)
        m_refusal = tr("its file is from a later Trivium");
    else if (const auto profiles = readProfiles(json))
        m_profiles = *profiles;
    else
        setAside();
    return json["current"].toString();
}

void Progress::setAside()
{
    const QString name = QString("progress-damaged-%1.json").arg(records::Archive::newId());
    if (QFile file(m_path); !file.rename(QFileInfo(m_path).dir().filePath(name))) {
        m_refusal = file.errorString();
        return;
    }
    m_setAsideAs = name;
    emit statusChanged();
}

void Progress::save()
{
    QJsonArray profiles;
    for (const Profile &profile : m_profiles)
        profiles << toJson(profile);
    const QJsonObject json{{"version", version}, {"current", m_currentId}, {"profiles", profiles}};
    QFileInfo(m_path).dir().mkpath(".");
    const support::WriteError error =
        m_refusal ? m_refusal : support::writeFile(m_path, QJsonDocument(json).toJson());
    if (error && !m_refusal)
        m_retry.start();
    else
        m_retry.stop();
    if (std::exchange(m_failure, error) != error)
        emit statusChanged();
}

bool Progress::isFree(const QString &name, const QString &exceptId) const
{
    return !name.isEmpty() && std::ranges::none_of(m_profiles, [&](const Profile &profile) {
        return profile.id != exceptId && nameOf(profile) == name;
    });
}

} // namespace play
