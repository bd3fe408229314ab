#include "gui/shell/main_window.h"

#include "gobang/rules/setups.h"
#include "gui/classroom/class_notices.h"
#include "gui/classroom/class_session.h"
#include "gui/classroom/class_tab.h"
#include "gui/classroom/class_view.h"
#include "gui/common/icons.h"
#include "gui/common/messages.h"
#include "gui/gobang/gobang_tab.h"
#include "gui/hanoi/hanoi_tab.h"
#include "gui/kaprekar/kaprekar_tab.h"
#include "gui/lessons/bookmark.h"
#include "gui/lessons/gallery_view.h"
#include "gui/lessons/lessons_tab.h"
#include "gui/shell/appearance_menu.h"
#include "gui/shell/header.h"
#include "gui/shell/help_dialog.h"
#include "gui/shell/settings_dialog.h"
#include "gui/shell/teacher_controls.h"
#include "gui/shell/view_picker.h"
#include "support/settings.h"
#include "ui_main_window.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QStandardPaths>
#include <QTabBar>
#include <QWindow>

namespace gui {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto tabKey = "window/tab";

/// Returns our own keys and the platform's standard ones, which some platforms lack.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const char *fallback)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(QKeySequence(fallback));
    keys.prepend(QKeySequence(fallback));
    return keys;
}

/// --port is the class's, unless the command line asks for a table. Any free port suits both.
lan::Network networkOfClass(const LaunchOptions &options)
{
    lan::Network network = options.network;
    if (network.port != 0 && (options.hosts || options.join))
        network.port.reset();
    return network;
}

} // namespace

MainWindow::MainWindow(const LaunchOptions &options, const records::Archive &archive,
                       const lessons::Library &library, const QString &dataFolder)
    : m_ui(std::make_unique<Ui::MainWindow>()),
      m_appearance(new AppearanceMenu(this)),
      m_class(std::make_unique<ClassSession>(dataFolder + "/classes", networkOfClass(options))),
      m_gobang(new GobangTab(archive, options.network)),
      m_lessons(new LessonsTab(library, *m_class))
{
    // Qt posts the theme's font and colours to a window. Until they arrive, every child would be
    // laid out in the system's font, and then again.
    QCoreApplication::sendPostedEvents(this);
    m_ui->setupUi(this);
    setWindowIcon(drawing("trivium"));
    addTabs(dataFolder + "/programs");
    connectTeacherControls();
    connectLessons();
    connectClass();
    connectMenus();
    restoreWindow();
    applyOptions(options);
}

MainWindow::~MainWindow()
{
    // Tabs that are being deleted still signal.
    m_ui->tabs->disconnect(this);
    m_gobang->disconnect(this);
    m_lessons->disconnect(this);
    // The views refer to the class, so they must go before it.
    m_teacherControls.reset();
    m_viewPicker.reset();
    delete takeCentralWidget();
}

QString MainWindow::defaultDataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

QStringList MainWindow::viewNames() const
{
    return m_ui->tabs->viewNames();
}

View &MainWindow::open(const ViewSetup &setup)
{
    return m_ui->tabs->open(setup);
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        m_appearance->retranslate();
        nameTabs();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const auto quit = [this] {
        m_isQuitConfirmed = true;
        close();
    };
    for (int index = m_ui->tabs->count() - 1; index >= 0 && !m_isQuitConfirmed; --index) {
        if (!m_ui->tabs->tabAt(index).mayQuit(quit)) {
            m_ui->tabs->setCurrentIndex(index);
            return event->ignore();
        }
    }
    m_class->forgetOpenClass();
    // Presenting is for one lesson, and is not remembered.
    if (!m_teacherControls->presenter().isPresenting())
        support::storeSetting(geometryKey, saveGeometry());
    support::saveSettings();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()
        || event->mimeData()->hasImage())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    openFrom(*event->mimeData());
    // Accepting a drop as a move would make its source delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::showEvent(QShowEvent *)
{
    connect(windowHandle(), &QWindow::screenChanged, m_appearance, &AppearanceMenu::apply,
            Qt::UniqueConnection);
    m_appearance->apply();
}

