#include "gui/classroom/class_session.h"

#include "classroom/puzzle_set.h"
#include "classroom/question.h"
#include "classroom/tournament.h"
#include "gobang/records/archive.h"
#include "support/settings.h"

#include <QPointer>
#include <QRandomGenerator>

using namespace std::chrono_literals;
using classroom::Journal;

namespace gui {
namespace {

constexpr auto openClassKey = "class/open";
constexpr auto boundAddressKey = "class/bind";
/// A class that was cut off longer ago than this is over, and must not start listening unasked.
constexpr std::chrono::hours longestInterruption{4};
constexpr std::chrono::seconds waitForFirstPupil{45};

} // namespace

ClassSession::ClassSession(QString folder, lan::Network network)
    : m_folder(std::move(folder)), m_network(std::move(network))
{
    m_throttle.setSingleShot(true);
    m_throttle.setInterval(100ms);
    m_watch.setInterval(1s);
    connect(&m_throttle, &QTimer::timeout, this, &ClassSession::changed);
    connect(&m_watch, &QTimer::timeout, this, &ClassSession::followNetwork);
}

std::optional<QString> ClassSession::openNew()
{
    const QString classFolder = QDir(m_folder).filePath(records::Archive::newId());
    std::optional<QString> error = open(classFolder);
    if (error)
        Journal::remove(classFolder);
    return error;
}

std::optional<QString> ClassSession::open(const QString &classFolder)
{
    auto opened = classroom::Host::open(classFolder);
    if (const auto *error = std::get_if<QString>(&opened))
        return *error;
    std::unique_ptr<classroom::Host> host = std::get<0>(std::move(opened));
    lan::Network network = m_network;
    if (const QHostAddress bound(support::setting(boundAddressKey).toString());
        !network.bind && !bound.isNull() && classFolder == interruptedClass())
        network.bind = bound;
    QString code = host->classroom().code();
    if (code.isEmpty())
        code = QString::number(QRandomGenerator::system()->bounded(1000, 10'000));
    if (const auto error = host->listen(network, code))
        return error->message();

    m_host = std::move(host);
    m_openFolder = classFolder;
    m_earlierIndex.reset();
    m_activityCount = -1;
    m_sinceOpened.start();
    m_watch.start();
    support::storeSettings({{openClassKey, QFileInfo(classFolder).fileName()},
                            {boundAddressKey, network.bind.value_or(QHostAddress()).toString()}});
    connect(m_host.get(), &classroom::Host::changed, this, &ClassSession::followHost);
    connect(m_host.get(), &classroom::Host::claimsChanged, this, &ClassSession::changed);
    connect(m_host.get(), &classroom::Host::writeErrorChanged, this, &ClassSession::changed);
    followNetwork();
    followHost();
    return std::nullopt;
}

QString ClassSession::interruptedClass() const
{
    const QString name = support::setting(openClassKey).toString();
    const QString classFolder = QDir(m_folder).filePath(name);
    const QDateTime written = QFileInfo(Journal::pathIn(classFolder)).lastModified();
    const bool isRecent =
        written.isValid() && QDateTime::currentDateTime() < written + longestInterruption;
    return !name.isEmpty() && isRecent ? classFolder : QString();
}

void ClassSession::end(const std::function<void()> &done)
{
    forgetOpenClass();
    const auto stop = [this, done, ended = QPointer<classroom::Host>(m_host.get())] {
        if (!ended)
            return;
        const bool wasUnused = roster().size() == 0 && classroom().activityCount() == 0;
        m_host.reset();
        m_watch.stop();
        if (wasUnused)
            Journal::remove(m_openFolder);
        m_openFolder.clear();
        emit changed();
        if (done)
            done();
    };
    // The call is queued, because the host has yet to answer the pupils' polls.
    m_host->submit({{"do", "close"}}, [this, stop](const char *) {
        QMetaObject::invokeMethod(this, stop, Qt::QueuedConnection);
    });
}

void ClassSession::forgetOpenClass() const
{
    if (isOpen())
        support::storeSetting(openClassKey, QString());
}

void ClassSession::offerNextAddress()
{
    ++m_addressIndex;
    emit changed();
}

bool ClassSession::isOnNetwork() const
{
    return !QHostAddress(lan::parseEndpoint(address()).value_or(lan::Endpoint()).host).isLoopback();
}

bool ClassSession::isStillEmpty() const
{
    return roster().size() == 0
           && std::chrono::milliseconds(m_sinceOpened.elapsed()) > waitForFirstPupil;
}

int ClassSession::hereCount() const
{
    return static_cast<int>(std::ranges::count_if(
        roster().ids(), [this](PupilId pupil) { return m_host->isHere(pupil); }));
}

std::optional<int> ClassSession::shownIndex() const
{
    if (m_earlierIndex || !classroom().present())
        return m_earlierIndex;
    return classroom().activityCount() - 1;
}

const classroom::Activity *ClassSession::shown() const
{
    return shownIndex() ? &classroom().activity(*shownIndex()) : nullptr;
}

void ClassSession::showActivity(std::optional<int> index)
{
    m_earlierIndex = index;
    setShowsResults(true);
}

bool ClassSession::hasResults() const
{
    const auto *question = shownAs<classroom::Question>();
    return shown()
           && (shown()->isRevealed() || shownAs<classroom::Tournament>()
               || shownAs<classroom::PuzzleSet>()
               || (question && !question->question().choices.isEmpty()));
}

void ClassSession::setShowsResults(bool shows)
{
    m_showsResults = shows;
    emit changed();
}

void ClassSession::setShowsNames(bool shows)
{
    m_showsNames = shows;
    emit changed();
}

QString ClassSession::nameOf(PupilId pupil) const
{
    return m_showsNames ? roster()[pupil].name : tr("Pupil %1").arg(pupil + 1);
}

void ClassSession::start(const lessons::ClassTask &task, const QString &page)
{
    classroom::Entry entry =
        classroom::Activity::startEntry(task, QRandomGenerator::global()->generate());
    if (!page.isEmpty())
        entry["page"] = page;
    command(entry);
    if (classroom().isPaused())
        toggleEyesFront();
}

void ClassSession::reveal()
{
    m_showsResults = true;
    command({{"do", "reveal"}, {"activity", *shownIndex() + 1}});
}

void ClassSession::toggleEyesFront()
{
    command({{"do", classroom().isPaused() ? "resume" : "pause"}});
}

void ClassSession::command(const classroom::Entry &entry)
{
    m_host->submit(entry, [this](const char *refusal) {
        if (refusal)
            emit refused(refusal);
        // The teacher should not have to wait for the wall's next turn.
        QMetaObject::invokeMethod(this, &ClassSession::changed, Qt::QueuedConnection);
    });
}

void ClassSession::decide(int game, const QString &winner)
{
    const tournament::Pairing pairing = shownAs<classroom::Tournament>()->pairings()[game];
    for (const PupilId player : {pairing.black, *pairing.white}) {
        if (!m_host->isHere(player))
            command({{"do", "rest"}, {"pupil", player}});
    }
    command({{"do", "decide"}, {"game", game + 1}, {"winner", winner}});
}

void ClassSession::followHost()
{
    const classroom::Activity *present = classroom().present();
    const bool isNew =
        std::exchange(m_activityCount, classroom().activityCount()) != classroom().activityCount();
    if (isNew) {
        m_earlierIndex.reset();
        m_showsResults = shownAs<classroom::Question>() || (present && present->isRevealed());
    }
    const bool isFinished =
        dynamic_cast<const classroom::Tournament *>(present) && present->isFinished(roster());
    if (!std::exchange(m_wasFinished, isFinished) && isFinished)
        m_showsResults = true;
    if (isNew && present)
        emit activityStarted();
    if (!m_throttle.isActive())
        m_throttle.start();
}

void ClassSession::followNetwork()
{
    // Listing the adapters can be slow, so it stops once somebody is here.
    if (hereCount() == 0)
        m_addresses = m_host->server().addresses();
    if (m_addresses.isEmpty())
        m_addresses << m_host->server().endpoint().toFullText();
    emit changed();
}

} // namespace gui
