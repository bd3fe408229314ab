#pragma once

#include "classroom/journal.h"
#include "support/background_job.h"

#include <QAbstractListModel>

namespace gui {

/// The classes that are kept on this computer, the newest first. They are read in the background.
class EarlierClassesModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using Summary = classroom::Journal::Summary;

    /// Lists the folder's classes, except the one in `openFolder`.
    void load(const QString &folder, const QString &openFolder);
    const Summary &at(int row) const { return m_classes[row]; }
    /// These are the lines of a class's card.
    QString dateOf(int row) const;
    QString sizeOf(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    std::vector<Summary> m_classes;
    support::BackgroundJob m_job{*this};
};

} // namespace gui
