#include "gui/common/style.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/common/style_parts.h"

#include <QAbstractSpinBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStyleOption>

namespace gui {

using namespace parts;

namespace {

bool isTextBox(const QWidget *widget)
{
    const auto *box = qobject_cast<const QPlainTextEdit *>(widget);
    return box && box->frameShape() == QFrame::StyledPanel;
}

/// The line edit inside a spin box or a combo box has no frame of its own.
bool hasFrame(const QStyleOption &option)
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(&option);
    return frame && frame->lineWidth > 0;
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    QPalette palette = widget->palette();
    if (isPrimary(widget)) {
        for (const auto group : {QPalette::Active, QPalette::Inactive})
            palette.setColor(group, QPalette::ButtonText, theme().onAccent);
        widget->setPalette(palette);
    }
    if (widget->inherits("QAbstractItemView") || widget->inherits("QMenu")) {
        // An icon or a stone would be lost on the strong colour that marks selected text.
        palette.setColor(QPalette::Highlight, theme().highlight);
        palette.setColor(QPalette::HighlightedText, theme().text);
        widget->setPalette(palette);
    }
    if (widget->inherits("QPushButton") || hasRole(widget, "switcher")) {
        widget->setFont(textFont(theme().bodySize, QFont::DemiBold));
    } else if (hasRole(widget, "tabs")) {
        widget->setFont(textFont(theme().scaled(17), QFont::DemiBold));
    } else if (hasRole(widget, "title")) {
        widget->setFont(textFont(theme().titleSize, QFont::Bold));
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
    case PM_LayoutBottomMargin: return hasRole(widget, "page") ? theme().margin : theme().gap;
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
    case PM_TabBarIconSize: return theme().scaled(20);
    case PM_TabBarTabHSpace: return theme().scaled(hasRole(widget, "tabs") ? 22 : 26);
    case PM_SliderLength:
    case PM_SliderThickness: return theme().scaled(26);
    case PM_MenuButtonIndicator: return theme().scaled(12);
    case PM_DefaultFrameWidth:
        return isTextBox(widget) ? theme().scaled(4)
                                 : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_ScrollBarExtent: return theme().scaled(20);
    case PM_ScrollBarSliderMin: return theme().touchSize;
    case PM_FocusFrameHMargin:
    case PM_FocusFrameVMargin:
        return qobject_cast<const QFocusFrame *>(widget) ? 0 : theme().scaled(2);
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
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
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        const int padding = button->text.isEmpty() ? 0 : theme().scaled(26);
        const int least = isPrimary(widget) ? 2 * touch.width() : 0;
        return QSize(std::max(least, contents.width() + padding), contents.height())
            .expandedTo(touch);
    }
    case CT_SpinBox: return {contents.width() + 2 * touch.width(), touch.height()};
    case CT_TabBarTab:
        return {usual.width(), hasRole(widget, "tabs") ? theme().scaled(52) : touch.height()};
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
    case PE_IndicatorArrowDown:
    case PE_IndicatorArrowUp:
        icon(element == PE_IndicatorArrowUp ? Glyph::Up : Glyph::Down)
            .paint(painter, centredSquare(option->rect, theme().scaled(14)), Qt::AlignCenter,
                   isEnabled(*option) ? QIcon::Normal : QIcon::Disabled);
        break;
    case PE_PanelLineEdit:
        if (hasFrame(*option))
            drawField(*option, *painter);
        break;
    case PE_FrameFocusRect:
        // The ring goes round a whole list, so its current row still needs a mark.
        if (widget && widget->inherits("QAbstractItemView"))
            drawRounded(*painter, inset(option->rect, 1), Qt::NoBrush,
                        QPen(theme().highlightEdge, 2), 0);
        break;
    case PE_FrameTabBarBase:
        if (hasRole(widget, "switcher"))
            drawCapsule(*painter, widget->rect(), theme().control, QPen(theme().rim, 1));
        break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    // A tab bar paints its current tab even if that is hidden.
    if (element == CE_TabBarTab && option->rect.isEmpty())
        return;
    if (element == CE_FocusFrame) {
        const auto *ring = qobject_cast<const QFocusFrame *>(widget);
        const bool isRound = ring && qobject_cast<const QPushButton *>(ring->widget());
        (isRound ? drawCapsule : drawPanel)(*painter, option->rect, Qt::transparent,
                                            QPen(theme().highlightEdge, theme().scaled(3)));
    } else if (element == CE_ShapedFrame && isTextBox(widget)) {
        drawField(*option, *painter);
    } else if (element == CE_PushButtonLabel) {
        // Fusion leaves too little room between an icon and its word.
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton *>(option);
        if (!label.icon.isNull() && !label.text.isEmpty())
            label.text.prepend(' ');
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_PushButtonBevel) {
        drawButton(*option, *painter, widget);
        if (qstyleoption_cast<const QStyleOptionButton *>(option)->features.testFlag(
                QStyleOptionButton::HasMenu)) {
            QStyleOption arrow = *option;
            arrow.rect.setLeft(arrow.rect.right() - theme().scaled(30));
            drawPrimitive(PE_IndicatorArrowDown, &arrow, painter, widget);
        }
    } else if (element == CE_TabBarTabShape) {
        drawTab(*option, *painter, widget);
    } else if (element == CE_TabBarTabLabel) {
        drawTabLabel(*qstyleoption_cast<const QStyleOptionTab *>(option), *painter);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, theme().surface);
    } else if (element == CE_MenuBarItem) {
        const bool isOpen = option->state.testFlag(State_Selected);
        painter->fillRect(option->rect, isOpen ? theme().accentSoft : theme().surface);
        painter->setPen(theme().mutedText);
        painter->drawText(option->rect, Qt::AlignCenter | Qt::TextShowMnemonic,
                          qstyleoption_cast<const QStyleOptionMenuItem *>(option)->text);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, theme().surface);
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 2, 0, 0),
                          theme().outline);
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
    painter.fillRect(option.rect, isOnCard(widget) ? theme().surface : theme().window);
    const int margin = theme().scaled(6);
    const QRect handle = subControlRect(CC_ScrollBar, &option, SC_ScrollBarSlider, widget)
                             .adjusted(margin, margin, -margin, -margin);
    drawRounded(painter, handle,
                option.state.testFlag(State_Sunken) ? theme().accent : theme().outline, Qt::NoPen,
                margin);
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
    drawRounded(painter, track, theme().line, Qt::NoPen, half);
    track.setRight(centre.x());
    drawRounded(painter, track, theme().accent, Qt::NoPen, half);
    const qreal knob = theme().scaled(11);
    drawRounded(painter, squareAround(centre, knob), theme().surface, QPen(theme().accent, half),
                knob);
}

} // namespace gui
