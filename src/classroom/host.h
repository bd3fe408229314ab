#pragma once

#include "classroom/class_clock.h"
#include "classroom/journal.h"
#include "support/background_job.h"
#include "web/api.h"
#include "web/server.h"

#include <QMap>

namespace classroom {

/// An open class. Entries are applied to a draft in batches, and the draft becomes the class only
/// when they are on the disk. So nobody, pupil or teacher, ever sees what a crash could lose.
class Host : public web::Api
{
    Q_OBJECT

public:
    /// Is told the API's code for a refusal, or null once the entry is on the disk.
    using Done = std::function<void(const char *refusal)>;

    /// Opens the class in that folder, or a new one. Otherwise it says why not.
    static std::variant<std::unique_ptr<Host>, QString> open(const QString &folder);
    Host(Journal journal, Classroom classroom);

    /// With an empty code, none is asked for. The class's last port is tried first, so that the
    /// pages find it again.
    std::optional<lan::Server::ListenError> listen(const lan::Network &network,
                                                   const QString &code);
    const web::Server &server() const { return m_server; }
    QString code() const override { return m_code; }

    const Classroom &classroom() const { return m_saved; }
    Instant time() const { return m_clock.at(gobang::now()); }
    bool isHere(PupilId pupil) const { return isPresent(m_saved.roster()[pupil].key); }
    /// Says why the last entries could not be written, until others have been.
    const support::WriteError &writeError() const { return m_writeError; }

    void submit(const Entry &entry, Done done = {});

    /// Lists the pupils whose place another browser is asking for.
    QList<PupilId> claims() const { return m_claims.keys(); }
    void answerClaim(PupilId pupil, bool allows);

signals:
    void changed();
    void claimsChanged();
    void writeErrorChanged();

protected:
    QString kind() const override { return "class"; }
    void join(const QJsonObject &body, const web::Reply &reply) override;
    std::optional<qint64> versionOf(const Key &key) const override;
    QJsonObject stateOf(const Key &key) const override;
    void act(const Key &key, const QJsonObject &action, const web::Reply &reply) override;

private:
    struct Pending
    {
        Entry entry;
        Done done;
        const char *refusal = nullptr;
    };

    const char *claim(PupilId pupil, const Key &device);
    void startBatch();
    void finishBatch(const support::WriteError &error);
    void startSlowWork();

    Journal m_journal;
    Classroom m_saved;
    /// There is one while a batch is being written.
    std::optional<Classroom> m_draft;
    std::vector<Pending> m_waiting;
    std::vector<Pending> m_batch;
    support::WriteError m_writeError;
    QString m_code;
    mutable ClassClock m_clock;
    QMap<PupilId, Key> m_claims;
    QSet<Key> m_refusedDevices;
    bool m_isWorkingSlowly = false;
    QTimer m_batchTimer;
    web::Server m_server;
    support::BackgroundJob m_slowJob{*this};
    support::BackgroundJob m_writer{*this};
};

} // namespace classroom
