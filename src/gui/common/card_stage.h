#pragma once

#include "gui/common/stage.h"

namespace gui {

/// A stage that is one large card. A strip along its top holds the caption, or the banner when
/// there is one. The details go along the bottom, and whatever is laid out in it goes between.
class CardStage : public Stage
{
    Q_OBJECT

public:
    explicit CardStage(QWidget *parent = nullptr);

    int textSize() const override;
    /// While that child is shown, it has the right of the card from edge to edge.
    void setAside(QWidget *aside);

protected:
    void arrange() override;
    void showWords() override { arrange(); }
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QStringList shownDetails() const { return showsCaption() ? details() : QStringList(); }
    QRect captionRect() const;
    int captionHeight() const;
    void paintCaption(QPainter &painter) const;
    /// Gives the banner the largest type that fits the strip, and returns the height that it needs.
    int fitBanner();

    QWidget *m_aside = nullptr;
    QRect m_strip;
    QRect m_footer;
};

} // namespace gui
