#include "gui/common/theme.h"

#include <QTest>
#include <QVector3D>

#include <cmath>

using namespace gui;

namespace {

using Matrix = std::array<QVector3D, 3>;

/// Usual sight; then protanopia, deuteranopia and tritanopia as Machado, Oliveira and Fernandes
/// (2009) model them.
constexpr std::array<Matrix, 4> sights{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}},
    {{{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}},
    {{{1.256F, -0.077F, -0.179F}, {-0.078F, 0.931F, 0.148F}, {0.005F, 0.691F, 0.304F}}},
}};

/// From linear sRGB to XYZ, with white at 1.
constexpr Matrix toXyz{
    {{0.4339F, 0.3762F, 0.1899F}, {0.2126F, 0.7152F, 0.0722F}, {0.0177F, 0.1095F, 0.8728F}}};

QVector3D transformed(const Matrix &matrix, QVector3D colour)
{
    QVector3D result;
    for (int row = 0; row < 3; ++row)
        result[row] = std::clamp(QVector3D::dotProduct(matrix[row], colour), 0.0F, 1.0F);
    return result;
}

QVector3D linear(const QColor &colour)
{
    const auto part = [](float value) {
        return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    };
    return {part(colour.redF()), part(colour.greenF()), part(colour.blueF())};
}

double contrast(const QColor &one, const QColor &other)
{
    const double ratio = (transformed(toXyz, linear(one)).y() + 0.05)
                         / (transformed(toXyz, linear(other)).y() + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// In CIELAB, where about 2 is just noticeable, for whichever sight sees the least.
float difference(const QColor &one, const QColor &other)
{
    const auto lab = [](const Matrix &sight, const QColor &colour) {
        const QVector3D xyz = transformed(toXyz, transformed(sight, linear(colour)));
        const float y = std::cbrt(xyz.y());
        return QVector3D(116 * y, 500 * (std::cbrt(xyz.x()) - y), 200 * (y - std::cbrt(xyz.z())));
    };
    float least = 1000;
    for (const Matrix &sight : sights)
        least = std::min(least, lab(sight, one).distanceToPoint(lab(sight, other)));
    return least;
}

} // namespace

class ThemeTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Scheme>("scheme");
        QTest::newRow("light") << Scheme::Light;
        QTest::newRow("dark") << Scheme::Dark;
        QTest::newRow("high contrast") << Scheme::HighContrast;
    }

    void textHasItsContrast()
    {
        QFETCH_GLOBAL(Scheme, scheme);
        const Theme colours(scheme);
        for (const QColor &ground :
             {colours.window, colours.surface, colours.control, colours.accentSoft,
              colours.highlight, colours.successSoft, colours.dangerSoft}) {
            for (const QColor &ink :
                 {colours.text, colours.mutedText, colours.accent, colours.danger})
                QVERIFY2(contrast(ink, ground) >= 7,
                         qPrintable(ink.name() + " on " + ground.name()));
        }
        for (const QColor &fill : colours.series)
            QVERIFY2(contrast(colours.onSeries, fill) >= 7, qPrintable(fill.name()));
        QVERIFY(contrast(colours.onNight, colours.night) >= 7);
        QVERIFY(contrast(colours.woodInk, colours.gold) >= 7);
        QVERIFY(contrast(colours.onAccent, colours.accent) >= 7);
        QVERIFY(contrast(colours.woodInk, colours.woodShade) >= 7);
        QVERIFY(contrast(colours.highlightEdge, colours.window) >= 3);
    }

    void colourBlindPupilsCanTellColoursApart()
    {
        QFETCH_GLOBAL(Scheme, scheme);
        const Theme colours(scheme);
        for (std::size_t one = 0; one < colours.series.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other)
                QVERIFY2(difference(colours.series[one], colours.series[other]) >= 10,
                         qPrintable(colours.series[one].name() + " and "
                                    + colours.series[other].name()));
        }
        QVERIFY(difference(colours.highlight, colours.accentSoft) >= 10);
        QVERIFY(difference(colours.marker, colours.woodShade) >= 10);
    }
};

QTEST_APPLESS_MAIN(ThemeTest)
#include "theme_test.moc"
