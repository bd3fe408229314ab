#include "gui/gobang/review_panel.h"

#include "gui/gobang/gobang_words.h"
#include "ui_review_panel.h"

using namespace gobang;

namespace gui {

ReviewPanel::ReviewPanel(QWidget *parent) : View(parent), m_ui(std::make_unique<Ui::ReviewPanel>())
{
    m_ui->setupUi(this);
}

ReviewPanel::~ReviewPanel() = default;

void ReviewPanel::attach(play::GameReview &model)
{
    m_model = &model;
    connect(m_ui->start, &QPushButton::clicked, &model, &play::GameReview::start);
    connect(m_ui->cancel, &QPushButton::clicked, &model, &play::GameReview::cancel);
    connect(m_ui->chart, &ChanceChart::chosen, this, &ReviewPanel::positionAsked);
    connect(m_ui->showMistake, &QPushButton::clicked, this,
            [this] { emit positionAsked(m_model->mistake()->index); });
    connect(m_ui->retry, &QPushButton::clicked, this,
            [this] { emit retryAsked(m_model->shownGame()); });
    connect(&model, &play::GameReview::changed, this, &ReviewPanel::refresh);
    refresh();
}

void ReviewPanel::decorate(BoardScene &scene) const
{
    if (!m_model->mistake() || m_model->mistake()->index != m_model->movesShown())
        return;
    scene.advice.push_back({m_model->mistake()->better});
    if (const Move played = m_model->game().moves()[m_model->movesShown()])
        scene.advice.push_back({*played, "?", Advice::Kind::Mistake});
}

void ReviewPanel::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void ReviewPanel::refresh()
{
    if (const auto &review = m_model->review())
        m_ui->chart->setChances(review->chances, review->mistake
                                                     ? std::optional(review->mistake->index + 1)
                                                     : std::nullopt);
    m_ui->progress->setRange(0, m_model->game().moveCount() + 1);
    m_ui->progress->setValue(m_model->positionsDone());
    m_ui->chart->setVisible(m_model->review().has_value());
    m_ui->chart->setCurrent(m_model->movesShown());
    m_ui->verdict->setText(verdict());
    m_ui->progress->setVisible(m_model->isThinking());
    m_ui->cancel->setVisible(m_model->isThinking());
    m_ui->start->setVisible(m_model->mayStart());
    m_ui->showMistake->setVisible(m_model->mistake()
                                  && m_model->mistake()->index != m_model->movesShown());
    m_ui->retry->setVisible(m_model->review().has_value());
    m_ui->retry->setEnabled(m_model->movesShown() < m_model->game().moveCount());
}

QString ReviewPanel::verdict() const
{
    if (m_model->game().moveCount() == 0)
        return tr("There are no moves to review yet.");
    if (m_model->isThinking())
        return tr("Going through the game…");
    if (!m_model->review())
        return tr("A review shows how the chances went, and the move that lost the game.");
    if (!m_model->mistake())
        return tr("No single move decided this game.");
    const int index = m_model->mistake()->index;
    return tr("%1 lost the game with move %2, %3. %4 was better.")
        .arg(GobangWords::colour(m_model->game().moverOf(index)), QString::number(index + 1),
             GobangWords::move(m_model->game().moves()[index]),
             GobangWords::move(m_model->mistake()->better));
}

} // namespace gui
