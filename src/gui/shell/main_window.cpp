#include "gui/shell/main_window.h"

#include "gui/common/icons.h"
#include "gui/common/stage.h"
#include "gui/gobang/gobang_tab.h"
#include "gui/hanoi/hanoi_tab.h"
#include "gui/kaprekar/kaprekar_tab.h"
#include "gui/shell/appearance_menu.h"
#include "gui/shell/displays.h"
#include "gui/shell/help_dialog.h"
#include "gui/shell/lesson_guide.h"
#include "gui/shell/presenter.h"
#include "gui/shell/settings_dialog.h"
#include "ui_main_window.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>
#include <QWindow>

namespace gui {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto tabKey = "window/tab";

/// Our keys and the platform's, of which it may have none.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const char *fallback)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(QKeySequence(fallback));
    keys.prepend(QKeySequence(fallback));
    return keys;
}

} // namespace

MainWindow::MainWindow(const LaunchOptions &options, const records::Archive &archive)
    : m_ui(std::make_unique<Ui::MainWindow>()),
      m_appearance(new AppearanceMenu(this)),
      m_gobang(new GobangTab(archive, options.network)),
      m_switchers(new QStackedWidget),
      m_guide(new LessonGuide(this))
{
    m_ui->setupUi(this);
    setWindowIcon(icon(Glyph::Logo));
    addTabs();
    connectPresenting();
    connectMenus();
    restoreWindow();
    carryOut(options);
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, &MainWindow::followTab);
    followTab();
}

