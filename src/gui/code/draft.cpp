#include "gui/code/draft.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>

using namespace std::chrono_literals;

namespace gui {
namespace {

constexpr int draftVersion = 1;
constexpr auto shelfName = "earlier";

QByteArray toBytes(const Draft::State &state)
{
    return QJsonDocument({{"version", draftVersion},
                          {"language", suffixOf(state.source.language)},
                          {"task", judge::taskWords[static_cast<int>(state.task)]},
                          {"text", state.source.text},
                          {"path", state.path},
                          {"edited", state.isEdited},
                          {"fromElsewhere", state.isFromElsewhere},
                          {"homework", state.isHomework}})
        .toJson();
}

std::optional<Draft::State> stateIn(const QByteArray &bytes)
{
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    const auto language = judge::languageOfFile('.' + json["language"].toString());
    const qsizetype task = QStringList(judge::taskWords.begin(), judge::taskWords.end())
                               .indexOf(json["task"].toString());
    if (json["version"] != draftVersion || !json["text"].isString() || !language || task < 0)
        return std::nullopt;
    return Draft::State{{*language, json["text"].toString()},
                        static_cast<judge::Task>(task),
                        json["path"].toString(),
                        json["edited"].toBool(true),
                        json["fromElsewhere"].toBool(true),
                        json["homework"].toBool()};
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool isOnlyCopy(const Draft::State &state)
{
    return state.isEdited && !state.source.text.trimmed().isEmpty();
}

} // namespace

Draft::Draft(const QString &folder, State fresh) : m_folder(folder), m_state(std::move(fresh))
{
    const QByteArray bytes = contentOf(file());
    if (const auto kept = stateIn(bytes)) {
        m_state = *kept;
        m_known = bytes;
    }
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_timer.start();
        flush();
    });
}

Draft::~Draft()
{
    blockSignals(true);
    flush();
}

void Draft::edit(const QString &text)
{
    if (std::exchange(m_state.source.text, text) == text)
        return;
    m_state.isEdited = true;
    // C++ is the safer guess for a first #include, since it takes nearly all C.
    const auto written = m_state.path.isEmpty() ? judge::languageOfCode(text) : std::nullopt;
    const bool isPython = written == judge::Language::Python;
    if (written && isPython != (m_state.source.language == judge::Language::Python))
        m_state.source.language = isPython ? judge::Language::Python : judge::Language::Cpp;
    change();
}

void Draft::notePaste(const QString &pasted)
{
    if (pasted.simplified() == m_state.source.text.simplified())
        m_state.source.language = judge::languageOfCode(pasted).value_or(m_state.source.language);
    m_state.isFromElsewhere = true;
    change();
}

void Draft::setLanguage(judge::Language language)
{
    m_state.source.language = language;
    change();
}

void Draft::setTask(judge::Task task)
{
    m_state.task = task;
    change();
}

support::WriteError Draft::replace(State state)
{
    const bool shelves = isOnlyCopy(m_state) && state.source != m_state.source;
    if (auto error = shelves ? shelve(toFile(m_state.source), suffixOf(m_state.source.language))
                             : std::nullopt)
        return error;
    m_state = std::move(state);
    m_hasJustShelved = shelves;
    change();
    return std::nullopt;
}

support::WriteError Draft::saveTo(const QString &path)
{
    if (auto error = support::writeFile(path, toFile(m_state.source)))
        return error;
    m_state.path = path;
    m_state.isEdited = false;
    m_state.isHomework = false;
    change();
    return std::nullopt;
}

bool Draft::flush()
{
    // The timer runs for as long as there is something to write.
    if (!m_timer.isActive())
        return true;
    const QByteArray bytes = toBytes(m_state);
    m_folder.mkpath(".");
    support::WriteError error = shelveStranger();
    if (!error)
        error = support::writeFile(file(), bytes);
    if (error) {
        m_timer.start(1s);
    } else {
        m_timer.stop();
        m_known = bytes;
    }
    if (std::exchange(m_keepingError, error) != error)
        emit keepingErrorChanged();
    return !error;
}

QFileInfoList Draft::shelved() const
{
    return QDir(m_folder.filePath(shelfName))
        .entryInfoList({"*.c", "*.cpp", "*.py"}, QDir::Files, QDir::Name | QDir::Reversed);
}

void Draft::change()
{
    // Typing does not put the write off, so a crash loses no more than this much.
    if (!m_timer.isActive())
        m_timer.start(200ms);
    emit changed();
}

support::WriteError Draft::shelve(const QByteArray &bytes, const QString &suffix)
{
    m_folder.mkpath(shelfName);
    QString path;
    for (QDateTime time = QDateTime::currentDateTime(); path.isEmpty() || QFile::exists(path);
         time = time.addMSecs(1))
        path = m_folder.filePath(shelfName + time.toString("/yyyy-MM-dd-HHmmss-zzz.") + suffix);
    return support::writeFile(path, bytes);
}

/// A second window, or a later version of Trivium, may have written the file.
support::WriteError Draft::shelveStranger()
{
    const QByteArray found = contentOf(file());
    if (found.isEmpty() || found == m_known)
        return std::nullopt;
    support::WriteError error;
    if (const auto state = stateIn(found); !state)
        error = shelve(found, "json");
    else if (isOnlyCopy(*state))
        error = shelve(toFile(state->source), suffixOf(state->source.language));
    if (!error)
        m_known = found;
    return error;
}

} // namespace gui
