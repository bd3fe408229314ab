#include "gobang/play/study_file.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace play {
namespace {

std::optional<records::Record> firstGameAt(const QString &path)
{
    records::ReadResult result = records::readFile(path);
    auto *games = std::get_if<std::vector<records::Record>>(&result);
    return games ? std::optional(std::move(games->front())) : std::nullopt;
}

} // namespace

QString StudyFile::source() const
{
    return m_fingerprints.contains(m_source.fingerprint) ? m_source.path : QString();
}

std::optional<std::pair<records::Record, StudyFile::Node>> StudyFile::resume()
{
    auto saved = m_autosave.resume([](const auto &) { return true; });
    if (!saved)
        return std::nullopt;
    const QJsonObject context = saved->context;
    // They become part of a file's name.
    m_fingerprints = context["fingerprints"].toVariant().toStringList().filter(
        QRegularExpression("^[0-9a-f]+$"));
    m_isCopy = context[records::copyKey].toBool();
    compareWithLink(saved->record);

    // The cursor is saved as the number of nodes that come before it in the file.
    int before = context["cursor"].toInt();
    Node cursor = Node::Root;
    saved->record.tree.walk([&](Node node) { cursor = before-- == 0 ? node : cursor; },
                            [](Node) {});
    return std::pair(std::move(saved->record), cursor);
}

StudyFile::Shelved StudyFile::admit(const records::Record &record, const QString &path,
                                    bool isKeptElsewhere)
{
    if (const QStringList known = archive().fingerprintsOf(path); !known.isEmpty())
        return {known, false, path};
    const QString fingerprint = fingerprintOf(record);
    m_source = {QFileInfo(path).dir() == archive().folder() ? QString() : path, fingerprint};
    const bool isKnown = (m_fingerprints.contains(fingerprint) && !m_isCopy)
                         || !archive().studyOf(fingerprint).isEmpty();
    return {{fingerprint}, isKeptElsewhere || isKnown};
}

StudyFile::Shelved StudyFile::exchange(const Shelved &next)
{
    Shelved last{m_fingerprints, m_isCopy, {}, m_autosave.link()};
    // Its own fingerprint marks a study that began on an empty board as a study too.
    if (last.fingerprints.isEmpty() && m_autosave.record())
        last.fingerprints << fingerprintOf(*m_autosave.record());
    if (m_isCopy)
        m_autosave.discard();
    else
        last.keptAt = m_autosave.retire(last.fingerprints);

    m_fingerprints = next.fingerprints;
    m_isCopy = next.isCopy;
    m_inheritedLink = next.link;
    forgetAnnotatedCopy();
    if (!next.keptAt.isEmpty())
        m_autosave.reopen(next.keptAt);
    return last;
}

bool StudyFile::findEarlierStudy(const records::Record &record)
{
    if (!m_isCopy || record.isEmpty() || m_fingerprints.isEmpty())
        return false;
    const QString path = archive().studyOf(m_fingerprints.first());
    const auto study = path.isEmpty() ? std::nullopt : firstGameAt(path);
    if (!study)
        return false;
    const bool isEqual = fingerprintOf(*study) == m_fingerprints.first();
    if (isEqual)
        exchange({archive().fingerprintsOf(path), false, path});
    else
        m_annotatedCopy = path;
    return isEqual;
}

std::optional<std::pair<records::Record, QString>> StudyFile::takeAnnotatedCopy()
{
    const QString path = std::exchange(m_annotatedCopy, {});
    auto record = firstGameAt(path);
    return record ? std::optional(std::pair(std::move(*record), path)) : std::nullopt;
}

void StudyFile::noteSaved(const records::FileLink &link, const records::Record &record)
{
    m_fingerprints = m_fingerprints.mid(0, 1) << link.fingerprint;
    m_fingerprints.removeDuplicates();
    m_autosave.setLink(link);
    compareWithLink(record);
}

void StudyFile::store(const records::Record &record, Node cursor)
{
    m_autosave.store(record, context(record.tree, cursor));
    if (const auto link = std::exchange(m_inheritedLink, std::nullopt))
        m_autosave.setLink(*link);
    compareWithLink(record);
}

void StudyFile::storeCursor(const gobang::GameTree &tree, Node cursor)
{
    if (m_autosave.record())
        m_autosave.storeContext(context(tree, cursor));
}

void StudyFile::compareWithLink(const records::Record &record)
{
    m_isLinkBehind = link() && link()->fingerprint != fingerprintOf(record);
}

QJsonObject StudyFile::context(const gobang::GameTree &tree, Node cursor) const
{
    int count = 0;
    int before = 0;
    tree.walk(
        [&](Node node) {
            before = node == cursor ? count : before;
            ++count;
        },
        [](Node) {});
    return {{"cursor", before},
            {"fingerprints", QJsonArray::fromStringList(m_fingerprints)},
            {records::copyKey, m_isCopy}};
}

} // namespace play
