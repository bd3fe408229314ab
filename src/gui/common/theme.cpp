#include "gui/common/theme.h"

#include "gui/common/style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QPixmapCache>
#include <QToolTip>

namespace gui {
namespace {

Theme &currentTheme()
{
    static Theme current;
    return current;
}

void darken(Theme &colours)
{
    colours.window = 0x14171D;
    colours.surface = 0x1E232C;
    colours.control = 0x2E3542;
    colours.rim = 0x353D4B;
    colours.line = 0x3E4654;
    colours.outline = 0x8B95A7;
    colours.text = 0xF3F4F7;
    colours.mutedText = 0xCDD2DC;
    colours.disabledText = 0x6F7785;
    colours.accent = 0xB4D3FF;
    colours.accentSoft = 0x1F3454;
    colours.onAccent = 0x0C1930;
    colours.highlight = 0x45360A;
    colours.highlightEdge = 0xF5BC3C;
    colours.danger = 0xFFC2BA;
    colours.dangerSoft = 0x4A1F1D;
    colours.success = 0xA5E8B8;
    colours.successSoft = 0x173824;
    colours.wood = 0xDDB674;
    colours.woodShade = 0xCFA15E;
    colours.woodInk = 0x211305;
    colours.shadow = QColor(0, 0, 0, 70);
    colours.night = 0x0A0F20;
}

/// Black on white, with no pale lines: a washed-out projector loses those first.
void sharpen(Theme &colours)
{
    colours.window = colours.surface = colours.control = Qt::white;
    colours.text = colours.mutedText = colours.outline = colours.woodInk = Qt::black;
    colours.line = colours.rim = 0x3A3A3A;
    colours.night = Qt::black;
    colours.disabledText = 0x767676;
    colours.accent = 0x002580;
    colours.accentSoft = 0xC4DBFF;
    colours.highlight = 0xFFE14D;
    colours.highlightEdge = 0x8A4300;
    colours.danger = 0x7A0000;
    colours.success = 0x003D14;
    colours.wood = colours.woodShade = 0xF2C76E;
    colours.woodDark = 0x3D2200;
    colours.blackStone = 0x0A0A0A;
    colours.whiteStone = Qt::white;
    colours.marker = 0xC40000;
}

QFont fontOf(QStringList families, qreal pixelSize, QFont::Weight weight)
{
    // Left to itself, font matching may pick the Japanese forms of Chinese characters.
    families << "Noto Sans CJK SC"
             << "Microsoft YaHei"
             << "PingFang SC"
             << "WenQuanYi Micro Hei";
    QFont font;
    font.setFamilies(families);
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QPalette paletteOf(const Theme &colours)
{
    QPalette palette(colours.surface, colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::ToolTipBase, colours.highlight);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::PlaceholderText, colours.outline);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

} // namespace

Theme::Theme(Scheme scheme, qreal factor) : scale(factor)
{
    if (scheme == Scheme::Dark)
        darken(*this);
    else if (scheme == Scheme::HighContrast)
        sharpen(*this);
}

const Theme &theme()
{
    return currentTheme();
}

const Theme &lightTheme()
{
    static const Theme light;
    return light;
}

QFont textFont(qreal pixelSize, QFont::Weight weight)
{
    // The system's real family is named, or behind an alias a Chinese font would set the English
    // too.
    static const QString family =
        QFontDatabase::hasFamily("Inter")
            ? "Inter"
            : QFontInfo(QFontDatabase::systemFont(QFontDatabase::GeneralFont)).family();
    return fontOf({family}, pixelSize, weight);
}

QFont codeFont(qreal pixelSize, QFont::Weight weight)
{
    QFont font = fontOf({"JetBrains Mono", "Consolas", "Menlo"}, pixelSize, weight);
    // Shaping would join == and != into signs that a student cannot type.
    font.setStyleHint(QFont::Monospace, QFont::PreferNoShaping);
    return font;
}

void applyTheme(const Theme &chosen)
{
    static QPointer<Style> style;
    if (style && chosen == theme())
        return;
    currentTheme() = chosen;
    QPixmapCache::clear();
    // Setting a new style makes Qt polish and measure every widget again. It comes
    // first, since it brings back the system's own fonts and colours for menus and lists.
    style = new Style;
    QApplication::setStyle(style);
    QApplication::setPalette(paletteOf(chosen));
    QToolTip::setPalette(paletteOf(chosen));
    QApplication::setFont(textFont(chosen.bodySize));
}

} // namespace gui
