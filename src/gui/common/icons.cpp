#include "gui/common/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace gui {
namespace {

const char *fileOf(Glyph glyph)
{
    switch (glyph) {
    case Glyph::Hanoi: return "hanoi";
    case Glyph::Kaprekar: return "kaprekar";
    case Glyph::Gobang: return "gobang";
    case Glyph::Play: return "play";
    case Glyph::Pause: return "pause";
    case Glyph::Back: return "back";
    case Glyph::Forward: return "forward";
    case Glyph::ToStart: return "to-start";
    case Glyph::ToEnd: return "to-end";
    case Glyph::Undo: return "undo";
    case Glyph::Redo: return "redo";
    case Glyph::Restart: return "restart";
    case Glyph::Plus: return "plus";
    case Glyph::Minus: return "minus";
    case Glyph::Up: return "up";
    case Glyph::Down: return "down";
    case Glyph::Tick: return "tick";
    case Glyph::Close: return "close";
    case Glyph::Hint: return "hint";
    case Glyph::Dice: return "dice";
    case Glyph::QrCode: return "qr-code";
    case Glyph::Keypad: return "keypad";
    case Glyph::Erase: return "erase";
    case Glyph::Bell: return "bell";
    case Glyph::Info: return "info";
    case Glyph::Warning: return "warning";
    case Glyph::Present: return "present";
    case Glyph::Lessons: return "lessons";
    case Glyph::Class: return "class";
    case Glyph::Menu: return "menu";
    case Glyph::Options: return "options";
    case Glyph::Blank: return "blank";
    case Glyph::SoundOn: return "sound-on";
    case Glyph::SoundOff: return "sound-off";
    case Glyph::Trash: return "trash";
    case Glyph::Pen: return "pen";
    case Glyph::Wipe: return "wipe";
    case Glyph::Timer: return "timer";
    case Glyph::Pages: return "pages";
    case Glyph::Picture: return "picture";
    case Glyph::Person: return "person";
    case Glyph::Triangle: return "triangle";
    case Glyph::Square: return "square";
    case Glyph::Circle: return "circle";
    case Glyph::Lock: break;
    }
    return "lock";
}

/// Qt's own engine for SVG is a plugin, and cannot tint.
class SvgEngine : public QIconEngine
{
public:
    SvgEngine(QString name, Theme::Ink ink) : m_name(std::move(name)), m_ink(ink) {}

    QIconEngine *clone() const override { return new SvgEngine(m_name, m_ink); }

    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override
    {
        return {{16, 16}, {32, 32}, {64, 64}, {128, 128}};
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const bool isDisabled = mode == QIcon::Disabled;
        const QColor tint = m_ink ? theme().*(isDisabled ? &Theme::disabledText : m_ink) : QColor();
        const QString key = m_name
                            + QString::asprintf(" %d %d %x %d", size.width(), size.height(),
                                                tint.rgba(), isDisabled);
        QPixmap picture;
        if (size.isEmpty() || QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer renderer(":/" + m_name + ".svg");
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(&painter);
        if (m_ink || isDisabled) {
            painter.setCompositionMode(m_ink ? QPainter::CompositionMode_SourceIn
                                             : QPainter::CompositionMode_DestinationIn);
            painter.fillRect(picture.rect(), m_ink ? tint : QColor(0, 0, 0, 90));
        }
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_name;
    Theme::Ink m_ink; ///< It is null for a drawing in its own colours.
};

} // namespace

QIcon icon(Glyph glyph, Theme::Ink ink)
{
    return QIcon(new SvgEngine(QString("art/icons/") + fileOf(glyph), ink));
}

QIcon drawing(const QString &name)
{
    return QIcon(new SvgEngine(name, nullptr));
}

} // namespace gui
