#pragma once

#include "gui/common/view.h"
#include "lessons/class_task.h"

class QMenu;

namespace Ui {
class ClassView;
}

namespace gui {

class ClassSession;

struct ClassSetup
{
    static constexpr auto view = "class/wall";

    /// Whether it opens a class if none is open: the one that was cut off, or else a new one.
    bool opensClass = false;
};

/// The teacher's view of a class, made for the projector.
class ClassView : public View
{
    Q_OBJECT

public:
    explicit ClassView(ClassSession &session, QWidget *parent = nullptr);
    ~ClassView() override;

    void open(const ClassSetup &setup);

    Messages &messages() const override;
    bool hasDocument() const override;
    void saveAs() override;
    void copy() override;
    bool mayQuit(const std::function<void()> &quit) override;
    bool step(Direction direction) override;
    void present(const Presentation &presentation) override;

protected:
    void retranslate() override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void openClass(const QString &folder);
    void refresh();
    void chooseActivity();
    void listMore(QMenu &menu);
    void listActivities(QMenu &menu);
    void saveGames();

    std::unique_ptr<Ui::ClassView> m_ui;
    ClassSession &m_session;
    lessons::ClassTask m_lastTask;
};

} // namespace gui
