#pragma once

#include "gui/common/focus_ring.h"

#include <QProxyStyle>

class QStyleOptionSlider;
class QStyleOptionSpinBox;

namespace gui {

/// Fusion in the theme's colours: flat, rounded, and large enough for a finger.
///
/// Forms choose variants through a dynamic property `role`: "primary" or "quiet" on a
/// button, "title", "heading", "note" or "problem" on a label, and "tabs" or "switcher" on a tab
/// bar that chooses a tab or a view. A "page" has the theme's margin inside its edge.
class Style : public QProxyStyle
{
public:
    Style();

    using QProxyStyle::polish;
    void polish(QWidget *widget) override;

    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption *option,
                         const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override;

private:
    void drawSpinBox(const QStyleOptionSpinBox &option, QPainter &painter) const;
    void drawScrollBar(const QStyleOptionSlider &option, QPainter &painter,
                       const QWidget *widget) const;
    void drawSlider(const QStyleOptionSlider &option, QPainter &painter,
                    const QWidget *widget) const;

    FocusRing m_focusRing;
};

} // namespace gui
