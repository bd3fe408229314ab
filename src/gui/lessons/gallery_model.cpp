#include "gui/lessons/gallery_model.h"

namespace gui {

int GalleryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant GalleryModel::data(const QModelIndex &index, int role) const
{
    return role == Qt::DisplayRole ? titleOf(index.row()) : QVariant();
}

QString GalleryModel::titleOf(int row) const
{
    const auto *lesson = std::get_if<lessons::Lesson>(&m_entries[row].content);
    const QString title = lesson ? lesson->title.simplified() : m_entries[row].id;
    return title.isEmpty() ? tr("Untitled lesson") : title;
}

void GalleryModel::reload(const QString &id)
{
    const QString wanted = id.isEmpty() && !m_entries.isEmpty() ? chosen().id : id;
    beginResetModel();
    m_entries = m_library.entries(m_entries);
    const auto found = std::ranges::find(m_entries, wanted, &lessons::Library::Entry::id);
    m_chosen = found == m_entries.end() ? 0 : static_cast<int>(found - m_entries.begin());
    endResetModel();
    emit chosenChanged();
}

void GalleryModel::choose(int row)
{
    if (row >= 0 && row < rowCount() && std::exchange(m_chosen, row) != row)
        emit chosenChanged();
}

bool GalleryModel::removeChosen()
{
    const bool isRemoved = m_library.remove(chosen().id);
    reload();
    return isRemoved;
}

void GalleryModel::restore(const QString &id)
{
    m_library.restore(id);
    reload(id);
}

} // namespace gui
