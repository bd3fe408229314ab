#pragma once

#include "gui/common/messages.h"
#include "gui/common/view.h"
#include "gui/kaprekar/census_tables.h"

#include <memory>

namespace Ui {
class CensusView;
}

namespace gui {

/// Counts where every number of a width goes.
class CensusView : public View
{
    Q_OBJECT

public:
    explicit CensusView(QWidget *parent = nullptr);
    ~CensusView() override;

    void open(const kaprekar::CensusSetup &setup) { m_model.open(setup); }

    std::optional<ViewSetup> currentSetup() const override
    {
        return kaprekar::CensusSetup{m_model.question()};
    }
    bool isBusy() const override { return m_model.status() == CensusModel::Status::Counting; }
    bool hasDocument() const override { return m_model.result().has_value(); }
    void saveAs() override;
    void copy() override;
    bool step(Direction direction) override { return m_model.step(direction); }

signals:
    void exampleChosen(const kaprekar::Number &number);

protected:
    void retranslate() override;

private:
    void refresh();
    void showResult();
    QString caption() const;
    std::optional<Prompt> prompt();
    /// The table chosen for export; none where the chart is.
    const CensusTable *chosenTable() const;

    std::unique_ptr<Ui::CensusView> m_ui;
    CensusModel m_model;
    HistogramTable m_histogram;
    AttractorTable m_attractors;
    NumberTable m_numbers;
};

} // namespace gui
