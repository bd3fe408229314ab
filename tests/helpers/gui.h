#pragma once

#include "gui/common/stage.h"
#include "gui/common/tab.h"
#include "gui/common/theme.h"
#include "gui/shell/main_window.h"
#include "gui/shell/settings.h"
#include "gui/shell/tab_area.h"
#include "helpers/loopback.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>

namespace helpers {

/// The one visible widget of that type and name. A test cannot go on without it.
template <typename Widget>
Widget &shown(const QWidget &parent, const QString &name = {})
{
    // Layouts settle first, so that geometry is what a user would see.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QList<Widget *> found = parent.findChildren<Widget *>(name);
    found.removeIf([](const Widget *widget) { return !widget->isVisible(); });
    if (found.size() != 1)
        qFatal("%d visible %s named '%s'", static_cast<int>(found.size()),
               Widget::staticMetaObject.className(), qPrintable(name));
    return *found.first();
}

inline void click(QAbstractButton &button)
{
    // Near the left, where a check box has its box.
    QTest::mouseClick(&button, Qt::LeftButton, {}, {12, button.height() / 2});
}

inline void click(const QWidget &parent, const QString &name)
{
    click(shown<QAbstractButton>(parent, name));
}

inline void clickText(const QWidget &parent, const QString &text)
{
    for (QAbstractButton *button : parent.findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->text() == text)
            return click(*button);
    }
    qFatal("no button says '%s'", qPrintable(text));
}

/// Replaces a field's text. Keys carry their text, so any character can be typed.
inline void type(QWidget &field, const QString &text)
{
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Delete);
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, character, {});
}

inline void enter(QWidget &field, const QString &text)
{
    type(field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

/// The real window, on loopback and with its games in `folder`.
class Window : public gui::MainWindow
{
public:
    explicit Window(const QString &folder,
                    const gui::LaunchOptions &options = {.network = loopbackNetwork()})
        : MainWindow(options, records::Archive(folder), lessons::Library(folder + "-lessons"),
                     folder + "-data")
    {
        resize(1024, 768);
        show();
    }

    using MainWindow::open;

    /// Goes to the view by its tab and its switcher, as a user would.
    void visit(const QString &viewName)
    {
        const auto &tabs = shown<gui::TabArea>(*this);
        for (int tab = 0; tab < tabs.count(); ++tab) {
            const QStringList names = tabs.tabAt(tab).viewNames();
            if (names.contains(viewName))
                return open(static_cast<gui::TabId>(tab),
                            static_cast<int>(names.indexOf(viewName)));
        }
        qFatal("no view is named '%s'", qPrintable(viewName));
    }

    /// The views that a switcher offers now.
    QStringList listedViews() const
    {
        QStringList names;
        const auto &tabs = shown<gui::TabArea>(*this);
        for (int tab = 0; tab < tabs.count(); ++tab) {
            for (int index = 0; const QString &name : tabs.tabAt(tab).viewNames()) {
                if (tabs.tabAt(tab).switcher()->isTabVisible(index++))
                    names << name;
            }
        }
        return names;
    }

    /// The gallery and the class are walls of cards, and have tests of their own.
    static bool hasStage(const QString &viewName)
    {
        return viewName != "lessons/gallery" && !viewName.startsWith("class/");
    }

    void open(gui::TabId tab, int view)
    {
        auto &tabs = shown<QTabBar>(*this, "tabBar");
        if (tab == gui::TabId::Lessons)
            click(*this, "lessons");
        else if (tab == gui::TabId::Class)
            click(*this, "class");
        else
            QTest::mouseClick(&tabs, Qt::LeftButton, {},
                              tabs.tabRect(static_cast<int>(tab)).center());
        auto &views = shown<QTabBar>(*this, "switcher");
        QTest::mouseClick(&views, Qt::LeftButton, {}, views.tabRect(view).center());
    }

    gui::Stage &stage() const { return shown<gui::Stage>(*this); }
    QString caption() const { return stage().caption(); }
    QString details() const { return stage().details().join('\n'); }
    QString banner() const { return stage().banner().text(); }
    /// What the view on show has to say, whether or not it has a stage.
    QString message() const
    {
        const gui::Message *newest = shown<gui::TabArea>(*this).currentView().messages().shown();
        return newest ? newest->text() : QString();
    }
    /// The title and the text of a result card, as in "You win! Black made five in a row."
    QString result() const { return stage().banner().title() + ' ' + banner(); }

    void press(QKeyCombination keys)
    {
        activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(this));
        QTest::keyClick(focusWidget() ? focusWidget() : this, keys.key(), keys.keyboardModifiers());
    }

    void answerFileDialog(const QString &path) const
    {
        // Typing would open the completer, which takes the Return key.
        auto &name = shown<QLineEdit>(shown<QFileDialog>(*this), "fileNameEdit");
        // Only a name given with the focus replaces a proposed file that exists.
        name.activateWindow();
        name.setFocus();
        QTRY_VERIFY(name.hasFocus());
        name.setText(path);
        QTest::keyClick(&name, Qt::Key_Return);
    }
};

/// Gives each test function English, the theme, and settings and a folder of its own.
class GuiTest : public QObject
{
protected:
    void startAfresh()
    {
        m_folder.emplace();
        // Qt's own file dialog keeps its state in the native format.
        for (const auto format : {QSettings::IniFormat, QSettings::NativeFormat})
            QSettings::setPath(format, QSettings::UserScope, m_folder->path());
        gui::setUpSettings();
        gui::applyLanguage(support::Language::English);
        gui::applyTheme();
    }

    QString path(const QString &name = "games") const { return m_folder->filePath(name); }

private:
    std::optional<QTemporaryDir> m_folder;
};

} // namespace helpers
