#pragma once

#include <QColor>
#include <QFont>

#include <array>

namespace gui {

/// The colours, spacing and type scale of the widgets and of all custom painting. Every text
/// colour has a contrast of 7:1 or more on the backgrounds that it is used on.
struct Theme
{
    QColor window{0xF3EFE7};
    QColor surface{0xFFFEFB};
    QColor line{0xD5CEC0};
    QColor outline{0x8A8373};
    QColor text{0x1E2430};
    QColor mutedText{0x464C59};
    QColor disabledText{0x9A9A98};

    QColor accent{0x17478F};
    QColor accentSoft{0xE1EBFA};
    QColor onAccent{0xFFFFFF};
    QColor highlight{0xFFE9A8};
    QColor highlightEdge{0xC98A00};
    QColor danger{0x911B16};
    QColor dangerSoft{0xFDE9E6};
    QColor success{0x14532D};
    QColor successSoft{0xDFF3E3};

    QColor wood{0xEDC688};
    QColor woodShade{0xDDAE68};
    QColor woodDark{0x8A5A2B};
    QColor woodInk{0x33200C};
    QColor blackStone{0x15171C};
    QColor whiteStone{0xFAF8F2};
    QColor marker{0xD92B1E};
    QColor shadow{0, 0, 0, 46};

    /// Fills for things that differ only in number, light enough to carry `text`.
    std::array<QColor, 10> series{
        QColor(0xFFA69B), QColor(0xFFC285), QColor(0xFBE07A), QColor(0xBFE38A), QColor(0x86DBB4),
        QColor(0x84D8E3), QColor(0x9CC4FA), QColor(0xBFB3F7), QColor(0xE7B0F0), QColor(0xF9B3CF)};

    int gap = 8;
    int radius = 9;
    int touchSize = 44;

    int smallSize = 14;
    int bodySize = 15;
    int headingSize = 19;

    QColor seriesColour(int index) const { return series[index % series.size()]; }
};

const Theme &theme();

QFont textFont(qreal pixelSize, QFont::Weight weight = QFont::Normal);
QFont codeFont(qreal pixelSize, QFont::Weight weight = QFont::Normal);

/// Gives the application its style, palette and font.
void applyTheme();

} // namespace gui
