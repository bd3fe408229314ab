#include "gui/gobang/analysis_panel.h"

#include "gui/gobang/gobang_words.h"
#include "ui_analysis_panel.h"

using namespace gobang;
using Candidate = engine::Analysis::Candidate;

namespace gui {
namespace {

constexpr std::size_t longestLineInWords = 24;

/// Only a proved result is shown as 0% or 100%.
int percentOf(const Candidate &candidate)
{
    const int percent = qRound(100 * candidate.chance);
    return candidate.isDecided ? percent : std::clamp(percent, 1, 99);
}

} // namespace

AnalysisPanel::AnalysisPanel(QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::AnalysisPanel>())
{
    m_ui->setupUi(this);
}

AnalysisPanel::~AnalysisPanel() = default;

void AnalysisPanel::attach(play::PositionAnalysis &model)
{
    m_model = &model;
    connect(m_ui->playOut, &QPushButton::clicked, &model, &play::PositionAnalysis::setPlayingOut);
    for (std::size_t index = 0; const QPushButton *button : buttons()) {
        connect(button, &QPushButton::toggled, &model, [&model, index = index++](bool isChecked) {
            if (isChecked)
                model.select(index);
        });
    }
    connect(&model, &play::PositionAnalysis::changed, this, &AnalysisPanel::refresh);
    refresh();
}

void AnalysisPanel::decorate(BoardScene &scene) const
{
    if (m_model->isPlayingOut()) {
        scene.outlook = m_model->playedOut();
        return;
    }
    for (const Candidate &candidate : m_model->analysis().candidates) {
        scene.advice.push_back(
            {candidate.line.front(), QString::number(percentOf(candidate)) + '%',
             &candidate == m_model->selected() ? Advice::Kind::Best : Advice::Kind::Other});
    }
}

void AnalysisPanel::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void AnalysisPanel::refresh()
{
    for (std::size_t index = 0; QPushButton * button : buttons()) {
        button->setVisible(index < m_model->analysis().candidates.size());
        if (index < m_model->analysis().candidates.size()) {
            const Candidate &candidate = m_model->analysis().candidates[index++];
            const QSignalBlocker notAChoice(button);
            if (&candidate == m_model->selected())
                button->setChecked(true);
            button->setText(tr("%1 · %2% to win")
                                .arg(GobangWords::move(candidate.line.front()))
                                .arg(percentOf(candidate)));
        }
    }
    QStringList moves;
    for (const Point point : m_model->selected() ? m_model->selected()->line : std::vector<Point>())
        moves << GobangWords::move(point);
    if (moves.size() > qsizetype{longestLineInWords})
        moves = moves.first(longestLineInWords) << "…";
    m_ui->line->setText(moves.isEmpty() ? QString() : tr("Expected: %1").arg(moves.join(' ')));
    m_ui->playOut->setVisible(!moves.isEmpty());
    m_ui->status->setText(status());
    m_ui->playOut->setChecked(m_model->isPlayingOut());
}

std::array<QPushButton *, 3> AnalysisPanel::buttons() const
{
    return {m_ui->first, m_ui->second, m_ui->third};
}

QString AnalysisPanel::status() const
{
    if (!m_model->position())
        return tr("There is no move to make here. Step back to analyse.");
    const QString colour = GobangWords::colour(m_model->position()->toMove);
    if (const auto plies = static_cast<int>(m_model->analysis().forcedWin.size()); plies > 0)
        return tr("%1 can force a win in %n move(s).", nullptr, (plies + 1) / 2).arg(colour);
    return m_model->isFinal() ? tr("The best moves for %1:").arg(colour) : tr("Thinking…");
}

} // namespace gui
