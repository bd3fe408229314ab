#include "gui/kaprekar/text_table_model.h"

#include "gui/kaprekar/kaprekar_words.h"

namespace gui {

int TextTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(headers().size());
}

int TextTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : size();
}

QVariant TextTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole: return text(index.row(), index.column());
    case Qt::EditRole: return value(index.row(), index.column());
    case Qt::TextAlignmentRole: return alignment(index.column()).toInt();
    default: return {};
    }
}

QVariant TextTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return headers().value(section);
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return alignment(section).toInt();
    return {};
}

void TextTableModel::retranslate()
{
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

QVariant cellFor(kaprekar::Count count)
{
    // Spreadsheets round numbers of twelve digits or more.
    if (count < kaprekar::power(10, 11))
        return static_cast<qlonglong>(count);
    return QString::fromStdString(kaprekar::toDecimal(count));
}

QVariant cellFor(const kaprekar::Number &number)
{
    const bool hasLeadingZero = number.width() > 1 && number.digits.front() == 0;
    return number.base == 10 && !hasLeadingZero ? cellFor(number.value()) : textOf(number);
}

} // namespace gui
