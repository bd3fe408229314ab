#pragma once

#include "gui/shell/launch_options.h"
#include "records/archive.h"

#include <QMainWindow>

class QMimeData;
class QStackedWidget;

namespace Ui {
class MainWindow;
}

namespace gui {

class GobangTab;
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

private:
    void addTabs();
    void connectMenus();
    void restoreWindow();
    void carryOut(const LaunchOptions &options);
    Tab &currentTab() const;
    GobangTab &showGobang();
    void followTab();
    void nameTabs();
    void listRecentFiles();
    void openFrom(const QMimeData &content);
    void showSettings();
    void showAbout();

    std::unique_ptr<Ui::MainWindow> m_ui;
    GobangTab *m_gobang;
    QStackedWidget *m_switchers;
    bool m_isAwaited = false;
};

} // namespace gui
