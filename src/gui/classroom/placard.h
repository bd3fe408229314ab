#pragma once

#include <QWidget>

namespace gui {

/// A drawing and a few lines, as large as fit: for a wall with no cards, or work that is words.
class Placard : public QWidget
{
    Q_OBJECT

public:
    struct Content
    {
        QString picture{};
        QString title{};
        QStringList lines{};

        bool operator==(const Content &) const = default;
    };

    using QWidget::QWidget;

    void setContent(const Content &content);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Content m_content;
};

} // namespace gui
