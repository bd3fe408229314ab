#pragma once

#include <QColor>
#include <QFont>

#include <array>

namespace gui {

enum class Scheme : std::uint8_t { Light, Dark, HighContrast };

/// The colours, spacing and type scale of the widgets and of all custom painting. Every text
/// colour has a contrast of 7:1 or more on the backgrounds that it is used on.
struct Theme
{
    /// Names a colour, for whatever has to follow a change of scheme.
    using Ink = QColor Theme::*;

    /// `factor` multiplies every length.
    explicit Theme(Scheme scheme = Scheme::Light, qreal factor = 1);

    bool operator==(const Theme &) const = default;

    int scaled(qreal length) const { return qRound(length * scale); }
    QColor seriesColour(int index) const { return series[index % series.size()]; }

    QColor window{0xF6F1E8};
    QColor surface{0xFFFDF9};
    QColor control{0xEBE4D5};
    /// The rim of cards and buttons, in the schemes where their fill alone does not set them off.
    QColor rim{Qt::transparent};
    QColor line{0xDDD5C5};
    QColor outline{0x8A8373};
    QColor text{0x1E2430};
    QColor mutedText{0x42485A};
    QColor disabledText{0x9A9A98};

    QColor accent{0x17478F};
    QColor accentSoft{0xE1EBFA};
    QColor onAccent{0xFFFFFF};
    QColor highlight{0xFFE9A8};
    QColor highlightEdge{0xB87800};
    QColor gold{0xF2B233};
    QColor danger{0x8A1813};
    QColor dangerSoft{0xFDE9E6};
    QColor success{0x14532D};
    QColor successSoft{0xDFF3E3};

    QColor wood{0xF0CB8C};
    QColor woodShade{0xDFAD62};
    QColor woodDark{0x8A5A2B};
    QColor woodInk{0x33200C};
    QColor blackStone{0x15171C};
    QColor whiteStone{0xFAF8F2};
    QColor marker{0xD92B1E};
    QColor shadow{60, 40, 10, 46};
    /// Outer space, and what is written on it.
    QColor night{0x121A33};
    QColor onNight{0xFFFFFF};

    /// Fills for things that differ only in number. They differ in lightness as well as in hue, so
    /// that colour-blind pupils can tell them apart too.
    std::array<QColor, 10> series{
        QColor(0xFF9B95), QColor(0xFFB67A), QColor(0xFAE179), QColor(0xBCE696), QColor(0x89DAAE),
        QColor(0x85E5E5), QColor(0x67C1FF), QColor(0xBFB4E1), QColor(0xFD93FC), QColor(0xECB5CB)};
    QColor onSeries{0x0B0D12};

    qreal scale;
    int gap = scaled(8);
    /// The space around a view.
    int margin = gap;
    int radius = scaled(10);
    int cardRadius = scaled(16);
    int touchSize = scaled(44);
    int panelWidth = scaled(248);

    int smallSize = scaled(14);
    int bodySize = scaled(15);
    int headingSize = scaled(19);
    int titleSize = scaled(26);

    bool isPresenting = false;
    /// Multiplies the size that a stage chooses for its text.
    qreal stageZoom = 1;
    /// No caption, code or table on a stage is set smaller.
    int leastStageSize = 12;

    /// Whether things go straight to their place, instead of flying there.
    bool reducesMotion = false;
};

const Theme &theme();

/// Returns the theme for paper and for the wooden board, which are light in every scheme.
const Theme &lightTheme();

QFont textFont(qreal pixelSize, QFont::Weight weight = QFont::Normal);
QFont codeFont(qreal pixelSize, QFont::Weight weight = QFont::Normal);

/// Gives the application its style, palette and font. If that changes anything, every widget
/// gets a StyleChange event.
void applyTheme(const Theme &chosen = lightTheme());

} // namespace gui
