#pragma once

#include "gobang/rules/board.h"

#include <QWidget>

#include <optional>

namespace gui {

/// Says in large type whose turn it is, or whatever else the game is waiting for.
class StatusCard : public QWidget
{
    Q_OBJECT

public:
    explicit StatusCard(QWidget *parent);

    void setWords(const QString &headline, const QString &detail);
    /// A lit card asks the people at this computer to act.
    void setTurn(std::optional<gobang::Colour> stone, bool isLit);
    void setTextSize(int size);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QRect textArea(int width) const;
    QFont headlineFont(int width) const;

    QString m_headline;
    QString m_detail;
    std::optional<gobang::Colour> m_stone;
    bool m_isLit = false;
    int m_textSize = 1;
};

} // namespace gui
