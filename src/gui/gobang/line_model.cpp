#include "gui/gobang/line_model.h"

#include "gui/common/icons.h"
#include "gui/gobang/gobang_words.h"

using Node = play::Study::Node;

namespace gui {

void LineModel::reload()
{
    const gobang::GameTree &tree = m_study.tree();
    const std::vector<Node> line = m_study.line();
    const auto impossible = tree.replay(line.back()).impossible;
    std::vector<Row> rows;
    Row row;
    for (const Node node : line) {
        row = {node, row.moveNumber + (tree.turn(node) ? 1 : 0),
               row.isImpossible || node == impossible};
        rows.push_back(row);
    }
    // A reset would lose the place that the list is scrolled to.
    if (rows == m_rows) {
        emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

QModelIndex LineModel::indexOf(Node node) const
{
    return index(static_cast<int>(std::ranges::find(m_rows, node, &Row::node) - m_rows.begin()));
}

int LineModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant LineModel::data(const QModelIndex &index, int role) const
{
    const Row &row = m_rows[index.row()];
    const auto turn = m_study.tree().turn(row.node);
    switch (role) {
    case Qt::DisplayRole: return textOf(row);
    case Qt::AccessibleTextRole:
        return turn ? GobangWords::colour(turn->colour) + ' ' + textOf(row) : textOf(row);
    case Qt::DecorationRole:
        if (row.isImpossible)
            return icon(Glyph::Warning, &Theme::danger);
        // The characters ● and ○ would seem to change colours in a dark scheme.
        return turn ? drawing(turn->colour == gobang::Colour::Black ? "art/stone-black"
                                                                    : "art/stone-white")
                    : QVariant();
    case Qt::SizeHintRole: return QSize(0, theme().scaled(34));
    default: return {};
    }
}

QString LineModel::textOf(const Row &row) const
{
    const gobang::GameTree &tree = m_study.tree();
    QString text = row.node == Node::Root ? tr("Start") : tr("Note");
    if (const auto turn = tree.turn(row.node))
        text =
            QString("%1. %2").arg(QString::number(row.moveNumber), GobangWords::move(turn->move));
    if (const auto parent = tree.parent(row.node)) {
        if (const auto siblings = tree.children(*parent); siblings.size() > 1)
            text += QString("  (%1/%2)")
                        .arg(std::ranges::find(siblings, row.node) - siblings.begin() + 1)
                        .arg(siblings.size());
    }
    if (const std::string &comment = tree.notes(row.node).comment; !comment.empty())
        text += "  " + QString::fromStdString(comment.substr(0, 200)).simplified().left(30);
    return text;
}

} // namespace gui
