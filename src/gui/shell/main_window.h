#pragma once

#include "gui/common/direction.h"
#include "gui/shell/launch_options.h"
#include "records/archive.h"

#include <QMainWindow>

class QMenu;
class QMimeData;
class QStackedWidget;

namespace Ui {
class MainWindow;
}

namespace gui {

class AppearanceMenu;
class GobangTab;
class LessonGuide;
class Presenter;
class Tab;

/// The three tabs, and the menus that speak to whichever is open.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const LaunchOptions &options = {},
                        const records::Archive &archive = records::Archive());
    ~MainWindow() override;

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void addTabs();
    void connectMenus();
    void connectPresenting();
    void listLessons();
    void listViews(QMenu &menu);
    void followPresenting();
    void step(Direction direction);
    void restoreWindow();
    void carryOut(const LaunchOptions &options);
    Tab &tabAt(int index) const;
    Tab &currentTab() const;
    GobangTab &showGobang();
    void followTab();
    void followView();
    void nameTabs();
    void listRecentFiles();
    void openFrom(const QMimeData &content);
    void showSettings();
    void showHelp();
    void showAbout();

    std::unique_ptr<Ui::MainWindow> m_ui;
    AppearanceMenu *m_appearance; ///< First, so that the other widgets are made in its theme.
    GobangTab *m_gobang;
    QStackedWidget *m_switchers;
    LessonGuide *m_guide;
    Presenter *m_presenter = nullptr;
    bool m_isAwaited = false;
};

} // namespace gui
