#pragma once

#include "gui/code/blanks.h"
#include "gui/common/playback.h"
#include "gui/hanoi/listing.h"

namespace gui {

/// The recursive function with blanks, its run as written, and the step that the run has reached.
class FillFunctionModel : public QObject
{
    Q_OBJECT

public:
    FillFunctionModel();

    void open(const hanoi::CodeSetup &setup);
    /// Fills in the fields that are this part's.
    void describe(hanoi::CodeSetup &setup) const;

    Blanks &blanks() { return m_blanks; }
    const Blanks &blanks() const { return m_blanks; }
    Playback &playback() { return m_playback; }
    const hanoi::filled::Run &run() const { return m_run; }
    hanoi::Step step() const { return m_playback.index(); }
    bool isAtEnd() const { return step() == m_run.lastStep(); }
    int discs() const { return m_discs; }
    /// Returns the fewest discs for which a complete function fails.
    std::optional<int> failingDiscs() const;

    Listing::Notation notation() const { return m_notation; }
    Listing::Order order() const { return m_order.value_or(Listing::usualOrder()); }
    Listing listing() const { return Listing(m_notation, order()); }

    /// Steps to the next call or move, or to the end.
    bool stride(Direction direction);
    void setDiscs(int discs);
    void setNotation(Listing::Notation notation);
    void setOrder(Listing::Order order);
    /// The listing follows the language's textbooks.
    void relist();

signals:
    void changed();

private:
    void rerun();

    Blanks m_blanks{std::tuple_size_v<hanoi::filled::Filling>};
    int m_discs = hanoi::CodeSetup().discs;
    Listing::Notation m_notation = Listing::Notation::Cpp;
    std::optional<Listing::Order> m_order;
    hanoi::filled::Run m_run{{}, 1};
    Playback m_playback;
};

} // namespace gui
