#include "gui/classroom/class_tab.h"

#include "gui/classroom/class_view.h"
#include "gui/classroom/earlier_classes_view.h"

namespace gui {

ClassTab::ClassTab(ClassSession &session, QWidget *parent) : Tab(parent)
{
    addView<ClassSetup>([] { return tr("Class"); }, [&session] { return new ClassView(session); });
    addView<EarlierClassesSetup>([] { return tr("Earlier classes"); },
                                 [this, &session] {
                                     auto *earlier = new EarlierClassesView(session);
                                     connect(earlier, &EarlierClassesView::reopened, this,
                                             [this] { switchTo(ClassSetup::view); });
                                     return earlier;
                                 });
}

} // namespace gui
