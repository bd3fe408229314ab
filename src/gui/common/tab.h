#pragma once

#include "gui/common/text.h"
#include "gui/common/view.h"
#include "gui/common/view_setup.h"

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

    QStringList viewNames() const;
    QString currentViewName() const;
    View &currentView();

    /// These require a view of this tab. The first leaves the view as it is.
    void switchTo(const QString &name);
    View &open(const ViewSetup &setup);
    /// Takes a view out of the switcher, or puts it back.
    void setListed(const QString &name, bool isListed);
    /// Whether all work is safe. If not, the user is told why, and `quit` is called if they agree.
    virtual bool mayQuit(const std::function<void()> &quit);

signals:
    /// Another view is on show.
    void viewChanged();

protected:
    /// Adds the view that `Setup` names. `make` returns a new one. Alt and a digit choose it: the
    /// one given, or else that of its place.
    template <typename Setup, typename Make>
    void addView(LazyText title, const Make &make, std::optional<int> digit = {})
    {
        addPage(digit,
                {Setup::view, std::move(title), make, [](View &made, const ViewSetup &setup) {
                     static_cast<decltype(make())>(&made)->open(setup.as<Setup>());
                 }});
    }
    void addAboveViews(QWidget *strip);
    /// For the destructor of a tab whose views refer to its members.
    void deleteViews();

    /// Requires the class that the view was added with.
    template <typename Kind>
    Kind &view(const QString &name)
    {
        return dynamic_cast<Kind &>(madeView(indexOf(name)));
    }

    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    struct Page
    {
        QString name;
        LazyText title;
        std::function<View *()> make;
        void (*open)(View &, const ViewSetup &);
        View *view = nullptr;
    };

    void addPage(std::optional<int> digit, Page page);
    void retranslate();
    int indexOf(const QString &name) const;
    View &madeView(int index);
    void followSwitcher();

    std::vector<Page> m_pages;
    QVBoxLayout *m_column;
    QStackedLayout *m_stack;
    QTabBar *m_switcher;
};

} // namespace gui
