#pragma once

#include "gui/common/messages.h"
#include "gui/common/view.h"
#include "gui/lessons/countdown.h"
#include "lessons/run.h"

#include <QElapsedTimer>

namespace Ui {
class TeachView;
}

namespace gui {

class Banner;
class ClassSession;
class HandOutBar;
class TimerRing;
class Wall;

struct TeachSetup
{
    static constexpr auto view = "lessons/teach";

    QString id{};
    lessons::Lesson lesson{};
    lessons::Place place{};
};

/// A lesson in front of the class: its page, and the few buttons that teaching needs.
class TeachView : public View
{
    Q_OBJECT

public:
    explicit TeachView(ClassSession &session, QWidget *parent = nullptr);
    ~TeachView() override;

    void open(const TeachSetup &setup);
    const lessons::Run &run() const { return m_run; }
    const QElapsedTimer &sinceStart() const { return m_sinceStart; }
    Countdown &countdown() { return m_countdown; }

    Messages &messages() const override;
    std::optional<ViewSetup> currentSetup() const override;
    void present(const Presentation &presentation) override;
    bool step(Direction direction) override;
    bool take(const QMimeData &content) override;
    bool takesLetters() const override;
    QWidget *keyTarget() const override;

signals:
    /// The teacher has stepped on from the end.
    void finished();

protected:
    void retranslate() override;
    void showEvent(QShowEvent *) override { m_bookmarkTimer.start(); }
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *) override { placeTimer(); }

private:
    void showPage();
    void showStep();
    void placeTimer();
    std::optional<lessons::Setup> pupilsWork() const;
    void keepBookmark();
    void listPages();
    void offerTimes();

    std::unique_ptr<Ui::TeachView> m_ui;
    QString m_id;
    lessons::Run m_run;
    Countdown m_countdown;
    TimerRing *m_ring = nullptr;
    QElapsedTimer m_sinceStart;
    /// The bookmark is brought up to date each second, since no view reports its every change and a
    /// page must not wait for the disk.
    QTimer m_bookmarkTimer;
    Banner *m_banner;
    HandOutBar *m_handOut;
    Wall *m_wall;
};

} // namespace gui
