#pragma once

#include "gobang/play/study.h"
#include "gobang/records/collection.h"

namespace play {

/// The collection that is open beside a study, and what its games did in the study's position.
class Explorer : public QObject
{
    Q_OBJECT

public:
    explicit Explorer(const Study &study);

    /// Null closes it. Pasted games have no path.
    void setCollection(std::shared_ptr<const records::Collection> collection,
                       const QString &path = {});
    const std::shared_ptr<const records::Collection> &collection() const { return m_collection; }
    const QString &path() const { return m_path; }
    const gobang::Start &position() const { return m_position; }
    const records::Collection::Findings &findings() const { return m_findings; }

signals:
    void collectionChanged();
    void findingsChanged();

private:
    void lookUp();

    std::shared_ptr<const records::Collection> m_collection;
    QString m_path;
    gobang::Start m_position;
    records::Collection::Findings m_findings;
};

} // namespace play
