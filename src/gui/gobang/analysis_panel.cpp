#include "gui/gobang/analysis_panel.h"

#include "gui/gobang/gobang_words.h"
#include "ui_analysis_panel.h"

using namespace gobang;
using Candidate = engine::Analysis::Candidate;

namespace gui {
namespace {

constexpr std::chrono::milliseconds stoneInterval(550);
constexpr std::size_t longestLineInWords = 24;

/// Only a game's end is certain.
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
    m_nextStone.setInterval(stoneInterval);
    connect(&m_nextStone, &QTimer::timeout, this, [this] {
        if (!selected() || ++m_stonesShown >= selected()->line.size())
            m_nextStone.stop();
        emit decorationChanged();
    });
    connect(m_ui->playOut, &QPushButton::toggled, this, &AnalysisPanel::setPlayingOut);
    for (const QPushButton *button : buttons()) {
        connect(button, &QPushButton::clicked, this,
                [this] { setPlayingOut(m_ui->playOut->isChecked()); });
    }
    connect(&m_coach, &play::Coach::analysed, this,
            [this](const engine::Analysis &analysis, bool isFinal) {
                m_analysis = analysis;
                m_isFinal = isFinal;
                refresh();
            });
}

AnalysisPanel::~AnalysisPanel() = default;

void AnalysisPanel::setPosition(const std::optional<Start> &position)
{
    if (std::exchange(m_position, position) != position)
        restart();
}

void AnalysisPanel::decorate(BoardScene &scene) const
{
    if (!selected())
        return;
    if (m_ui->playOut->isChecked()) {
        scene.outlook = selected()->line;
        scene.outlook.resize(std::min(scene.outlook.size(), m_stonesShown));
        return;
    }
    for (const Candidate &candidate : m_analysis.candidates) {
        scene.advice.push_back(
            {candidate.line.front(), QString::number(percentOf(candidate)),
             &candidate == selected() ? Advice::Kind::Best : Advice::Kind::Other});
    }
}

void AnalysisPanel::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void AnalysisPanel::restart()
{
    m_analysis = {};
    m_isFinal = false;
    m_ui->first->setChecked(true);
    m_ui->playOut->setChecked(false);
    if (m_position)
        m_coach.analyse(*m_position);
    else
        m_coach.cancel();
    refresh();
}

void AnalysisPanel::refresh()
{
    for (std::size_t index = 0; QPushButton * button : buttons()) {
        button->setVisible(index < m_analysis.candidates.size());
        if (index < m_analysis.candidates.size()) {
            const Candidate &candidate = m_analysis.candidates[index++];
            button->setText(tr("%1 · %2% to win")
                                .arg(GobangWords::move(candidate.line.front()))
                                .arg(percentOf(candidate)));
        }
    }
    QStringList moves;
    for (const Point point : selected() ? selected()->line : std::vector<Point>())
        moves << GobangWords::move(point);
    if (moves.size() > qsizetype{longestLineInWords})
        moves = moves.first(longestLineInWords) << "…";
    m_ui->line->setText(moves.isEmpty() ? QString() : tr("Expected: %1").arg(moves.join(' ')));
    m_ui->playOut->setVisible(!moves.isEmpty());
    m_ui->status->setText(status());
    emit decorationChanged();
}

void AnalysisPanel::setPlayingOut(bool playingOut)
{
    m_stonesShown = 1;
    m_nextStone.stop();
    if (playingOut) {
        // A deeper search would change the line while it is being shown.
        m_coach.cancel();
        m_isFinal = true;
        m_nextStone.start();
    }
    refresh();
}

std::array<QPushButton *, 3> AnalysisPanel::buttons() const
{
    return {m_ui->first, m_ui->second, m_ui->third};
}

const Candidate *AnalysisPanel::selected() const
{
    const auto all = buttons();
    const auto index = std::ranges::find_if(all, &QPushButton::isChecked) - all.begin();
    if (m_analysis.candidates.empty())
        return nullptr;
    return &m_analysis.candidates[index < std::ssize(m_analysis.candidates) ? index : 0];
}

QString AnalysisPanel::status() const
{
    if (!m_position)
        return tr("There is no move to make here. Step back to analyse.");
    const QString colour = GobangWords::colour(m_position->toMove);
    if (const auto plies = static_cast<int>(m_analysis.forcedWin.size()); plies > 0)
        return tr("%1 can force a win in %n move(s).", nullptr, (plies + 1) / 2).arg(colour);
    return m_isFinal ? tr("The best moves for %1:").arg(colour) : tr("Thinking…");
}

} // namespace gui
