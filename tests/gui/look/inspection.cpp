#include "gui/look/inspection.h"

#include "gui/common/stage.h"
#include "gui/look/painted_text.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QAccessible>
#include <QDir>
#include <QLabel>
#include <QScreen>
#include <QScrollBar>
#include <QTest>

namespace helpers {
namespace {

constexpr int titleBar = 28;
constexpr int fingerSize = 44;

bool isOneOf(const QWidget *widget, std::initializer_list<const char *> classes)
{
    return widget && std::ranges::any_of(classes, [widget](const char *name) {
               return widget->inherits(name);
           });
}

QList<QWidget *> shownIn(const QWidget &parent)
{
    QList<QWidget *> widgets = parent.findChildren<QWidget *>();
    widgets.removeIf([&parent](const QWidget *widget) {
        return !widget->isVisible() || widget->window() != parent.window()
               || isOneOf(widget, {"QFocusFrame"});
    });
    return widgets;
}

QString nameOf(const QWidget *widget)
{
    const QString own =
        widget->metaObject()->className() + (' ' + widget->objectName()).trimmed().prepend(' ');
    const bool isTelling =
        !widget->objectName().isEmpty() && !widget->objectName().startsWith("qt_");
    return isTelling || widget->isWindow() ? own : own + " in " + nameOf(widget->parentWidget());
}

/// The widget's rectangle, made endless in the directions in which it scrolls.
QRectF roomIn(const QWidget *widget)
{
    constexpr qreal endless = 1e6;
    QRectF room = widget->rect();
    const QWidget *owner = widget->parentWidget();
    if (isOneOf(owner, {"QHeaderView"}))
        owner = owner->parentWidget();
    if (const auto *area = qobject_cast<const QAbstractScrollArea *>(owner)) {
        if (area->verticalScrollBar()->isVisible())
            room.adjust(0, -endless, 0, endless);
        if (area->horizontalScrollBar()->isVisible())
            room.adjust(-endless, 0, endless, 0);
    }
    return room;
}

QStringList textFaults(QWidget *widget)
{
    QStringList faults;
    const QList<PaintedText> texts = paintedTextOf(*widget);
    const bool elides = isOneOf(widget->parentWidget(), {"QTableView", "QHeaderView"})
                        || isOneOf(widget, {"QTabBar"});
    for (qsizetype index = 0; index < texts.size(); ++index) {
        const PaintedText &text = texts[index];
        const QRectF core = text.ink.adjusted(1, 1, -1, -1);
        if ((core.isValid() && !roomIn(widget).contains(core))
            || (elides && text.text.contains(u'…')))
            faults << QString("“%1” is clipped in %2").arg(text.text, nameOf(widget));
        for (const PaintedText &other : texts.first(index)) {
            if (core.isValid() && other.ink != text.ink
                && other.ink.adjusted(1, 1, -1, -1).intersects(core))
                faults << QString("“%1” collides with “%2” in %3")
                              .arg(text.text, other.text, nameOf(widget));
        }
    }
    // A label does not paint the lines that it has no room for.
    if (const auto *label = qobject_cast<const QLabel *>(widget);
        label && label->wordWrap() && !label->text().isEmpty()
        && label->heightForWidth(label->width()) > label->height())
        faults << nameOf(widget) + " lacks room for a line";
    return faults;
}

QStringList overlaps(const QWidget &window)
{
    QList<QWidget *> controls = shownIn(window);
    controls.removeIf([](const QWidget *widget) {
        // A board's stage is only the ground that all else lies on.
        if (isOneOf(widget, {"gui::BoardStage"}))
            return true;
        return widget->focusPolicy() == Qt::NoFocus
               && !isOneOf(widget, {"QAbstractButton", "QLabel", "gui::Stage", "gui::Banner"})
               && widget->accessibleName().isEmpty();
    });
    const auto place = [&window](const QWidget *widget) {
        QRect seen(widget->mapTo(&window, QPoint()), widget->size());
        for (const QWidget *parent = widget->parentWidget(); parent != &window;
             parent = parent->parentWidget())
            seen &= QRect(parent->mapTo(&window, QPoint()), parent->size());
        return seen;
    };
    QStringList faults;
    for (qsizetype index = 0; index < controls.size(); ++index) {
        const QWidget *one = controls[index];
        for (const QWidget *other : controls.first(index)) {
            if (!one->isAncestorOf(other) && !other->isAncestorOf(one)
                && place(one).intersects(place(other)))
                faults << nameOf(one) + " overlaps " + nameOf(other);
        }
    }
    return faults;
}

bool isInTabChain(const QWidget *widget)
{
    // Of a group of choices only the chosen one is, and the cursor keys go on from it.
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    return (widget->focusPolicy() & Qt::TabFocus) || (button && button->autoExclusive());
}

void savePicture(QWidget &window, const QString &name)
{
    const QString folder = qEnvironmentVariable("TRIVIUM_PICTURES");
    if (folder.isEmpty())
        return;
    const QDir series(folder + '/' + QTest::currentDataTag());
    QVERIFY(series.mkpath(".") && window.grab().save(series.filePath(name + ".png")));
}

} // namespace

QStringList layoutFaults(QWidget &window)
{
    QStringList faults;
    const QSize room = window.screen()->availableSize();
    const QSize least = window.minimumSizeHint() + QSize(0, window.isFullScreen() ? 0 : titleBar);
    if (const QSize needed = window.size().expandedTo(least); needed.boundedTo(room) != needed)
        faults << QString("%1 needs %2x%3")
                      .arg(nameOf(&window))
                      .arg(needed.width())
                      .arg(needed.height());
    for (QWidget *widget : shownIn(window)) {
        if (!widget->rect().isEmpty()
            && !roomIn(widget->parentWidget()).contains(widget->geometry()))
            faults << nameOf(widget) + " sticks out of its parent";
        faults << textFaults(widget);
    }
    return faults << overlaps(window);
}

QStringList smallPrint(QWidget &window, qreal least)
{
    QStringList faults;
    for (QWidget *widget : shownIn(window)) {
        const bool isLegend =
            isOneOf(widget, {"gui::Stage", "gui::StatusCard", "gui::FlowView", "gui::CodeView",
                             "gui::FlowchartView", "gui::CallStackView", "gui::ProgramView",
                             "gui::RowList"})
            || isOneOf(widget->parentWidget(), {"QTableView", "QHeaderView", "QPlainTextEdit"})
            || (isOneOf(widget, {"QLabel"}) && isOneOf(widget->parentWidget(), {"gui::Banner"}));
        for (const PaintedText &text : isLegend ? paintedTextOf(*widget) : QList<PaintedText>()) {
            if (text.size < least)
                faults << QString("“%1” in %2 has %3 pixels")
                              .arg(text.text, nameOf(widget))
                              .arg(text.size);
        }
    }
    return faults;
}

qreal largestWords(QWidget &parent)
{
    qreal largest = 0;
    for (QWidget *widget : shownIn(parent)) {
        for (const PaintedText &text : paintedTextOf(*widget)) {
            if (std::ranges::count_if(text.text, [](QChar symbol) { return symbol.isLetter(); })
                > 1)
                largest = std::max(largest, text.size);
        }
    }
    return largest;
}

QStringList accessFaults(QWidget &window)
{
    QStringList faults;
    for (QWidget *widget : shownIn(window)) {
        const bool isButton = isOneOf(widget, {"QAbstractButton"});
        const bool isPart = widget->objectName().startsWith("qt_") || widget->focusProxy();
        const bool isPicture = isOneOf(
            widget, {"gui::Stage", "gui::TowerView", "gui::BoardView", "gui::BarChart",
                     "gui::CodeView", "gui::FlowchartView", "gui::CallStackView",
                     "gui::CallTreeView", "gui::SubtractionView", "gui::JourneyView",
                     "gui::AlgebraView", "gui::FlowView", "gui::ProgramView", "gui::ChanceChart",
                     "gui::PositionMap", "gui::StageCards", "gui::HandCards"});
        const QAccessibleInterface &accessible = *QAccessible::queryAccessibleInterface(widget);
        const bool isNamed = !accessible.text(QAccessible::Name).isEmpty();
        if (!isNamed && !isPart && (isButton || isPicture || isInTabChain(widget)))
            faults << nameOf(widget) + " has no name";
        if (isPicture && accessible.text(QAccessible::Description).isEmpty())
            faults << nameOf(widget) + " does not describe itself";
        // The keypad's keys are on the keyboard too.
        if (isButton && !isInTabChain(widget) && !isOneOf(widget->parentWidget(), {"gui::Keypad"}))
            faults << nameOf(widget) + " is out of the keyboard's reach";
        if (isOneOf(widget, {"QAbstractButton", "QComboBox", "QAbstractSpinBox", "QSlider"})
            && std::min(widget->width(), widget->height()) < fingerSize)
            faults << nameOf(widget) + " is too small for a finger";
    }
    return faults;
}

QString allText(QWidget &parent)
{
    QStringList runs;
    for (QWidget *widget : shownIn(parent) + QList{&parent}) {
        for (const PaintedText &text : paintedTextOf(*widget))
            runs << text.text;
    }
    return runs.join('\n');
}

QStringList inspect(QWidget &window, const QString &name)
{
    // Each round of layout can ask for another.
    for (int round = 0; round < 4; ++round)
        QCoreApplication::processEvents();
    savePicture(window, name);
    QStringList faults = layoutFaults(window) + accessFaults(window);
    if (window.isFullScreen())
        faults << smallPrint(window, window.screen()->size().height() / 40.0);
    faults.removeDuplicates();
    for (QString &fault : faults)
        fault.prepend(name + ": ");
    return faults;
}

void silenceOffscreenWarnings()
{
    // Off screen, Qt warns of this for each window, and would drown the findings.
    static const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext &context, const QString &text) {
            if (!text.startsWith("This plugin does not support"))
                usual(type, context, text);
        });
}

} // namespace helpers