void MainWindow::addTabs(const QString &draftFolder)
{
    m_ui->tabs->add(new HanoiTab(draftFolder), Glyph::Hanoi);
    m_ui->tabs->add(new KaprekarTab(draftFolder), Glyph::Kaprekar);
    m_ui->tabs->add(m_gobang, Glyph::Gobang);
    m_ui->tabs->add(m_lessons, Glyph::Lessons);
    m_ui->tabs->add(new ClassTab(*m_class), Glyph::Class);
    nameTabs();

    connect(m_gobang, &GobangTab::awaitedChanged, this, [this](bool isAwaited) {
        m_isAwaited = isAwaited;
        nameTabs();
        if (isAwaited)
            QApplication::alert(this);
    });
}

void MainWindow::connectMenus()
{
    m_ui->openAction->setShortcuts(QKeySequence::Open);
    m_ui->saveAction->setShortcuts(QKeySequence::Save);
    m_ui->saveAsAction->setShortcuts(keysFor(QKeySequence::SaveAs, "Ctrl+Shift+S"));
    m_ui->copyAction->setShortcuts(QKeySequence::Copy);
    m_ui->pasteAction->setShortcuts(QKeySequence::Paste);
    m_ui->settingsAction->setShortcuts(keysFor(QKeySequence::Preferences, "Ctrl+,"));
    m_ui->quitAction->setShortcuts(keysFor(QKeySequence::Quit, "Ctrl+Q"));
    m_ui->helpAction->setShortcut(Qt::Key_F1);
    m_appearance->addTo(*m_ui->viewMenu);
    // The window gets the actions too, since a hidden menu bar has no shortcuts.
    for (const QMenu *menu :
         {m_ui->fileMenu, m_ui->editMenu, m_ui->viewMenu, m_ui->lessonMenu, m_ui->helpMenu})
        addActions(menu->actions());

    connect(m_ui->openAction, &QAction::triggered, this, [this] {
        if (!m_ui->tabs->currentView().chooseFile())
            showGobang().chooseFile();
    });
    connect(m_ui->archiveAction, &QAction::triggered, this,
            [this] { showGobang().chooseFromArchive(); });
    connect(m_ui->pasteAction, &QAction::triggered, this, [this] {
        if (const QMimeData *content = QGuiApplication::clipboard()->mimeData())
            openFrom(*content);
    });
    for (const auto &[action, command] :
         {std::pair(m_ui->saveAction, &View::save), std::pair(m_ui->saveAsAction, &View::saveAs),
          std::pair(m_ui->copyAction, &View::copy)}) {
        connect(action, &QAction::triggered, this, [this, run = command] {
            if (View &view = m_ui->tabs->currentView(); view.hasDocument())
                (view.*run)();
        });
    }
    // They are disabled only while a menu shows them, so that no view has to report changes.
    for (const QMenu *menu : {m_ui->fileMenu, m_ui->editMenu}) {
        const auto enable = [this](bool enabled) {
            for (QAction *action : {m_ui->saveAction, m_ui->saveAsAction, m_ui->copyAction})
                action->setEnabled(enabled);
        };
        connect(menu, &QMenu::aboutToShow, this,
                [this, enable] { enable(m_ui->tabs->currentView().hasDocument()); });
        connect(menu, &QMenu::aboutToHide, this, [enable] { enable(true); });
    }
    connect(m_ui->fileMenu, &QMenu::aboutToShow, this, &MainWindow::listRecentFiles);
    connect(m_ui->settingsAction, &QAction::triggered, this, &MainWindow::showSettings);
    connect(m_ui->aboutAction, &QAction::triggered, this, &MainWindow::showAbout);
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->helpAction, &QAction::triggered, this, [this] {
        HelpDialog::explain(this, m_ui->tabs->currentViewTitle(),
                            m_ui->tabs->currentView().whatsThis());
    });
}