MainWindow::~MainWindow()
{
    // Tabs that are being deleted still signal.
    m_ui->tabs->disconnect(this);
    for (int index = 0; index < m_ui->tabs->count(); ++index)
        tabAt(index).disconnect(this);
    delete m_presenter;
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

void MainWindow::closeEvent(QCloseEvent *)
{
    // Presenting is for one lesson, and is not remembered.
    if (!m_presenter->isPresenting())
        QSettings().setValue(geometryKey, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    openFrom(*event->mimeData());
    // Never a move, which would have the source delete its file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::showEvent(QShowEvent *)
{
    connect(windowHandle(), &QWindow::screenChanged, m_appearance, &AppearanceMenu::apply,
            Qt::UniqueConnection);
    m_appearance->apply();
}

void MainWindow::addTabs()
{
    const std::array<std::pair<Tab *, Glyph>, 3> tabs{{{new HanoiTab, Glyph::Hanoi},
                                                       {new KaprekarTab, Glyph::Kaprekar},
                                                       {m_gobang, Glyph::Gobang}}};
    for (const auto &[tab, glyph] : tabs) {
        const int index = m_ui->tabs->addTab(tab, icon(glyph, &Theme::accent), {});
        auto *corner = new QWidget;
        auto *row = new QHBoxLayout(corner);
        row->setContentsMargins({});
        row->addWidget(tab->switcher(), 0, Qt::AlignRight);
        tab->switcher()->show();
        m_switchers->addWidget(corner);
        connect(tab, &Tab::viewChanged, this, &MainWindow::followView);
        new QShortcut(QKeySequence(QString("Ctrl+%1").arg(index + 1)), this, this,
                      [this, index] { m_ui->tabs->setCurrentIndex(index); });
    }
    m_ui->tabs->tabBar()->setProperty("role", "tabs");
    m_ui->tabs->tabBar()->setExpanding(false);

    auto *present = new QPushButton(icon(Glyph::Present, &Theme::accent), {});
    present->setObjectName("present");
    connect(present, &QPushButton::clicked, m_ui->presentAction, &QAction::trigger);
    auto *right = new QWidget;
    auto *row = new QHBoxLayout(right);
    row->setContentsMargins(0, 0, theme().gap, 0);
    row->addWidget(m_switchers);
    row->addWidget(present, 0, Qt::AlignBottom);
    m_ui->tabs->setCornerWidget(right);
    auto *indent = new QWidget;
    (new QHBoxLayout(indent))->setContentsMargins(theme().gap - 2, 0, 0, 0);
    m_ui->tabs->setCornerWidget(indent, Qt::TopLeftCorner);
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
    m_ui->copyAction->setShortcuts(QKeySequence::Copy);
    m_ui->pasteAction->setShortcuts(QKeySequence::Paste);
    m_ui->settingsAction->setShortcuts(keysFor(QKeySequence::Preferences, "Ctrl+,"));
    m_ui->quitAction->setShortcuts(keysFor(QKeySequence::Quit, "Ctrl+Q"));
    m_ui->helpAction->setShortcut(Qt::Key_F1);
    m_appearance->addTo(*m_ui->viewMenu);
    // The window's own too, since a hidden menu bar has no shortcuts.
    for (const QMenu *menu : {m_ui->fileMenu, m_ui->editMenu, m_ui->viewMenu, m_ui->helpMenu})
        addActions(menu->actions());

    connect(m_ui->openAction, &QAction::triggered, this, [this] { showGobang().chooseFile(); });
    connect(m_ui->archiveAction, &QAction::triggered, this,
            [this] { showGobang().chooseFromArchive(); });
    connect(m_ui->pasteAction, &QAction::triggered, this, [this] {
        if (const QMimeData *content = QGuiApplication::clipboard()->mimeData())
            openFrom(*content);
    });
    for (const auto &[action, command] :
         {std::pair(m_ui->saveAction, &View::save), std::pair(m_ui->copyAction, &View::copy)}) {
        connect(action, &QAction::triggered, this, [this, run = command] {
            if (View &view = currentTab().currentView(); view.hasDocument())
                (view.*run)();
        });
    }
    // Greyed only while a menu shows them, so that no view has to report every change.
    for (const QMenu *menu : {m_ui->fileMenu, m_ui->editMenu}) {
        const auto enable = [this](bool enabled) {
            m_ui->saveAction->setEnabled(enabled);
            m_ui->copyAction->setEnabled(enabled);
        };
        connect(menu, &QMenu::aboutToShow, this,
                [this, enable] { enable(currentTab().currentView().hasDocument()); });
        connect(menu, &QMenu::aboutToHide, this, [enable] { enable(true); });
    }
    connect(m_ui->fileMenu, &QMenu::aboutToShow, this, &MainWindow::listRecentFiles);
    connect(m_ui->settingsAction, &QAction::triggered, this, &MainWindow::showSettings);
    connect(m_ui->aboutAction, &QAction::triggered, this, &MainWindow::showAbout);
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->helpAction, &QAction::triggered, this, &MainWindow::showHelp);
}

void MainWindow::connectPresenting()
{
    m_presenter = new Presenter(*this, {m_ui->menuBar, m_ui->tabs->tabBar(),
                                        m_ui->tabs->cornerWidget(Qt::TopLeftCorner),
                                        m_ui->tabs->cornerWidget(Qt::TopRightCorner)});
    connect(m_presenter, &Presenter::presentingChanged, this, &MainWindow::followPresenting);

    // Clickers send F5 or Shift+F5.
    m_ui->presentAction->setShortcuts({Qt::Key_F5, Qt::SHIFT | Qt::Key_F5, Qt::Key_F11});
    connect(m_ui->presentAction, &QAction::triggered, this, [this] {
        if (m_presenter->isPresenting())
            m_presenter->stop();
        else
            m_presenter->start(chosenDisplay(*this));
    });
    connect(m_ui->displayMenu, &QMenu::aboutToShow, this, [this] {
        listDisplays(*m_ui->displayMenu, *this,
                     [this](QScreen &display) { m_presenter->start(display); });
    });
    new QShortcut(Qt::Key_PageUp, this, this, [this] { step(Direction::Back); });
    new QShortcut(Qt::Key_PageDown, this, this, [this] { step(Direction::Forward); });

    connect(m_ui->lessonMenu, &QMenu::aboutToShow, this, &MainWindow::listLessons);
    connect(m_ui->endLessonAction, &QAction::triggered, m_guide, &LessonGuide::end);
    connect(m_guide, &LessonGuide::changed, this, &MainWindow::followView);
    connect(m_presenter, &Presenter::nextPartAsked, m_guide, &LessonGuide::nextPart);
    connect(m_presenter, &Presenter::menuAsked, this, [this](QMenu &menu) {
        listViews(menu);
        menu.addSeparator();
        menu.addActions({m_ui->lessonMenu->menuAction(), m_ui->viewMenu->menuAction(),
                         m_ui->fileMenu->menuAction(), m_ui->helpAction});
    });
}

void MainWindow::listLessons()
{
    m_ui->lessonMenu->clear();
    for (int index = 0; index < m_ui->tabs->count(); ++index) {
        for (const Lesson &lesson : tabAt(index).lessons()) {
            m_ui->lessonMenu->addAction(m_ui->tabs->tabIcon(index), lesson.title(), this,
                                        [this, index, lesson] {
                                            m_ui->tabs->setCurrentIndex(index);
                                            if (!m_presenter->isPresenting())
                                                m_presenter->start(chosenDisplay(*this));
                                            m_guide->start(lesson, tabAt(index));
                                        });
        }
    }
    m_ui->lessonMenu->addSeparator();
    m_ui->lessonMenu->addAction(m_ui->endLessonAction);
    m_ui->endLessonAction->setEnabled(m_guide->isRunning());
}

void MainWindow::listViews(QMenu &menu)
{
    for (int index = 0; index < m_ui->tabs->count(); ++index) {
        QMenu *views = menu.addMenu(m_ui->tabs->tabIcon(index), m_ui->tabs->tabText(index));
        QTabBar *switcher = tabAt(index).switcher();
        for (int view = 0; view < switcher->count(); ++view) {
            views->addAction(switcher->tabText(view), this, [this, index, switcher, view] {
                switcher->setCurrentIndex(view);
                m_ui->tabs->setCurrentIndex(index);
            });
        }
    }
}

void MainWindow::followPresenting()
{
    m_appearance->setPresenting(m_presenter->isPresenting());
    currentTab().setFocus();
    followView();
}

void MainWindow::step(Direction direction)
{
    View &view = currentTab().currentView();
    if (m_presenter->isPresenting() && m_guide->leads(view))
        m_guide->step(direction);
    else
        view.step(direction);
}

void MainWindow::restoreWindow()
{
    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray()))
        resize(size().boundedTo(screen()->availableSize() - QSize(0, theme().touchSize)));
    m_ui->tabs->setCurrentIndex(
        static_cast<int>(tabNames().indexOf(settings.value(tabKey).toString())));
}

