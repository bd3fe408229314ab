#pragma once

#include "gui/common/playback.h"
#include "gui/common/view.h"

#include <QStandardItemModel>

#include <memory>

namespace Ui {
class DiscoverView;
}

namespace gui {

/// From guessing 1, 3, 7, 15 to proving 2ⁿ − 1, one step at a time.
class DiscoverView : public View
{
    Q_OBJECT

public:
    static constexpr int rowCount = 8;

    /// The steps that follow one step for each row of the table.
    enum Argument : Playback::Index {
        Pattern = rowCount + 1,
        Why,
        Aside,
        Across,
        Back,
        PlusOne,
        Base,
        Assume,
        ProofAside,
        ProofAcross,
        ProofBack,
        Conclusion,
    };

    explicit DiscoverView(QWidget *parent = nullptr);
    ~DiscoverView() override;

    bool step(Direction direction) override { return m_playback.step(direction); }
    bool stepWithin(Playback::Index first, Playback::Index last, Direction direction);
    void seek(Playback::Index index) { m_playback.seek(index); }

protected:
    void retranslate() override;

private:
    int revealedRows() const;
    void reveal(int row);
    void checkGuess();
    void showStep();
    void showTable();
    void showArgument();

    std::unique_ptr<Ui::DiscoverView> m_ui;
    QStandardItemModel m_table;
    Playback m_playback;
};

} // namespace gui
