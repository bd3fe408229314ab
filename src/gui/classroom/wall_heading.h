#pragma once

#include <QWidget>

namespace gui {

/// A title over a quieter line. Both grow with the window, and shrink rather than widen it.
class WallHeading : public QWidget
{
    Q_OBJECT

public:
    explicit WallHeading(QWidget *parent = nullptr);

    void setWords(const QString &title, const QString &note);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *) override { updateGeometry(); }

private:
    qreal titleSize() const;
    bool isLong() const;
};

} // namespace gui
