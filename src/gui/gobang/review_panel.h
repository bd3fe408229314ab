#pragma once

#include "gobang/play/game_review.h"
#include "gui/common/view.h"
#include "gui/gobang/hint_words.h"

namespace Ui {
class ReviewPanel;
}

namespace gui {

/// The coach's findings on a game, one at a time, and how the chances went.
class ReviewPanel : public View
{
    Q_OBJECT

public:
    explicit ReviewPanel(QWidget *parent = nullptr);
    ~ReviewPanel() override;

    /// This must be called before the panel is shown.
    void attach(play::GameReview &model);
    void decorate(BoardScene &scene) const;
    /// Requires a finding.
    QString findingInWords() const;

signals:
    void positionAsked(int moves);
    void retryAsked(const gobang::Game &game);
    void practiceAsked(const teaching::Task &task);

protected:
    void retranslate() override;

private:
    void refresh();
    void showFinding();
    QString place() const;
    Remark remark() const;
    /// What is said while there is no finding.
    QString status() const;

    std::unique_ptr<Ui::ReviewPanel> m_ui;
    play::GameReview *m_model = nullptr;
};

} // namespace gui
