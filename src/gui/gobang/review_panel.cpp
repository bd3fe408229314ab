#include "gui/gobang/review_panel.h"

#include "gui/gobang/gobang_words.h"
#include "ui_review_panel.h"

using namespace gobang;

namespace gui {

ReviewPanel::ReviewPanel(QWidget *parent) : View(parent), m_ui(std::make_unique<Ui::ReviewPanel>())
{
    m_ui->setupUi(this);
    connect(m_ui->start, &QPushButton::clicked, this, &ReviewPanel::start);
    connect(m_ui->cancel, &QPushButton::clicked, this, &ReviewPanel::cancel);
    connect(m_ui->chart, &ChanceChart::chosen, this, &ReviewPanel::positionAsked);
    connect(m_ui->showMistake, &QPushButton::clicked, this,
            [this] { emit positionAsked(mistake()->index); });
    connect(m_ui->retry, &QPushButton::clicked, this, [this] {
        Game game = m_game;
        game.rewindTo(m_moves);
        emit retryAsked(game);
    });
    connect(&m_coach, &play::Coach::reviewProgressed, m_ui->progress, &QProgressBar::setValue);
    connect(&m_coach, &play::Coach::reviewed, this, &ReviewPanel::finish);
    refresh();
}

ReviewPanel::~ReviewPanel() = default;

void ReviewPanel::setGame(const Game &line, int moves)
{
    m_moves = moves;
    if (std::exchange(m_game, line) != line) {
        m_review.reset();
        cancel();
    }
    refresh();
}

void ReviewPanel::start()
{
    if (m_review || m_isThinking || m_game.moveCount() == 0)
        return;
    m_isThinking = true;
    m_ui->progress->setRange(0, m_game.moveCount() + 1);
    m_ui->progress->setValue(0);
    m_coach.review(m_game);
    refresh();
}

void ReviewPanel::decorate(BoardScene &scene) const
{
    if (!mistake() || mistake()->index != m_moves)
        return;
    scene.advice.push_back({mistake()->better});
    if (const Move played = m_game.moves()[m_moves])
        scene.advice.push_back({*played, "?", Advice::Kind::Mistake});
}

void ReviewPanel::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void ReviewPanel::cancel()
{
    m_coach.cancel();
    m_isThinking = false;
    refresh();
}

void ReviewPanel::finish(const engine::Review &review)
{
    m_isThinking = false;
    m_review = review;
    m_ui->chart->setChances(
        review.chances, review.mistake ? std::optional(review.mistake->index + 1) : std::nullopt);
    refresh();
    if (review.mistake)
        emit positionAsked(review.mistake->index);
    emit decorationChanged();
}

void ReviewPanel::refresh()
{
    m_ui->chart->setVisible(m_review.has_value());
    m_ui->chart->setCurrent(m_moves);
    m_ui->verdict->setText(verdict());
    m_ui->progress->setVisible(m_isThinking);
    m_ui->cancel->setVisible(m_isThinking);
    m_ui->start->setVisible(!m_review && !m_isThinking && m_game.moveCount() > 0);
    m_ui->showMistake->setVisible(mistake().has_value());
    m_ui->showMistake->setEnabled(mistake() && mistake()->index != m_moves);
    m_ui->retry->setVisible(m_review.has_value());
    m_ui->retry->setEnabled(m_moves < m_game.moveCount());
}

std::optional<engine::Review::Mistake> ReviewPanel::mistake() const
{
    return m_review ? m_review->mistake : std::nullopt;
}

QString ReviewPanel::verdict() const
{
    if (m_game.moveCount() == 0)
        return tr("There are no moves to review yet.");
    if (m_isThinking)
        return tr("Going through the game…");
    if (!m_review)
        return tr("A review shows how the chances went, and the move that lost the game.");
    if (!mistake())
        return tr("No single move decided this game.");
    const int index = mistake()->index;
    return tr("%1 lost the game with move %2, %3. %4 was better.")
        .arg(GobangWords::colour(m_game.moverOf(index)), QString::number(index + 1),
             GobangWords::move(m_game.moves()[index]), GobangWords::move(mistake()->better));
}

} // namespace gui
