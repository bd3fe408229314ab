#pragma once

#include "gui/common/banner.h"

namespace gui {

/// The large card that a view performs on. A strip along its top holds a caption, or the banner
/// when there is one; whatever is laid out in the stage goes below. Ctrl+Enter takes the banner's
/// first choice.
class Stage : public QWidget
{
    Q_OBJECT

public:
    explicit Stage(QWidget *parent = nullptr);

    /// Returns the stage that the view shows now.
    static Stage &of(const QWidget &view);

    QString caption() const { return m_caption; }
    void setCaption(const QString &caption);

    /// Lines of figures along the bottom. The first is the headline.
    QStringList footer() const { return m_footer; }
    void setFooter(const QStringList &lines);

    Messages &messages() const { return m_banner->messages(); }
    const Banner &banner() const { return *m_banner; }

    /// The size for text on the stage, which grows with it.
    int textSize() const;

signals:
    /// Its size or the theme has changed, and textSize() may have too.
    void rescaled();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void paintCaption(QPainter &painter) const;
    void rescale();
    void describe();
    QRect footerRect() const;
    void reserveStrips();
    int captionHeight() const;
    /// Gives the banner the largest type that fits the strip, and returns the height that it needs.
    int fitBanner();

    QString m_caption;
    QStringList m_footer;
    QRect m_strip;
    Banner *m_banner;
};

} // namespace gui
