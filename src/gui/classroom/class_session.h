#pragma once

#include "classroom/host.h"

#include <QElapsedTimer>

namespace gui {

/// The teacher's side of a class: whether one is open, what the wall shows of it, and the teacher's
/// commands. Every tab shares it.
class ClassSession : public QObject
{
    Q_OBJECT

public:
    using PupilId = classroom::PupilId;

    /// Each class has a subfolder of `folder`.
    ClassSession(QString folder, lan::Network network);

    const QString &folder() const { return m_folder; }
    /// These say why they could not. They require that no class is open.
    [[nodiscard]] std::optional<QString> openNew();
    [[nodiscard]] std::optional<QString> open(const QString &classFolder);
    /// Returns the folder of the class that was open when Trivium was last cut off, if that was
    /// within the last few hours.
    QString interruptedClass() const;
    /// Tells the pupils, stops listening, and then calls `done`.
    void end(const std::function<void()> &done = {});
    /// The next start will not reopen the class.
    void forgetOpenClass() const;

    bool isOpen() const { return m_host != nullptr; }
    const QString &openFolder() const { return m_openFolder; }
    /// All that follows requires an open class.
    classroom::Host &host() const { return *m_host; }
    const classroom::Classroom &classroom() const { return m_host->classroom(); }
    const classroom::Roster &roster() const { return classroom().roster(); }

    /// These are what a pupil might type, and the one that the wall offers.
    const QStringList &addresses() const { return m_addresses; }
    QString address() const { return m_addresses.value(m_addressIndex % m_addresses.size()); }
    void offerNextAddress();
    bool isOnNetwork() const;
    /// Whether the class has waited long for its first pupil.
    bool isStillEmpty() const;
    int hereCount() const;

    /// The wall shows the present activity, or an earlier one by its index, or none.
    std::optional<int> shownIndex() const;
    const classroom::Activity *shown() const;
    template <typename Kind>
    const Kind *shownAs() const
    {
        return dynamic_cast<const Kind *>(shown());
    }
    bool showsPresent() const { return shown() && shown() == classroom().present(); }
    void showActivity(std::optional<int> index);
    /// The wall has two sides: everyone's work, and the results.
    bool hasResults() const;
    bool showsResults() const { return m_showsResults && hasResults(); }
    void setShowsResults(bool shows);
    bool showsNames() const { return m_showsNames; }
    void setShowsNames(bool shows);
    /// Returns the name, or what stands for it while names are hidden.
    QString nameOf(PupilId pupil) const;

    /// `page` names the page of a lesson that hands the task out, if one does.
    void start(const lessons::ClassTask &task, const QString &page = {});
    void reveal();
    void toggleEyesFront();
    /// Sends any other entry of the journal.
    void command(const classroom::Entry &entry);
    /// `winner` is a colour's word, or "draw". A player who is away then sits out.
    void decide(int game, const QString &winner);

signals:
    /// While pupils work, it comes at most ten times a second.
    void changed();
    void activityStarted();
    void refused(const QString &code);

private:
    void followHost();
    void followNetwork();

    QString m_folder;
    lan::Network m_network;
    std::unique_ptr<classroom::Host> m_host;
    QString m_openFolder;
    QStringList m_addresses{QString()};
    qsizetype m_addressIndex = 0;
    QElapsedTimer m_sinceOpened;
    std::optional<int> m_earlierIndex;
    int m_activityCount = 0;
    bool m_wasFinished = false;
    bool m_showsResults = false;
    bool m_showsNames = true;
    QTimer m_throttle;
    /// Nothing signals that a page has gone silent, or that an adapter has changed.
    QTimer m_watch;
};

} // namespace gui
