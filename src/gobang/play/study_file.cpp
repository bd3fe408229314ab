#include "gobang/play/study_file.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace play {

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

    // The cursor is saved as the number of nodes that come before it in the file.
    int before = context["cursor"].toInt();
    Node cursor = Node::Root;
    saved->record.tree.walk([&](Node node) { cursor = before-- == 0 ? node : cursor; },
                            [](Node) {});
    return std::pair(std::move(saved->record), cursor);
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
    if (!next.keptAt.isEmpty())
        m_autosave.reopen(next.keptAt);
    return last;
}

void StudyFile::noteSaved(const records::FileLink &link)
{
    m_fingerprints = m_fingerprints.mid(0, 1) << link.fingerprint;
    m_fingerprints.removeDuplicates();
    m_autosave.setLink(link);
}

void StudyFile::store(const records::Record &record, Node cursor)
{
    m_autosave.store(record, context(record.tree, cursor));
    if (const auto link = std::exchange(m_inheritedLink, std::nullopt))
        m_autosave.setLink(*link);
}

void StudyFile::storeCursor(const gobang::GameTree &tree, Node cursor)
{
    if (m_autosave.record())
        m_autosave.storeContext(context(tree, cursor));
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
