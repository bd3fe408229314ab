#include "gui/gobang/analysis_panel.h"

#include "gui/common/icons.h"
#include "gui/common/text.h"
#include "gui/gobang/gobang_words.h"
#include "ui_analysis_panel.h"

using namespace gobang;
using Candidate = engine::Analysis::Candidate;
using Verdict = Candidate::Verdict;

namespace gui {
namespace {

/// Only a proved result would be 0% or 100%.
int percentOf(const Candidate &candidate)
{
    return std::clamp(qRound(100 * candidate.chance), 1, 99);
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
    connect(m_ui->think, &QPushButton::clicked, &model,
            [&model] { model.setStopped(model.isThinking()); });
    connect(m_ui->addLine, &QPushButton::clicked, this,
            [this] { emit lineAsked(std::vector(m_model->selected()->line)); });
    connect(m_ui->threads, &QComboBox::activated, &model,
            [&model](int index) { model.chooseThreads(index + 1); });
    for (std::size_t index = 0; const QPushButton *button : buttons()) {
        connect(button, &QPushButton::toggled, &model, [&model, index = index++](bool isChecked) {
            if (isChecked)
                model.select(index);
        });
    }
    connect(&model, &play::PositionAnalysis::changed, this, &AnalysisPanel::refresh);
    listThreads();
    refresh();
}

void AnalysisPanel::decorate(BoardScene &scene) const
{
    if (m_model->isPlayingOut()) {
        scene.outlook = m_model->playedOut();
        scene.labels.clear();
        return;
    }
    for (const Candidate &candidate : m_model->analysis().candidates) {
        const Point move = candidate.line.front();
        std::erase_if(scene.labels, [move](const auto &label) { return label.first == move; });
        scene.advice.push_back(
            {move, tag(candidate),
             &candidate == m_model->selected() ? Advice::Kind::Best : Advice::Kind::Other});
    }
}

void AnalysisPanel::setCompact(bool isCompact)
{
    if (std::exchange(m_isCompact, isCompact) != isCompact)
        refresh();
}

void AnalysisPanel::retranslate()
{
    m_ui->retranslateUi(this);
    listThreads();
    refresh();
}

void AnalysisPanel::refresh()
{
    const bool searches = m_model->game() && !m_model->game()->outcome();
    m_ui->status->setText(status());
    m_ui->threads->setVisible(searches);
    m_ui->search->setVisible(searches);
    m_ui->progress->setText(progress());
    showCandidates();

    m_ui->think->setIcon(icon(m_model->isThinking() ? Glyph::Pause : Glyph::Play));
    m_ui->think->setToolTip(m_model->isThinking() ? tr("Stop thinking") : tr("Think on"));
    m_ui->think->setAccessibleName(m_ui->think->toolTip());
    m_ui->think->setEnabled(!m_model->analysis().isComplete);
    m_ui->playOut->setChecked(m_model->isPlayingOut());
    for (QPushButton *button : {m_ui->playOut, m_ui->addLine})
        button->setEnabled(m_model->selected() != nullptr);
}

void AnalysisPanel::listThreads()
{
    m_ui->threads->clear();
    for (int count = 1; count <= play::PositionAnalysis::mostThreads(); ++count)
        m_ui->threads->addItem(tr("%n thread(s)", nullptr, count));
    m_ui->threads->setCurrentIndex(m_model->threads() - 1);
}

void AnalysisPanel::showCandidates()
{
    const std::vector<Candidate> &candidates = m_model->analysis().candidates;
    for (std::size_t index = 0; CandidateButton * button : buttons()) {
        const Candidate *candidate = index < candidates.size() ? &candidates[index++] : nullptr;
        const bool isSelected = candidate && candidate == m_model->selected();
        // Empty rows hold the place, or all below them would jump at each step through the game.
        button->setVisible(candidate || candidates.empty());
        button->setEnabled(candidate != nullptr);
        button->setText(candidate ? verdict(*candidate) : "…");
        QStringList moves;
        for (const Point point : candidate ? candidate->line : std::vector<Point>())
            moves << GobangWords::move(point);
        button->setLine(moves.join(' '),
                        isSelected && (!m_isCompact || candidate->verdict != Verdict::Open));
        if (const QSignalBlocker notAChoice(button); isSelected)
            button->setChecked(true);
    }
}

std::array<CandidateButton *, engine::Analyser::candidateCount> AnalysisPanel::buttons() const
{
    return {m_ui->first, m_ui->second, m_ui->third};
}

QString AnalysisPanel::status() const
{
    const std::optional<Game> &game = m_model->game();
    if (!game)
        return tr("There is no move to make here. Step back to analyse.");
    if (game->outcome())
        return GobangWords::outcome(*game->outcome(), game->winningRow()) + '\n'
               + tr("Step back to analyse.");
    const std::vector<Candidate> &candidates = m_model->analysis().candidates;
    if (candidates.empty() || candidates.front().verdict == Verdict::Open)
        return tr("Best moves for %1").arg(GobangWords::colour(game->toMove()));
    const bool wins = candidates.front().verdict == Verdict::Wins;
    return tr("%1 wins in %2")
        .arg(GobangWords::colour(wins ? game->toMove() : opposite(game->toMove())),
             QString::number(candidates.front().movesToWin()));
}

QString AnalysisPanel::progress() const
{
    const engine::Analysis &analysis = m_model->analysis();
    QStringList parts{tr("Depth %1").arg(analysis.depth)};
    if (analysis.isComplete)
        parts << tr("finished");
    else if (!m_model->isThinking())
        parts << tr("stopped");
    else
        parts << tr("%1k positions/s").arg(grouped(analysis.nodesPerSecond / 1000));
    return (parts << minutesAndSeconds(m_model->timeSpent())).join(" · ");
}

QString AnalysisPanel::verdict(const Candidate &candidate)
{
    const QString move = GobangWords::move(candidate.line.front());
    switch (candidate.verdict) {
    case Verdict::Wins: return tr("%1 · wins in %2").arg(move).arg(candidate.movesToWin());
    case Verdict::Loses: return tr("%1 · loses in %2").arg(move).arg(candidate.movesToWin());
    case Verdict::Open: break;
    }
    return tr("%1 · %2% to win").arg(move).arg(percentOf(candidate));
}

QString AnalysisPanel::tag(const Candidate &candidate)
{
    switch (candidate.verdict) {
    //: On the board: this move wins in so many.
    case Verdict::Wins: return tr("Win %1").arg(candidate.movesToWin());
    //: On the board: this move loses in so many.
    case Verdict::Loses: return tr("Loss %1").arg(candidate.movesToWin());
    case Verdict::Open: break;
    }
    return QString::number(percentOf(candidate)) + '%';
}

} // namespace gui
