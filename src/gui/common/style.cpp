#include "gui/common/style.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/common/theme.h"

#include <QAbstractSpinBox>
#include <QStyleOption>

namespace gui {
namespace {

bool hasRole(const QWidget *widget, const char *role)
{
    return widget && widget->property("role") == role;
}

bool isEnabled(const QStyleOption &option)
{
    return option.state.testFlag(QStyle::State_Enabled);
}

/// The line edit inside a spin box or a combo box has no frame of its own.
bool hasFrame(const QStyleOption &option)
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(&option);
    return frame && frame->lineWidth > 0;
}

QRect centredSquare(const QRect &area, int side)
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, area);
}

void drawPanel(QPainter &painter, const QRect &rect, const QColor &fill, const QPen &edge)
{
    const qreal inset = edge.widthF() / 2;
    drawCard(painter, QRectF(rect).adjusted(inset, inset, -inset, -inset), fill, edge);
}

void drawButton(const QStyleOption &option, QPainter &painter, const QWidget *widget)
{
    const bool primary = hasRole(widget, "primary") && isEnabled(option);
    const bool checked = option.state.testFlag(QStyle::State_On);
    QColor fill = isEnabled(option) ? theme().surface : theme().window;
    QPen edge(theme().line, 1);
    if (primary || checked) {
        fill = primary ? theme().accent : theme().accentSoft;
        edge = QPen(theme().accent, 2);
    }
    if (option.state.testFlag(QStyle::State_Sunken))
        fill = fill.darker(115);
    else if (option.state.testFlag(QStyle::State_MouseOver) && isEnabled(option))
        fill = primary ? fill.lighter(115) : fill.darker(103);
    drawPanel(painter, option.rect, fill, edge);
}

void drawField(const QStyleOption &option, QPainter &painter)
{
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    drawPanel(painter, option.rect, isEnabled(option) ? theme().surface : theme().window,
              focused ? QPen(theme().accent, 2) : QPen(theme().line, 1));
}

void drawIndicator(const QStyleOption &option, QPainter &painter, bool round)
{
    const bool on = option.state.testFlag(QStyle::State_On);
    QColor ink = on ? theme().accent : theme().outline;
    if (!isEnabled(option))
        ink = theme().disabledText;
    const QRectF box = QRectF(option.rect).adjusted(1, 1, -1, -1);
    drawCard(painter, box, on && !round ? ink : theme().surface, QPen(ink, 2),
             round ? box.width() / 2 : 4);
    if (on && round)
        drawCard(painter, squareAround(box.center(), box.width() / 4), ink, Qt::NoPen,
                 box.width() / 4);
    else if (on)
        icon(Glyph::Tick, &Theme::onAccent).paint(&painter, option.rect);
}

