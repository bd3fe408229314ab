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
    /// Gold calls the user to act. Where the user plays both sides or neither, the card takes the
    /// colour of the stone.
    enum class Emphasis : std::uint8_t { None, Gold, Stone };

    explicit StatusCard(QWidget *parent);

    void setWords(const QString &headline, const QString &detail);
    void setTurn(std::optional<gobang::Colour> stone, Emphasis emphasis);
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
    Emphasis m_emphasis = Emphasis::None;
    int m_textSize = 1;
};

} // namespace gui
