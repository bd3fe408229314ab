#pragma once

#include "gobang/records/archive.h"
#include "gui/shell/launch_options.h"
#include "lessons/library.h"

#include <QMainWindow>

class QMimeData;
class QPushButton;

namespace Ui {
class MainWindow;
}

namespace gui {

class AppearanceMenu;
class ClassSession;
class TeacherControls;
class GobangTab;
class LessonsTab;
class View;
class ViewPicker;
class ViewSetup;

/// The three tabs, the lessons and the class, and the menus that speak to whichever is open.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const LaunchOptions &options = {},
                        const records::Archive &archive = records::Archive(),
                        const lessons::Library &library = lessons::Library(),
                        const QString &dataFolder = defaultDataFolder());
    ~MainWindow() override;

    /// Drafts of programs and classes are kept under it.
    static QString defaultDataFolder();

    ClassSession &classSession() const { return *m_class; }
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
    void addTabs(const QString &draftFolder);
    void connectMenus();
    void connectTeacherControls();
    void connectLessons();
    void connectClass();
    void standForTab(QPushButton &button, QAction &action, TabId tab);
    void restoreWindow();
    void applyOptions(const LaunchOptions &options);
    void offerBookmark();
    GobangTab &showGobang();
    void openFile(const QString &path);
    void nameTabs();
    void listRecentFiles();
    void openFrom(const QMimeData &content);
    void showSettings();
    void showAbout();

    std::unique_ptr<Ui::MainWindow> m_ui;
    AppearanceMenu *m_appearance; ///< It is made first, so that the widgets get its theme.
    std::unique_ptr<ClassSession> m_class;
    GobangTab *m_gobang;
    LessonsTab *m_lessons;
    std::unique_ptr<ViewPicker> m_viewPicker;
    std::unique_ptr<TeacherControls> m_teacherControls;
    bool m_isAwaited = false;
    bool m_isQuitConfirmed = false;
};

} // namespace gui
