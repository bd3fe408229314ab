#pragma once

#include <QWidget>

namespace gui {

/// A dash for each page, filled up to the present one.
class PageProgress : public QWidget
{
    Q_OBJECT

public:
    explicit PageProgress(QWidget *parent = nullptr);

    void setPlace(int index, int count);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_index = 0;
    int m_count = 1;
};

} // namespace gui
