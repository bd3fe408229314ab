#include "gobang/play/explorer.h"

namespace play {

Explorer::Explorer(const Study &study) : m_position(study.replay().game.position())
{
    connect(&study, &Study::changed, this, [this, &study] {
        const gobang::Start position = study.replay().game.position();
        if (std::exchange(m_position, position) != position && m_collection)
            lookUp();
    });
}

void Explorer::setCollection(std::shared_ptr<const records::Collection> collection,
                             const QString &path)
{
    m_collection = std::move(collection);
    m_path = path;
    lookUp();
    emit collectionChanged();
}

void Explorer::lookUp()
{
    m_findings = m_collection ? m_collection->find(m_position) : records::Collection::Findings();
    emit findingsChanged();
}

} // namespace play
