#pragma once

#include "gobang/records/archive.h"
#include "gui/shell/launch_options.h"

#include <QMainWindow>

class QMimeData;

namespace Ui {
class MainWindow;
}

namespace gui {

class AppearanceMenu;
class TeacherControls;
class GobangTab;
class View;
class ViewSetup;

/// The three tabs, and the menus that speak to whichever is open.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const LaunchOptions &options = {},
                        const records::Archive &archive = records::Archive());
    ~MainWindow() override;

    QStringList viewNames() const;
    /// Shows the view that the Setup names, as the Setup describes it.
    View &open(const ViewSetup &setup);

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void addTabs();
    void connectMenus();
    void connectTeacherControls();
    void restoreWindow();
    void applyOptions(const LaunchOptions &options);
    GobangTab &showGobang();
    void nameTabs();
    void listRecentFiles();
    void openFrom(const QMimeData &content);
    void showSettings();
    void showAbout();

    std::unique_ptr<Ui::MainWindow> m_ui;
    AppearanceMenu *m_appearance; ///< It is made first, so that the widgets get its theme.
    GobangTab *m_gobang;
    std::unique_ptr<TeacherControls> m_teacherControls;
    bool m_isAwaited = false;
    bool m_isQuitConfirmed = false;
};

} // namespace gui
