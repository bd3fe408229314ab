#pragma once

#include "gui/common/lesson.h"
#include "gui/common/view.h"

class QStackedLayout;
class QTabBar;
class QVBoxLayout;

namespace gui {

/// One of the window's tabs: its views, and the switcher between them. A view is made when it is
/// first needed, so that the program starts quickly.
class Tab : public QWidget
{
    Q_OBJECT

public:
    explicit Tab(QWidget *parent = nullptr);

    /// The window shows this beside its own tabs, and so becomes its owner.
    QTabBar *switcher() const { return m_switcher; }

    View &currentView();
    virtual std::vector<Lesson> lessons() { return {}; }

signals:
    /// Another view is on show.
    void viewChanged();

protected:
    void addView(std::function<View *()> make);
    void addAboveViews(QWidget *strip);
    void setViewNames(const QStringList &names);

    void switchTo(int index);

    /// These take the index of a view, and the class that its maker returns.
    template <typename Kind = View>
    Kind &view(int index)
    {
        return static_cast<Kind &>(madeView(index));
    }
    template <typename Kind = View>
    Kind &showView(int index)
    {
        switchTo(index);
        return view<Kind>(index);
    }

    virtual void retranslate() = 0;

    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    struct Page
    {
        std::function<View *()> make;
        View *view = nullptr;
    };

    View &madeView(int index);
    void followSwitcher();

    std::vector<Page> m_pages;
    QVBoxLayout *m_column;
    QStackedLayout *m_stack;
    QTabBar *m_switcher;
};

} // namespace gui