void drawTab(const QStyleOption &option, QPainter &painter, const QWidget *widget)
{
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QRect box = option.rect.adjusted(2, 3, -2, -1);
    if (selected && hasRole(widget, "switcher"))
        drawPanel(painter, box, theme().accentSoft, QPen(theme().accent, 2));
    else if (selected)
        drawPanel(painter, box, theme().surface, QPen(theme().outline, 1));
    else if (option.state.testFlag(QStyle::State_MouseOver))
        drawPanel(painter, box, theme().window.darker(104), Qt::NoPen);
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    QPalette palette = widget->palette();
    if (hasRole(widget, "primary")) {
        for (const auto group : {QPalette::Active, QPalette::Inactive})
            palette.setColor(group, QPalette::ButtonText, theme().onAccent);
        widget->setPalette(palette);
        widget->setFont(textFont(theme().bodySize, QFont::Bold));
    } else if (hasRole(widget, "tabs")) {
        widget->setFont(textFont(theme().scaled(16), QFont::Bold));
    } else if (hasRole(widget, "heading")) {
        widget->setFont(textFont(theme().headingSize, QFont::Bold));
    } else if (hasRole(widget, "note") || hasRole(widget, "problem")) {
        palette.setColor(QPalette::WindowText,
                         hasRole(widget, "note") ? theme().mutedText : theme().danger);
        widget->setPalette(palette);
        widget->setFont(textFont(theme().smallSize));
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing: return theme().gap;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_ButtonIconSize:
    case PM_SmallIconSize:
    case PM_ListViewIconSize:
    case PM_TabBarTabHSpace: return theme().scaled(22);
    case PM_TabBarIconSize:
    case PM_SliderLength:
    case PM_SliderThickness: return theme().scaled(26);
    case PM_ScrollBarExtent: return theme().scaled(20);
    case PM_ScrollBarSliderMin: return theme().touchSize;
    case PM_FocusFrameHMargin:
    case PM_FocusFrameVMargin:
        return qobject_cast<const QFocusFrame *>(widget) ? 0 : theme().scaled(2);
    case PM_TabBarBaseOverlap:
    case PM_TabBarTabOverlap: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                     QStyleHintReturn *result) const
{
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_FocusFrame_AboveWidget: return 1;
    case SH_FocusFrame_Mask:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                              const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const QSize touch(theme().touchSize, theme().touchSize);
    switch (type) {
    case CT_PushButton: {
        const bool isWord = qstyleoption_cast<const QStyleOptionButton *>(option)->text.size() > 1;
        return QSize(
                   std::max(contents.width() + theme().scaled(20), isWord ? theme().scaled(72) : 0),
                   contents.height())
            .expandedTo(touch);
    }
    case CT_SpinBox: return {contents.width() + 2 * touch.width(), touch.height()};
    case CT_TabBarTab: return {usual.width(), theme().scaled(48)};
    case CT_ComboBox: return (usual + QSize(theme().gap * 2, 0)).expandedTo(touch);
    case CT_MenuBarItem: return {contents.width() + 2 * theme().gap, theme().scaled(26)};
    case CT_MenuItem: {
        const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
        return item->menuItemType == QStyleOptionMenuItem::Separator
                   ? usual
                   : (usual + QSize(2 * theme().gap, 0)).expandedTo(touch);
    }
    case CT_ToolButton:
    case CT_LineEdit:
    case CT_CheckBox:
    case CT_RadioButton:
    case CT_Slider: return usual.expandedTo(touch);
    default: return usual;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption *option,
                            const QWidget *widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    const int padding = element == SE_LineEditContents && hasFrame(*option) ? theme().gap - 2 : 0;
    return usual.adjusted(padding, 0, -padding, 0);
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex *option,
                            SubControl part, const QWidget *widget) const
{
    const QRect whole = option->rect;
    const int button = theme().touchSize;
    if (control == CC_SpinBox && part == SC_SpinBoxDown)
        return {whole.left(), whole.top(), button, whole.height()};
    if (control == CC_SpinBox && part == SC_SpinBoxUp)
        return {whole.right() - button + 1, whole.top(), button, whole.height()};
    if (control == CC_SpinBox && part == SC_SpinBoxEditField)
        return whole.adjusted(button, 3, -button, -3);
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return whole.adjusted(theme().gap + 2, 3, -theme().scaled(28), -3);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool: drawButton(*option, *painter, widget); break;
    case PE_IndicatorCheckBox: drawIndicator(*option, *painter, false); break;
    case PE_IndicatorRadioButton: drawIndicator(*option, *painter, true); break;
    case PE_PanelLineEdit:
        if (hasFrame(*option))
            drawField(*option, *painter);
        break;
    case PE_FrameFocusRect:
        // The ring goes round a whole list, so its current row still needs a mark.
        if (widget && widget->inherits("QAbstractItemView"))
            drawPanel(*painter, option->rect, Qt::transparent, QPen(theme().highlightEdge, 2));
        break;
    case PE_FrameTabWidget:
    case PE_FrameTabBarBase: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    if (element == CE_FocusFrame) {
        drawPanel(*painter, option->rect, Qt::transparent,
                  QPen(theme().highlightEdge, theme().scaled(3)));
    } else if (element == CE_TabBarTabShape) {
        drawTab(*option, *painter, widget);
    } else if (element == CE_TabBarTabLabel) {
        QStyleOptionTab label = *qstyleoption_cast<const QStyleOptionTab *>(option);
        label.rect.translate(0, 1);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect,
                          element == CE_HeaderSection ? theme().accentSoft : theme().surface);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                               QPainter *painter, const QWidget *widget) const
{
    if (control == CC_SpinBox) {
        drawSpinBox(*qstyleoption_cast<const QStyleOptionSpinBox *>(option), *painter);
    } else if (control == CC_Slider) {
        drawSlider(*qstyleoption_cast<const QStyleOptionSlider *>(option), *painter, widget);
    } else if (control == CC_ScrollBar) {
        drawScrollBar(*qstyleoption_cast<const QStyleOptionSlider *>(option), *painter, widget);
    } else if (control == CC_ComboBox) {
        drawField(*option, *painter);
        const QRect end = option->rect.adjusted(option->rect.width() - theme().scaled(34), 0, 0, 0);
        icon(Glyph::Down)
            .paint(painter, centredSquare(end, theme().scaled(18)), Qt::AlignCenter,
                   isEnabled(*option) ? QIcon::Normal : QIcon::Disabled);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void Style::drawSpinBox(const QStyleOptionSpinBox &option, QPainter &painter) const
{
    drawField(option, painter);
    const auto drawStep = [&](SubControl part, Glyph glyph,
                              QAbstractSpinBox::StepEnabledFlag flag) {
        const bool usable = isEnabled(option) && option.stepEnabled.testFlag(flag);
        icon(glyph).paint(
            &painter,
            centredSquare(subControlRect(CC_SpinBox, &option, part, {}), theme().scaled(20)),
            Qt::AlignCenter, usable ? QIcon::Normal : QIcon::Disabled);
    };
    drawStep(SC_SpinBoxDown, Glyph::Minus, QAbstractSpinBox::StepDownEnabled);
    drawStep(SC_SpinBoxUp, Glyph::Plus, QAbstractSpinBox::StepUpEnabled);
}

void Style::drawScrollBar(const QStyleOptionSlider &option, QPainter &painter,
                          const QWidget *widget) const
{
    painter.fillRect(option.rect, theme().window);
    const int inset = theme().scaled(5);
    const QRect handle = subControlRect(CC_ScrollBar, &option, SC_ScrollBarSlider, widget)
                             .adjusted(inset, inset, -inset, -inset);
    drawCard(painter, handle,
             option.state.testFlag(State_Sunken) ? theme().accent : theme().outline, Qt::NoPen,
             inset);
    const bool isUpright = option.orientation == Qt::Vertical;
    icon(isUpright ? Glyph::Up : Glyph::Back)
        .paint(&painter, subControlRect(CC_ScrollBar, &option, SC_ScrollBarSubLine, widget)
                             - QMargins(2, 2, 2, 2));
    icon(isUpright ? Glyph::Down : Glyph::Forward)
        .paint(&painter, subControlRect(CC_ScrollBar, &option, SC_ScrollBarAddLine, widget)
                             - QMargins(2, 2, 2, 2));
}

void Style::drawSlider(const QStyleOptionSlider &option, QPainter &painter,
                       const QWidget *widget) const
{
    const QRectF handle = subControlRect(CC_Slider, &option, SC_SliderHandle, widget);
    const QPointF centre(handle.center().x(), QRectF(option.rect).center().y());
    const qreal half = theme().scaled(3);
    QRectF track(option.rect.left() + 2, centre.y() - half, option.rect.width() - 4, 2 * half);
    drawCard(painter, track, theme().line, Qt::NoPen, half);
    track.setRight(centre.x());
    drawCard(painter, track, theme().accent, Qt::NoPen, half);
    const qreal knob = theme().scaled(11);
    drawCard(painter, squareAround(centre, knob), theme().surface, QPen(theme().accent, half),
             knob);
}

} // namespace gui
