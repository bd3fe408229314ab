#pragma once

#include <QAbstractTableModel>

namespace gui {

/// A read-only table. Each cell has a text to show, and under Qt::EditRole a value to export:
/// an integer for a quantity, or a string where every character counts.
class TextTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    int columnCount(const QModelIndex &parent = {}) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    void retranslate();

protected:
    virtual QStringList headers() const = 0;
    virtual int size() const = 0;
    virtual QVariant value(int row, int column) const = 0;
    virtual QString text(int row, int column) const { return value(row, column).toString(); }
    virtual Qt::Alignment alignment(int /*column*/) const { return Qt::AlignCenter; }
};

} // namespace gui
