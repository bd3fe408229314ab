#include "gui/hanoi/output_lines.h"

#include <algorithm>

namespace gui {

void OutputLines::setText(const QString &text, const std::vector<judge::Printout::Place> &places)
{
    beginResetModel();
    m_text = text;
    m_places = places;
    m_starts = {0};
    while (m_starts.back() < text.size()) {
        const qsizetype end = text.indexOf('\n', m_starts.back());
        m_starts.push_back((end < 0 ? text.size() : end) + 1);
    }
    endResetModel();
}

void OutputLines::mark(int presentLine, int illegalLine)
{
    for (const int line : {std::exchange(m_presentLine, presentLine), presentLine,
                           std::exchange(m_illegalLine, illegalLine), illegalLine}) {
        if (const QModelIndex row = index(line - 1); row.isValid())
            emit dataChanged(row, row);
    }
}

int OutputLines::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_starts.size()) - 1;
}

QVariant OutputLines::data(const QModelIndex &index, int role) const
{
    constexpr qsizetype longestShown = 300;
    const int line = index.row() + 1;
    if (role == Qt::DisplayRole)
        return m_text.mid(m_starts[line - 1],
                          std::min(m_starts[line] - m_starts[line - 1] - 1, longestShown));
    if (role != Qt::UserRole)
        return {};
    if (line == m_illegalLine || line == m_presentLine)
        return line == m_illegalLine ? Illegal : Present;
    return std::ranges::binary_search(m_places, line, {}, &judge::Printout::Place::line)
               ? Move
               : PassedOver;
}

} // namespace gui
