#pragma once

#include "gobang/play/coach.h"
#include "gui/common/view.h"
#include "gui/gobang/board_painter.h"

namespace Ui {
class ReviewPanel;
}

namespace gui {

/// How the chances went through a game, and the move that lost it. It thinks only while it is
/// shown.
class ReviewPanel : public View
{
    Q_OBJECT

public:
    explicit ReviewPanel(QWidget *parent = nullptr);
    ~ReviewPanel() override;

    /// `line` is the game to review, and `moves` how many of its moves are on the board.
    void setGame(const gobang::Game &line, int moves);
    /// Starts, unless this game has its review.
    void start();
    void decorate(BoardScene &scene) const;

signals:
    void positionAsked(int moves);
    void retryAsked(const gobang::Game &game);
    void decorationChanged();

protected:
    void retranslate() override;
    void hideEvent(QHideEvent *) override { cancel(); }

private:
    void cancel();
    void finish(const engine::Review &review);
    void refresh();
    std::optional<engine::Review::Mistake> mistake() const;
    QString verdict() const;

    std::unique_ptr<Ui::ReviewPanel> m_ui;
    gobang::Game m_game;
    int m_moves = 0;
    std::optional<engine::Review> m_review;
    bool m_isThinking = false;
    play::Coach m_coach;
};

} // namespace gui
