#pragma once

#include "gui/common/banner.h"

namespace gui {

/// What a view performs on. It has a caption, lines of detail, and a banner for the view's
/// messages; a subclass says where they go. Ctrl+Enter takes the banner's first choice.
class Stage : public QWidget
{
    Q_OBJECT

public:
    /// Returns the stage that the view shows now.
    static Stage &of(const QWidget &view);

    QString caption() const { return m_caption; }
    void setCaption(const QString &caption);
    /// On a lesson's page the caption is smaller than the page's own words, or is left out with
    /// the details.
    void putOnPage(bool showsCaption);
    bool showsCaption() const { return m_showsCaption; }
    QStringList details() const { return m_details; }
    void setDetails(const QStringList &lines);

    Messages &messages() const { return m_banner->messages(); }
    Banner &banner() const { return *m_banner; }

    /// The size for text on the stage, which grows with it.
    virtual int textSize() const = 0;

signals:
    /// Its size or the theme has changed, and textSize() may have too.
    void rescaled();

protected:
    Stage(QWidget *parent, Banner::Shape shape);

    /// Is called when the size or the theme has changed.
    virtual void arrange() = 0;
    /// Is called when the caption, the details or the banner has changed.
    virtual void showWords() = 0;

    bool eventFilter(QObject *watched, QEvent *event) override;
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void rescale();
    bool isOnPage() const { return m_isOnPage; }

private:
    void describe();

    QString m_caption;
    QStringList m_details;
    Banner *m_banner;
    bool m_isOnPage = false;
    bool m_showsCaption = true;
};

} // namespace gui