void MainWindow::carryOut(const LaunchOptions &options)
{
    if (!options.file.isEmpty())
        showGobang().openFile(options.file);
    if (options.hosts)
        showGobang().host();
    if (options.join)
        showGobang().join(*options.join);
    if (options.tab)
        m_ui->tabs->setCurrentIndex(static_cast<int>(*options.tab));
    if (!options.presents)
        return;
    QScreen *asked = QGuiApplication::screens().value(options.screen.value_or(0) - 1);
    m_presenter->start(asked ? *asked : chosenDisplay(*this));
    if (options.screen && !asked) {
        Stage::of(currentTab().currentView())
            .banner()
            .present(Banner::Tone::Problem, [number = *options.screen] {
                return tr("There is no display %1, so this one is used.").arg(number);
            });
    }
}

Tab &MainWindow::tabAt(int index) const
{
    return *static_cast<Tab *>(m_ui->tabs->widget(index));
}

Tab &MainWindow::currentTab() const
{
    return tabAt(m_ui->tabs->currentIndex());
}

GobangTab &MainWindow::showGobang()
{
    m_ui->tabs->setCurrentWidget(m_gobang);
    return *m_gobang;
}

void MainWindow::followTab()
{
    m_switchers->setCurrentIndex(m_ui->tabs->currentIndex());
    QSettings().setValue(tabKey, tabNames()[m_ui->tabs->currentIndex()]);
    if (!m_ui->tabs->tabBar()->hasFocus())
        currentTab().currentView().setFocus();
    followView();
}

void MainWindow::followView()
{
    View &view = currentTab().currentView();
    m_presenter->follow(view, m_guide->leads(view) ? m_guide->place() : QString());
}

void MainWindow::nameTabs()
{
    const QStringList names{tr("Hanoi"), tr("Black hole"), tr("Gobang")};
    for (int index = 0; index < names.size(); ++index)
        m_ui->tabs->setTabText(index, names[index]);
    m_ui->tabs->setTabIcon(static_cast<int>(TabId::Gobang),
                           m_isAwaited ? icon(Glyph::Bell, &Theme::danger)
                                       : icon(Glyph::Gobang, &Theme::accent));
    m_ui->tabs->tabBar()->setAccessibleName(tr("Tabs"));
    auto *present = m_ui->tabs->cornerWidget()->findChild<QPushButton *>("present");
    present->setToolTip(m_ui->presentAction->toolTip());
    present->setAccessibleName(m_ui->presentAction->toolTip());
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
    if (const QUrl url = content.urls().value(0); url.isLocalFile())
        showGobang().openFile(url.toLocalFile());
    else
        showGobang().openText(content.text());
}

void MainWindow::showSettings()
{
    auto *dialog = new SettingsDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this] { m_gobang->setPreferences(Preferences::load()); });
    dialog->open();
}

void MainWindow::showHelp()
{
    const QTabBar &views = *currentTab().switcher();
    HelpDialog::explain(this,
                        m_ui->tabs->tabText(m_ui->tabs->currentIndex()) + " ▸ "
                            + views.tabText(views.currentIndex()),
                        currentTab().currentView().whatsThis());
}

void MainWindow::showAbout()
{
    auto *box = new QMessageBox(this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About Trivium"));
    box->setIconPixmap(icon(Glyph::Logo).pixmap(72));
    box->setText("Trivium 三趣 " TRIVIUM_VERSION);
    box->setInformativeText(
        tr("The Tower of Hanoi, Kaprekar’s digit black hole, and Gobang.") + "\n\n"
        + tr("Free software under the MIT licence, made with Qt %1.").arg(qVersion()));
    box->open();
}

} // namespace gui
