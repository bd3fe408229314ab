#include "gui/gobang/review_panel.h"

#include "gui/common/icons.h"
#include "gui/gobang/coach_words.h"
#include "gui/gobang/gobang_words.h"
#include "ui_review_panel.h"

using namespace gobang;

namespace gui {

ReviewPanel::ReviewPanel(QWidget *parent) : View(parent), m_ui(std::make_unique<Ui::ReviewPanel>())
{
    m_ui->setupUi(this);
    m_ui->previous->setIcon(icon(Glyph::Back));
    m_ui->next->setIcon(icon(Glyph::Forward));
}

ReviewPanel::~ReviewPanel() = default;

void ReviewPanel::attach(play::GameReview &model)
{
    m_model = &model;
    connect(m_ui->start, &QPushButton::clicked, &model, &play::GameReview::start);
    connect(m_ui->cancel, &QPushButton::clicked, &model, &play::GameReview::cancel);
    connect(m_ui->chart, &ChanceChart::chosen, this, &ReviewPanel::positionAsked);
    connect(m_ui->previous, &QPushButton::clicked, this,
            [this] { m_model->chooseFinding(m_model->findingIndex() - 1); });
    connect(m_ui->next, &QPushButton::clicked, this,
            [this] { m_model->chooseFinding(m_model->findingIndex() + 1); });
    connect(m_ui->showFinding, &QPushButton::clicked, this,
            [this] { emit positionAsked(m_model->finding()->index); });
    connect(m_ui->showBetter, &QPushButton::clicked, &model, &play::GameReview::showBetterMove);
    connect(m_ui->practise, &QPushButton::clicked, this, [this] {
        emit practiceAsked(std::get<teaching::Slip>(m_model->finding()->what).task);
    });
    connect(m_ui->retry, &QPushButton::clicked, this,
            [this] { emit retryAsked(*m_model->gameToRetry()); });
    const auto connectSide = [this](const QPushButton *button, std::optional<Colour> learner) {
        connect(button, &QPushButton::clicked, this, [this, learner] {
            m_model->setLearner(learner);
            m_model->start();
        });
    };
    connectSide(m_ui->black, Colour::Black);
    connectSide(m_ui->white, Colour::White);
    connectSide(m_ui->both, std::nullopt);
    connect(&model, &play::GameReview::changed, this, &ReviewPanel::refresh);
    refresh();
}

void ReviewPanel::decorate(BoardScene &scene) const
{
    if (!m_model->isFindingOnBoard())
        return;
    const teaching::Finding &finding = *m_model->finding();
    const auto better = finding.betterMove();
    scene.figure = finding.figure();
    scene.fouls = BoardScene::Fouls::Always;
    if (better && m_model->showsBetterMove())
        scene.advice.push_back({*better});
    else
        scene.figure.rings.clear();
    if (const Move played = m_model->game().moves()[finding.index])
        scene.advice.push_back(better ? Advice{*played, "?", Advice::Kind::Mistake}
                                      : Advice{*played});
}

QString ReviewPanel::findingInWords() const
{
    const Remark said = remark();
    return QStringList{place(), said.title, said.text}.join("\n\n");
}

void ReviewPanel::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void ReviewPanel::refresh()
{
    const teaching::Finding *finding = m_model->finding();
    if (const auto &review = m_model->review())
        m_ui->chart->setChances(review->chances, finding && finding->betterMove()
                                                     ? std::optional(finding->index + 1)
                                                     : std::nullopt);
    m_ui->progress->setRange(0, m_model->game().moveCount() + 1);
    m_ui->progress->setValue(m_model->positionsDone());
    m_ui->chart->setVisible(m_model->review().has_value());
    m_ui->chart->setCurrent(m_model->movesShown());
    m_ui->progress->setVisible(m_model->isThinking());
    m_ui->cancel->setVisible(m_model->isThinking());
    m_ui->start->setVisible(m_model->mayStart());
    m_ui->retry->setVisible(m_model->review() && m_model->gameToRetry());
    m_ui->sideRow->setVisible(m_model->game().moveCount() > 0);
    if (const auto learner = m_model->learner())
        (learner == Colour::Black ? m_ui->black : m_ui->white)->setChecked(true);
    else
        m_ui->both->setChecked(true);
    showFinding();
}

void ReviewPanel::showFinding()
{
    const teaching::Finding *finding = m_model->finding();
    const bool isSlip =
        m_model->isFindingOnBoard() && std::holds_alternative<teaching::Slip>(finding->what);
    m_ui->findingRow->setVisible(finding != nullptr);
    m_ui->title->setVisible(finding != nullptr);
    m_ui->showFinding->setVisible(finding && !m_model->isFindingOnBoard());
    m_ui->practise->setVisible(isSlip);
    m_ui->showBetter->setVisible(isSlip && !m_model->showsBetterMove());
    if (!finding)
        return m_ui->verdict->setText(status());

    const Remark said = remark();
    const int number = m_model->findingIndex() + 1;
    m_ui->place->setText(place());
    m_ui->title->setText(said.title);
    m_ui->verdict->setText(said.text);
    m_ui->previous->setEnabled(number > 1);
    m_ui->next->setEnabled(number < m_model->findingCount());
}

QString ReviewPanel::place() const
{
    const int index = m_model->finding()->index;
    return tr("Finding %1 of %2\nMove %3: %4 %5")
        .arg(m_model->findingIndex() + 1)
        .arg(m_model->findingCount())
        .arg(index + 1)
        .arg(GobangWords::colour(m_model->game().moverOf(index)),
             GobangWords::move(m_model->game().moves()[index]));
}

Remark ReviewPanel::remark() const
{
    const teaching::Finding &finding = *m_model->finding();
    Remark said = CoachWords::finding(finding, m_model->game().moverOf(finding.index),
                                      m_model->showsBetterMove());
    if (const auto earlier = m_model->earlierMistake())
        said.text = tr("%1 Go back to the finding at move %2.").arg(said.text).arg(*earlier + 1);
    return said;
}

QString ReviewPanel::status() const
{
    if (m_model->game().moveCount() == 0)
        return tr("There are no moves to review yet.");
    if (m_model->isThinking())
        return tr("Going through the game…");
    if (!m_model->review())
        return tr("A review shows what was overlooked, and how the chances went.");
    return tr("The coach found no slip in these moves.");
}

} // namespace gui
