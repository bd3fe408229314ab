#pragma once

#include "lessons/library.h"

#include <QAbstractListModel>

namespace gui {

/// The library's lessons as a list, and the one that is chosen.
class GalleryModel : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit GalleryModel(lessons::Library library) : m_library(std::move(library)) {}

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    const lessons::Library::Entry &entry(int row) const { return m_entries[row]; }
    int chosenRow() const { return m_chosen; }
    const lessons::Library::Entry &chosen() const { return m_entries[m_chosen]; }
    /// It is null if the chosen file is damaged.
    const lessons::Lesson *chosenLesson() const
    {
        return std::get_if<lessons::Lesson>(&chosen().content);
    }
    QString titleOf(int row) const;

    /// Reads the folder again, and chooses that lesson, or else keeps the choice.
    void reload(const QString &id = {});
    void choose(int row);
    bool removeChosen();
    void restore(const QString &id);

signals:
    void chosenChanged();

private:
    lessons::Library m_library;
    QList<lessons::Library::Entry> m_entries;
    int m_chosen = 0;
};

} // namespace gui
