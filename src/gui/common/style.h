#pragma once

#include <QPointer>
#include <QProxyStyle>

class QFocusFrame;
class QStyleOptionSlider;
class QStyleOptionSpinBox;

namespace gui {

/// Fusion in the theme's colours: flat, rounded, and large enough for a finger.
///
/// Forms choose variants through a dynamic property `role`: "primary" on a button, "heading",
/// "note" or "problem" on a label, and "tabs" or "switcher" on a tab bar that chooses a tab or a
/// view. Whatever has the focus gets the same ring, from the first Tab key until the next click.
class Style : public QProxyStyle
{
public:
    Style();
    ~Style() override;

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

protected:
    bool event(QEvent *event) override;

private:
    void ringFocus(Qt::FocusReason reason);
    void drawSpinBox(const QStyleOptionSpinBox &option, QPainter &painter) const;
    void drawScrollBar(const QStyleOptionSlider &option, QPainter &painter,
                       const QWidget *widget) const;
    void drawSlider(const QStyleOptionSlider &option, QPainter &painter,
                    const QWidget *widget) const;

    QPointer<QFocusFrame> m_ring;
    bool m_followsKeys = false;
};

} // namespace gui
