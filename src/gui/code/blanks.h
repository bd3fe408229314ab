#pragma once

#include <QObject>

#include <optional>
#include <span>

namespace gui {

/// A listing with blanks, what the class has put in them, and which one is being filled.
class Blanks : public QObject
{
    Q_OBJECT

public:
    using Filling = std::vector<std::optional<int>>;

    /// Where a blank stands in text().
    struct Place
    {
        int blank = 0;
        int line = 0;
        int start = 0;
        int length = 0;
    };

    struct Text
    {
        QStringList lines;
        /// They are in reading order.
        std::vector<Place> places;
    };

    explicit Blanks(int count) : m_filling(count) {}

    /// In `lines`, "@3" stands for blank 3. `choices` has each blank's choices, as code.
    void setListing(const QStringList &lines, const QList<QStringList> &choices);
    /// A blank is a little wider than its widest choice, so that filling it moves nothing.
    Text text() const;
    QStringList choicesOf(int blank) const { return m_choices.value(blank); }

    const Filling &filling() const { return m_filling; }
    template <typename Array>
    Array fillingAs() const
    {
        Array array;
        std::ranges::copy(m_filling, array.begin());
        return array;
    }
    bool isComplete() const;
    int selected() const { return m_selected; }

    /// Selects the first empty blank.
    void setFilling(std::span<const std::optional<int>> filling);
    void clear();
    void select(int blank);
    /// Selects the next blank in reading order, or with -1 the one before.
    void selectNeighbour(int direction);
    /// Fills the selected blank, and selects the next empty one if there is any.
    void choose(int choice);

signals:
    void filled();
    void selectedByUser();
    /// Anything that is shown may have changed.
    void changed();

private:
    std::vector<int> orderFromSelected() const;
    void selectFirstEmpty(const std::vector<int> &order);

    QStringList m_lines;
    QList<QStringList> m_choices;
    Filling m_filling;
    int m_selected = 0;
};

} // namespace gui
