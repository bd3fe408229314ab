#pragma once

#include "gui/common/view.h"
#include "gui/kaprekar/census_models.h"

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

    bool hasDocument() const override { return m_result.has_value(); }
    void saveAs() override;
    void copy() override;
    /// One digit more, or one fewer.
    bool step(Direction direction) override;

    void ask(const kaprekar::Question &asked);

signals:
    void exampleChosen(const kaprekar::Number &number);

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;

private:
    kaprekar::Question question() const;
    void count();
    void cancel();
    void setCounting(bool counting);
    void setResult(std::optional<CensusResult> result);
    void showResult();
    QString caption() const;
    /// The table chosen for export; none where the chart is.
    const CensusModel *chosenTable() const;

    std::unique_ptr<Ui::CensusView> m_ui;
    std::optional<CensusResult> m_result;
    HistogramModel m_histogram;
    AttractorModel m_attractors;
    NumberModel m_numbers;
    CensusJob m_job;
};

} // namespace gui
