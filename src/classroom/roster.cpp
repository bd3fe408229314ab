#include "classroom/roster.h"

namespace classroom {
namespace {

QString folded(const QString &name)
{
    return name.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
}

} // namespace

bool Roster::contains(PupilId id) const
{
    return id >= 0 && id < m_pupils.size() && !m_pupils[id].isRemoved;
}

std::optional<PupilId> Roster::withKey(const QByteArray &key) const
{
    const auto found = m_idOfKey.find(key);
    return found == m_idOfKey.end() ? std::nullopt : std::optional(*found);
}

std::optional<PupilId> Roster::named(const QString &name) const
{
    const QString wanted = folded(name);
    for (const PupilId id : m_ids) {
        if (folded(m_pupils[id].name) == wanted)
            return id;
    }
    return std::nullopt;
}

PupilId Roster::add(const QString &name)
{
    m_ids.push_back(static_cast<PupilId>(m_pupils.size()));
    m_pupils.append({name, {}});
    return m_ids.back();
}

void Roster::setKey(PupilId id, const QByteArray &key)
{
    m_idOfKey.remove(m_pupils[id].key);
    m_pupils[id].key = key;
    m_idOfKey[key] = id;
}

void Roster::remove(PupilId id)
{
    m_idOfKey.remove(m_pupils[id].key);
    m_pupils[id].isRemoved = true;
    std::erase(m_ids, id);
}

} // namespace classroom
