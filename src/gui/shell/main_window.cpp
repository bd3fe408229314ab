#include "gui/shell/main_window.h"

#include "gui/common/icons.h"
#include "gui/gobang/gobang_tab.h"
#include "gui/hanoi/hanoi_tab.h"
#include "gui/kaprekar/kaprekar_tab.h"
#include "gui/shell/settings_dialog.h"
#include "ui_main_window.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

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
      m_gobang(new GobangTab(archive, options.network)),
      m_switchers(new QStackedWidget)
{
    m_ui->setupUi(this);
    addTabs();
    connectMenus();
    restoreWindow();
    carryOut(options);
}

MainWindow::~MainWindow()
{
    // Tabs that are being deleted still signal.
    m_ui->tabs->disconnect(this);
    m_gobang->disconnect(this);
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        nameTabs();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *)
{
    // Full screen is for one lesson, and is not remembered.
    if (!isFullScreen())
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

void MainWindow::addTabs()
{
    const std::array<std::pair<Tab *, Glyph>, 3> tabs{{{new HanoiTab, Glyph::Hanoi},
                                                       {new KaprekarTab, Glyph::Kaprekar},
                                                       {m_gobang, Glyph::Gobang}}};
    for (const auto &[tab, glyph] : tabs) {
        const int index = m_ui->tabs->addTab(tab, icon(glyph, theme().accent), {});
        auto *corner = new QWidget;
        auto *row = new QHBoxLayout(corner);
        row->setContentsMargins(0, 0, theme().gap - 2, 0);
        row->addWidget(tab->switcher(), 0, Qt::AlignRight);
        tab->switcher()->show();
        m_switchers->addWidget(corner);
        new QShortcut(QKeySequence(QString("Ctrl+%1").arg(index + 1)), this, this,
                      [this, index] { m_ui->tabs->setCurrentIndex(index); });
    }
    m_ui->tabs->tabBar()->setFont(textFont(theme().bodySize + 1, QFont::Bold));
    m_ui->tabs->tabBar()->setExpanding(false);
    m_ui->tabs->setCornerWidget(m_switchers);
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
    m_ui->fullScreenAction->setShortcuts({Qt::Key_F5, Qt::Key_F11});

    connect(m_ui->openAction, &QAction::triggered, this, [this] { showGobang().chooseFile(); });
    connect(m_ui->archiveAction, &QAction::triggered, this,
            [this] { showGobang().chooseFromArchive(); });
    connect(m_ui->pasteAction, &QAction::triggered, this, [this] {
        if (const QMimeData *content = QGuiApplication::clipboard()->mimeData())
            openFrom(*content);
    });
    for (const auto &[action, command] :
         {std::pair(m_ui->saveAction, &Tab::save), std::pair(m_ui->copyAction, &Tab::copy)}) {
        connect(action, &QAction::triggered, this, [this, run = command] {
            if (currentTab().hasDocument())
                (currentTab().*run)();
        });
    }
    // Greyed only while a menu shows them, so that no view has to report every change.
    for (const QMenu *menu : {m_ui->fileMenu, m_ui->editMenu}) {
        const auto enable = [this](bool enabled) {
            m_ui->saveAction->setEnabled(enabled);
            m_ui->copyAction->setEnabled(enabled);
        };
        connect(menu, &QMenu::aboutToShow, this,
                [this, enable] { enable(currentTab().hasDocument()); });
        connect(menu, &QMenu::aboutToHide, this, [enable] { enable(true); });
    }
    connect(m_ui->fileMenu, &QMenu::aboutToShow, this, &MainWindow::listRecentFiles);
    connect(m_ui->settingsAction, &QAction::triggered, this, &MainWindow::showSettings);
    connect(m_ui->aboutAction, &QAction::triggered, this, &MainWindow::showAbout);
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->fullScreenAction, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::restoreWindow()
{
    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray()))
        resize(size().boundedTo(screen()->availableSize() - QSize(0, theme().touchSize)));
    m_ui->tabs->setCurrentIndex(
        static_cast<int>(tabNames().indexOf(settings.value(tabKey).toString())));
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, &MainWindow::followTab);
    followTab();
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
    if (options.presents)
        setWindowState(Qt::WindowFullScreen);
}

Tab &MainWindow::currentTab() const
{
    return *static_cast<Tab *>(m_ui->tabs->currentWidget());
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
        currentTab().setFocus();
}

void MainWindow::nameTabs()
{
    const QStringList names{tr("Hanoi"), tr("Black hole"), tr("Gobang")};
    for (int index = 0; index < names.size(); ++index)
        m_ui->tabs->setTabText(index, names[index]);
    m_ui->tabs->setTabIcon(static_cast<int>(TabId::Gobang),
                           m_isAwaited ? icon(Glyph::Bell, theme().danger)
                                       : icon(Glyph::Gobang, theme().accent));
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
