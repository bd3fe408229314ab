#include "gui/common/theme.h"

#include "gui/common/icons.h"
#include "gui/common/style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>

namespace gui {
namespace {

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
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::PlaceholderText, colours.outline);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

} // namespace

const Theme &theme()
{
    static const Theme light;
    return light;
}

QFont textFont(qreal pixelSize, QFont::Weight weight)
{
    // The real family: behind an alias such as "Sans Serif", a Chinese font would set the English
    // too.
    static const QString family =
        QFontInfo(QFontDatabase::systemFont(QFontDatabase::GeneralFont)).family();
    return fontOf({family}, pixelSize, weight);
}

QFont codeFont(qreal pixelSize, QFont::Weight weight)
{
    QFont font = fontOf({"DejaVu Sans Mono", "Consolas", "Menlo"}, pixelSize, weight);
    font.setStyleHint(QFont::Monospace);
    return font;
}

void applyTheme()
{
    QApplication::setStyle(new Style);
    QApplication::setPalette(paletteOf(theme()));
    QApplication::setFont(textFont(theme().bodySize));
    QApplication::setWindowIcon(icon(Glyph::Logo));
}

} // namespace gui