void MainWindow::connectTeacherControls()
{
    m_teacherControls = std::make_unique<TeacherControls>(*this, *m_ui->tabs, *m_lessons);
    // Clickers send F5 or Shift+F5.
    m_ui->presentAction->setShortcuts({Qt::Key_F5, Qt::SHIFT | Qt::Key_F5, Qt::Key_F11});
    connect(m_ui->presentAction, &QAction::triggered, m_teacherControls.get(),
            &TeacherControls::togglePresenting);
    connect(&m_ui->tabs->header().presentButton(), &QPushButton::clicked, m_ui->presentAction,
            &QAction::trigger);

    connect(m_ui->displayMenu, &QMenu::aboutToShow, this,
            [this] { m_teacherControls->listDisplays(*m_ui->displayMenu); });

    const Presenter *presenter = &m_teacherControls->presenter();
    connect(presenter, &Presenter::presentingChanged, m_appearance, &AppearanceMenu::setPresenting);
    connect(presenter, &Presenter::menuAsked, this, [this](QMenu &menu) {
        m_ui->tabs->listViews(menu);
        menu.addSeparator();
        menu.addActions(
            {m_ui->viewMenu->menuAction(), m_ui->fileMenu->menuAction(), m_ui->helpAction});
    });
}

void MainWindow::connectLessons()
{
    constexpr int index = static_cast<int>(TabId::Lessons);
    m_viewPicker = std::make_unique<ViewPicker>(*m_ui->tabs, *m_lessons);
    m_ui->galleryAction->setShortcut(Qt::CTRL | Qt::Key_L);
    m_ui->takeViewAction->setShortcut(Qt::CTRL | Qt::Key_M);
    connect(m_ui->galleryAction, &QAction::triggered, this, [this] { open(GallerySetup()); });
    connect(m_ui->openLessonAction, &QAction::triggered, m_lessons, &LessonsTab::chooseFile);
    connect(m_ui->takeViewAction, &QAction::triggered, m_viewPicker.get(),
            &ViewPicker::takeAsNewPage);
    connect(m_ui->worksheetsAction, &QAction::triggered, this, [this] {
        m_lessons->switchTo(lessons::WorksheetSetup::view);
        m_ui->tabs->setCurrentIndex(index);
    });
    new QShortcut(Qt::ALT | Qt::Key_4, &m_ui->tabs->tabAt(static_cast<int>(TabId::Kaprekar)),
                  m_ui->worksheetsAction, &QAction::trigger);

    standForTab(m_ui->tabs->header().lessonsButton(), *m_ui->galleryAction, TabId::Lessons);
    connect(m_lessons, &LessonsTab::showAsked, this,
            [this] { m_ui->tabs->setCurrentIndex(index); });
}

void MainWindow::connectClass()
{
    m_ui->classAction->setShortcut(Qt::CTRL | Qt::Key_K);
    m_ui->eyesFrontAction->setShortcut(Qt::Key_F8);
    m_ui->eyesFrontAction->setEnabled(false);
    standForTab(m_ui->tabs->header().classButton(), *m_ui->classAction, TabId::Class);
    connect(m_ui->classAction, &QAction::triggered, this, [this] { open(ClassSetup()); });
    connect(m_ui->eyesFrontAction, &QAction::triggered, m_class.get(),
            &ClassSession::toggleEyesFront);
    connect(m_class.get(), &ClassSession::changed, this, [this] {
        m_ui->eyesFrontAction->setEnabled(m_class->isOpen());
        m_ui->eyesFrontAction->setChecked(m_class->isOpen() && m_class->classroom().isPaused());
    });

    auto *notices = new ClassNotices(*m_class, m_ui->tabs);
    m_ui->tabs->addStrip(notices);
    connect(m_ui->tabs, &TabArea::viewChanged, notices, [this, notices] {
        const View *view = &m_ui->tabs->currentView();
        notices->setRemindsOfEyesFront(!qobject_cast<const ClassView *>(view)
                                       && !qobject_cast<const TeachView *>(view));
    });
}

/// The header shows such a tab as a button.
void MainWindow::standForTab(QPushButton &button, QAction &action, TabId tab)
{
    const int index = static_cast<int>(tab);
    m_ui->tabs->header().tabBar().setTabVisible(index, false);
    const auto follow = [this, &button, index] {
        button.setChecked(m_ui->tabs->currentIndex() == index);
    };
    connect(&button, &QPushButton::clicked, &action, &QAction::trigger);
    connect(&button, &QPushButton::clicked, this, follow);
    connect(m_ui->tabs, &TabArea::tabChanged, this, follow);
}

void MainWindow::restoreWindow()
{
    if (!restoreGeometry(support::setting(geometryKey).toByteArray()))
        resize((size() * theme().scale)
                   .boundedTo(screen()->availableSize() - QSize(0, theme().touchSize)));
    m_ui->tabs->setCurrentIndex(
        static_cast<int>(tabNames().indexOf(support::setting(tabKey).toString())));
}

