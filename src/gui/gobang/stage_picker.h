#pragma once

#include <QWidget>

class QButtonGroup;

namespace play {
class Learning;
}

namespace gui {

/// The course's ten topics or the puzzles' ten levels, each with how much of it is done.
class StagePicker : public QWidget
{
    Q_OBJECT

public:
    explicit StagePicker(QWidget *parent = nullptr);

    void showStages(const play::Learning &learning);

signals:
    void picked(int stage);

private:
    static QString levelName(int level);

    QButtonGroup *m_stages;
};

} // namespace gui
