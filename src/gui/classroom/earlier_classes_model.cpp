#include "gui/classroom/earlier_classes_model.h"

#include <QLocale>

namespace gui {

void EarlierClassesModel::load(const QString &folder, const QString &openFolder)
{
    m_job.start([this, folder, openFolder](const support::BackgroundJob::Task &task) {
        std::vector<Summary> found = classroom::Journal::listIn(folder, task.stopToken());
        std::erase_if(found, [&](const Summary &each) { return each.folder == openFolder; });
        task.post([this, found] {
            beginResetModel();
            m_classes = found;
            endResetModel();
        });
    });
}

QString EarlierClassesModel::dateOf(int row) const
{
    const QDateTime created = at(row).created.toLocalTime();
    return QLocale().toString(created.date(), QLocale::LongFormat) + created.toString("  HH:mm");
}

QString EarlierClassesModel::sizeOf(int row) const
{
    return tr("%n pupil(s)", nullptr, static_cast<int>(at(row).names.size())) + " · "
           + tr("%n activity(s)", nullptr, at(row).activities);
}

int EarlierClassesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_classes.size());
}

QVariant EarlierClassesModel::data(const QModelIndex &index, int role) const
{
    return role == Qt::DisplayRole ? dateOf(index.row()) + ", " + sizeOf(index.row()) : QVariant();
}

} // namespace gui
