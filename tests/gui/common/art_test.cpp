#include "gobang/play/ladder.h"
#include "gui/common/icons.h"
#include "gui/gobang/opponent_picker.h"

#include <QTest>

using namespace gui;

namespace {

bool isBlank(const QImage &image)
{
    QImage blank(image.size(), image.format());
    blank.fill(Qt::transparent);
    return image == blank;
}

} // namespace

class ArtTest : public QObject
{
    Q_OBJECT

private slots:
    void everyGlyphIsDrawnInTheInkOfTheMoment()
    {
        for (int index = 0; index <= static_cast<int>(Glyph::Lock); ++index)
            QVERIFY2(!isBlank(icon(static_cast<Glyph>(index)).pixmap(24).toImage()),
                     qPrintable(QString::number(index)));
        const QIcon play = icon(Glyph::Play);
        for (const Scheme scheme : {Scheme::Light, Scheme::Dark}) {
            applyTheme(Theme(scheme));
            QCOMPARE(play.pixmap(48).toImage().pixelColor(24, 24), theme().text);
        }
    }

    void everyOpponentHasAFaceOfItsOwn()
    {
        QList<QImage> faces;
        for (int level = play::outsideEngine; level <= engine::maxLevel; ++level) {
            const QImage face = drawing(faceOf(level)).pixmap(44).toImage();
            QVERIFY(!isBlank(face) && !faces.contains(face));
            faces << face;
        }
    }
};

QTEST_MAIN(ArtTest)
#include "art_test.moc"
