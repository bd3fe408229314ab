#include "gobang/rules/named_opening.h"
#include "helpers/games.h"

#include <QMap>
#include <QTest>

using namespace gobang;
using namespace helpers;

namespace {

QString codeOf(const QString &moves)
{
    const std::optional<NamedOpening> opening = openingOf(gameOf(moves));
    return opening ? QString::fromStdString(opening->code()) : "none";
}

} // namespace

class NamedOpeningTest : public QObject
{
    Q_OBJECT

private slots:
    void anOpeningIsNamedUnderEverySymmetry()
    {
        QCOMPARE(codeOf("h8 i9 i7"), "I7");
        QCOMPARE(codeOf("h8 g7 g9 a1"), "I7");
        QCOMPARE(codeOf("h8 g8 g7"), "D4");
        QCOMPARE(codeOf("h8 h7 j10"), "D13");
    }

    void everyStartInTheCentralSquaresHasOneOf26Names()
    {
        QMap<QString, int> counts;
        const auto pointAt = [](int index, int side) {
            return textOf(Point{7 - side / 2 + index % side, 7 - side / 2 + index / side});
        };
        for (int second = 0; second < 9; ++second) {
            for (int third = 0; third < 25; ++third) {
                QStringList moves{"h8", pointAt(second, 3), pointAt(third, 5)};
                if (moves.removeDuplicates() == 0)
                    ++counts[codeOf(moves.join(' '))];
            }
        }
        QCOMPARE(counts.size(), 26);
        QVERIFY(!counts.contains("none"));
        // Three of each kind lie on their own axis of symmetry.
        QCOMPARE(counts.keys(4), (QStringList{"D1", "D11", "D8", "I1", "I11", "I13"}));
    }

    void eachOpeningsGameHasItsName()
    {
        for (int index = 0; index < NamedOpening::count; ++index)
            QCOMPARE(openingOf(NamedOpening::at(index).game())->index(), index);
        QCOMPARE(movesOf(NamedOpening::at(19).game()), "h8 i9 i7");
    }

    void otherStartsHaveNoName()
    {
        for (const char *moves : {"h8 i9", "h9 h8 h7", "h8 h10 h9", "h8 i9 k8"})
            QCOMPARE(codeOf(moves), "none");
    }
};

QTEST_GUILESS_MAIN(NamedOpeningTest)
#include "named_opening_test.moc"