void MainWindow::applyOptions(const LaunchOptions &options)
{
    if (!options.file.isEmpty())
        openFile(options.file);
    using gobang::NetworkSetup;
    if (options.hosts)
        open(NetworkSetup{NetworkSetup::Action::Host});
    if (options.join)
        open(NetworkSetup{NetworkSetup::Action::Join, options.join->toStdString()});
    if (options.opensClass || !m_class->interruptedClass().isEmpty())
        open(ClassSetup{.opensClass = true});
    if (options.tab)
        m_ui->tabs->setCurrentIndex(static_cast<int>(*options.tab));

    // This comes last, so that no view is made for a tab that was merely passed through.
    const auto rememberTab = [this] {
        if (const int index = m_ui->tabs->currentIndex(); index < tabNames().size())
            support::storeSetting(tabKey, tabNames()[index]);
    };
    connect(m_ui->tabs, &TabArea::tabChanged, this, rememberTab);
    rememberTab();
    m_ui->tabs->startFollowing();
    if (options.file.isEmpty() && !options.hosts && !options.join)
        offerBookmark();
    if (options.presents)
        m_teacherControls->present(options.screen);
}

void MainWindow::offerBookmark()
{
    if (const auto bookmark = Bookmark::takeOffer()) {
        m_ui->tabs->currentView().messages().notify(
            Tone::Info,
            [bookmark] {
                return tr("You stopped at page %1 of “%2”.")
                    .arg(QString::number(bookmark->page + 1), bookmark->title.simplified());
            },
            {{[] { return tr("Go on teaching"); }, [this] { m_lessons->resume(); }}});
    }
}

void MainWindow::openFile(const QString &path)
{
    if (lessons::isLessonFile(path))
        m_lessons->openFile(path);
    else
        showGobang().openFile(path);
}

GobangTab &MainWindow::showGobang()
{
    m_ui->tabs->setCurrentIndex(static_cast<int>(TabId::Gobang));
    return *m_gobang;
}

void MainWindow::nameTabs()
{
    const QStringList names{tr("Hanoi"), tr("Black hole"), tr("Gobang"), tr("Lessons"),
                            tr("Class")};
    QTabBar &bar = m_ui->tabs->header().tabBar();
    for (int index = 0; index < names.size(); ++index)
        bar.setTabText(index, names[index]);
    bar.setTabIcon(static_cast<int>(TabId::Gobang),
                   m_isAwaited ? icon(Glyph::Bell, &Theme::danger) : QIcon());
}

void MainWindow::listRecentFiles()
{
    m_ui->recentMenu->clear();
    for (const QString &path : GobangTab::recentFiles())
        m_ui->recentMenu->addAction(QFileInfo(path).fileName().replace('&', "&&"), this,
                                    [this, path] { showGobang().openFile(path); });
    m_ui->recentMenu->setEnabled(!m_ui->recentMenu->isEmpty());
}

void MainWindow::openFrom(const QMimeData &content)
{
    const QUrl url = content.urls().value(0);
    const bool isLesson = url.isLocalFile() && lessons::isLessonFile(url.toLocalFile());
    if (!isLesson && m_ui->tabs->currentView().take(content))
        return;
    if (url.isLocalFile())
        openFile(url.toLocalFile());
    else
        showGobang().openText(content.text());
}

void MainWindow::showSettings()
{
    auto *dialog = new SettingsDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this] {
        m_gobang->setPreferences(play::Preferences::load());
        if (const auto error = support::saveSettings()) {
            m_ui->tabs->currentView().messages().notify(Tone::Problem, [error] {
                return tr("These settings hold for now, but were not saved: %1").arg(*error);
            });
        }
    });
    dialog->open();
}

void MainWindow::showAbout()
{
    auto *box = new QMessageBox(this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About Trivium"));
    box->setIconPixmap(drawing("trivium").pixmap(72));
    box->setText("Trivium 三趣 " TRIVIUM_VERSION);
    box->setInformativeText(
        tr("The Tower of Hanoi, Kaprekar’s digit black hole, and Gobang.") + "\n\n"
        + tr("Free software under the MIT licence, made with Qt %1.").arg(qVersion()));
    box->open();
}

} // namespace gui
