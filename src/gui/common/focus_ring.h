#pragma once

#include <QFocusFrame>
#include <QPointer>

namespace gui {

/// Puts the same ring on whatever has the focus, from the first Tab key until the next click.
class FocusRing : public QObject
{
public:
    FocusRing();
    ~FocusRing() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void follow();

    /// It moves into the focused widget's window, and may be deleted with that.
    QPointer<QFocusFrame> m_frame;
    bool m_isWanted = false;
};

} // namespace gui
