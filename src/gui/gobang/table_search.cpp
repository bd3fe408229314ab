#include "gui/gobang/table_search.h"

#include "gobang/play/game_search.h"

#include <QRegularExpression>

#include <span>

namespace gui {
namespace {

QString whole(const QString &words)
{
    return ' ' + words + ' ';
}

} // namespace

TableSearch::TableSearch(int rowCount, int columnCount,
                         const std::function<QString(int, int)> &textAt)
    : m_columnCount(columnCount)
{
    QHash<QString, int> indices;
    for (int row = 0; row < rowCount; ++row) {
        for (int column = 0; column < columnCount; ++column) {
            const QString text = textAt(row, column);
            auto known = indices.constFind(text);
            if (known == indices.constEnd()) {
                known = indices.insert(text, static_cast<int>(m_texts.size()));
                m_texts << whole(play::foldedForSearch(text));
            }
            m_cells.push_back(*known);
        }
    }
}

std::vector<bool> TableSearch::matches(const QString &query) const
{
    std::vector<bool> rows(m_cells.size() / m_columnCount, true);
    QStringList words = play::searchTermsOf(QString(query).remove(QRegularExpression("[\"“”]")));
    while (!words.isEmpty()) {
        const QString sought = takeSought(words);
        std::vector<bool> texts;
        for (const QString &text : m_texts)
            texts.push_back(text.contains(sought));
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row] = rows[row]
                        && std::ranges::any_of(
                            std::span(m_cells).subspan(row * m_columnCount, m_columnCount),
                            [&](int text) { return texts[text]; });
        }
    }
    return rows;
}

QString TableSearch::takeSought(QStringList &words) const
{
    const auto isKnown = [this](const QString &run) {
        return std::ranges::any_of(
            m_texts, [sought = whole(run)](const QString &text) { return text.contains(sought); });
    };
    QString run = words.takeFirst();
    // An opening's code must be a whole word, or I1 would find I10 too.
    static const QRegularExpression code("^[di][0-9]+$");
    if (!run.contains(code) && !isKnown(run))
        return run;
    while (!words.isEmpty() && isKnown(run + ' ' + words.first()))
        run += ' ' + words.takeFirst();
    return whole(run);
}

} // namespace gui
