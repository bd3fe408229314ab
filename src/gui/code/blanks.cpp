#include "gui/code/blanks.h"

#include <algorithm>

namespace gui {

void Blanks::setListing(const QStringList &lines, const QList<QStringList> &choices)
{
    m_lines = lines;
    m_choices = choices;
    emit changed();
}

Blanks::Text Blanks::text() const
{
    Text text;
    for (QString line : m_lines) {
        for (qsizetype at = line.indexOf('@'); at >= 0; at = line.indexOf('@', at)) {
            const int blank = line[at + 1].digitValue();
            const QStringList &choices = m_choices[blank];
            const qsizetype width = std::ranges::max(choices, {}, &QString::size).size() + 2;
            const QString word = m_filling[blank] ? choices[*m_filling[blank]] : "?";
            line.replace(at, 2,
                         word.rightJustified((width + word.size()) / 2).leftJustified(width));
            text.places.push_back({blank, static_cast<int>(text.lines.size()), static_cast<int>(at),
                                   static_cast<int>(width)});
        }
        text.lines << line;
    }
    return text;
}

bool Blanks::isComplete() const
{
    return std::ranges::find(m_filling, std::optional<int>()) == m_filling.end();
}

void Blanks::setFilling(std::span<const std::optional<int>> filling)
{
    m_filling.assign(filling.begin(), filling.end());
    m_selected = 0;
    selectFirstEmpty(orderFromSelected());
    emit filled();
    emit changed();
}

void Blanks::clear()
{
    setFilling(Filling(m_filling.size()));
}

void Blanks::select(int blank)
{
    m_selected = blank;
    emit selectedByUser();
    emit changed();
}

void Blanks::selectNeighbour(int direction)
{
    const std::vector<int> order = orderFromSelected();
    select(direction > 0 ? order[1] : order.back());
}

void Blanks::choose(int choice)
{
    m_filling[m_selected] = choice;
    selectFirstEmpty(orderFromSelected());
    emit filled();
    emit changed();
}

std::vector<int> Blanks::orderFromSelected() const
{
    std::vector<int> order;
    std::ranges::transform(text().places, std::back_inserter(order), &Place::blank);
    std::rotate(order.begin(), std::ranges::find(order, m_selected), order.end());
    return order;
}

void Blanks::selectFirstEmpty(const std::vector<int> &order)
{
    const auto empty = std::ranges::find_if(order, [this](int blank) { return !m_filling[blank]; });
    m_selected = empty == order.end() ? m_selected : *empty;
}

} // namespace gui
