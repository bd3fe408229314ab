#pragma once

#include <QHash>
#include <QList>
#include <QString>

#include <optional>
#include <vector>

namespace classroom {

/// It counts from 0 in the order of joining, and is never used again.
using PupilId = int;

struct Pupil
{
    QString name;
    /// These are hashes: of the token, and of a secret that the pupil's browser keeps.
    QByteArray key;
    QByteArray device{};
    /// Whether the next browser to join under this name takes the place.
    bool isReleased = false;
    bool isRemoved = false;
    qint64 seq = 0;
    /// This is the number of the last entry that changed what the pupil sees.
    qint64 version = 0;
};

/// Everyone who has joined a class.
class Roster
{
public:
    static constexpr int maxPupils = 200;

    /// Lists those who have not been removed, in the order of joining.
    const std::vector<PupilId> &ids() const { return m_ids; }
    int size() const { return static_cast<int>(m_ids.size()); }
    bool contains(PupilId id) const;
    const Pupil &operator[](PupilId id) const { return m_pupils[id]; }
    Pupil &operator[](PupilId id) { return m_pupils[id]; }

    std::optional<PupilId> withKey(const QByteArray &key) const;
    /// Names that differ only in case, width or spacing are the same name.
    std::optional<PupilId> named(const QString &name) const;

    PupilId add(const QString &name);
    void setKey(PupilId id, const QByteArray &key);
    void remove(PupilId id);

private:
    QList<Pupil> m_pupils;
    std::vector<PupilId> m_ids;
    QHash<QByteArray, PupilId> m_idOfKey;
};

} // namespace classroom
