#include "kaprekar/census.h"
#include "kaprekar/routine.h"

#include <QTest>

#include <map>

using namespace kaprekar;

namespace {

QString describe(const Census &census)
{
    std::string text;
    for (const Share &share : census.histogram)
        text += toDecimal(share.count) + ' ';
    for (const Attractor &attractor : census.attractors) {
        for (const Number &member : attractor.cycle)
            text += '/' + member.toText();
        text += '=' + toDecimal(attractor.basin.count);
    }
    return QString::fromStdString(text);
}

Census bruteForce(const Question &question)
{
    Census census;
    std::map<Number, Attractor> attractors;
    for (Count value = 0; value < power(question.base, question.width); ++value) {
        const Number number = Number::fromValue(value, question.width, question.base);
        if (question.population == Population::Distinct && !number.isDistinct())
            continue;
        const Trace way = trace(number);
        census.histogram.resize(std::max(census.histogram.size(), way.path.size()));
        ++census.histogram[way.steps.size()].count;
        attractors[way.cycle.front()].cycle = way.cycle;
        ++attractors[way.cycle.front()].basin.count;
    }
    for (const auto &entry : attractors)
        census.attractors.push_back(entry.second);
    return census;
}

std::vector<Question> smallQuestions()
{
    std::vector<Question> questions;
    for (int base = minBase; base <= maxBase; ++base) {
        for (int width = minWidth; power(base, width) <= 20'000; ++width) {
            questions.push_back({width, base, Population::All});
            questions.push_back({width, base, Population::Distinct});
        }
    }
    return questions;
}

} // namespace

class CensusTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithBruteForce()
    {
        for (const Question &question : smallQuestions())
            QCOMPARE(describe(*takeCensus(question)), describe(bruteForce(question)));
    }

    void examplesBelongToTheirShares()
    {
        for (const Question &question : smallQuestions()) {
            const Census census = *takeCensus(question);
            for (std::size_t steps = 0; steps < census.histogram.size(); ++steps) {
                const Share &share = census.histogram[steps];
                if (share.count == 0)
                    continue;
                QCOMPARE(trace(*share.example).steps.size(), steps);
                QVERIFY(question.population == Population::All || share.example->isDistinct());
            }
            for (const Attractor &attractor : census.attractors)
                QCOMPARE(trace(*attractor.basin.example).cycle, attractor.cycle);
        }
    }

    void numbersWithDistinctDigits()
    {
        QCOMPARE(describe(*takeCensus({3, 10, Population::Distinct})),
                 "1 111 110 198 150 78 /495=648");
    }

    void basinsAddUpToEveryNumber()
    {
        for (const Question question : {Question{30, 10}, {29, 10}, {30, 2}, {16, 16}, {17, 13}}) {
            const Census census = *takeCensus(question);
            Count basins = 0;
            for (const Attractor &attractor : census.attractors)
                basins += attractor.basin.count;
            QCOMPARE(toDecimal(basins), toDecimal(power(question.base, question.width)));
            QCOMPARE(toDecimal(census.total()), toDecimal(basins));
        }
    }

    void threadsChangeNothing()
    {
        QCOMPARE(describe(*takeCensus({22, 10}, {.threads = 5})),
                 describe(*takeCensus({22, 10}, {.threads = 1})));
    }

    void stopsWhenAsked()
    {
        std::stop_source source;
        int reports = 0;
        const auto stopAtOnce = [&](int) {
            ++reports;
            source.request_stop();
        };
        QVERIFY(!takeCensus({30, 10}, {1, source.get_token(), stopAtOnce}));
        QCOMPARE(reports, 1);
    }

    void theLimitIsOnClasses()
    {
        QCOMPARE(classCount({30, 10}), 1'307'504U);
        QCOMPARE(maxCensusWidth(10), 30);
        QCOMPARE(maxCensusWidth(16), 23);
    }
};

QTEST_APPLESS_MAIN(CensusTest)
#include "census_test.moc"
