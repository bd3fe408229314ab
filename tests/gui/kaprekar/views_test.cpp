#include "gui/common/bar_chart.h"
#include "gui/common/code_view.h"
#include "gui/kaprekar/census_model.h"
#include "gui/kaprekar/flow_view.h"
#include "gui/kaprekar/subtraction_view.h"
#include "helpers/gui.h"
#include "helpers/reference_data.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

using namespace gui;
using namespace helpers;

class KaprekarViewsTest : public GuiTest
{
    Q_OBJECT

private:
    enum ViewIndex { Trace, Why, Census };

    void press(const QString &name) const { click(*m_window, name); }
    QLineEdit &field() const { return shown<QLineEdit>(*m_window, "number"); }
    QString label(const QString &name) const { return shown<QLabel>(*m_window, name).text(); }
    void set(const QString &name, int value) const
    {
        enter(shown<QSpinBox>(*m_window, name), QString::number(value));
    }

    QString column(int index, const QString &name = "table") const
    {
        const QAbstractItemModel &model = *shown<QTableView>(*m_window, name).model();
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row)
            cells << model.index(row, index).data().toString();
        return cells.join(' ');
    }

    QByteArray saved(const QString &name) const
    {
        press("save");
        m_window->answerFileDialog(path(name));
        return contentOf(path(name));
    }

    std::optional<Window> m_window;

private slots:
    void init()
    {
        startAfresh();
        m_window.emplace(path());
        m_window->open(TabId::Kaprekar, Trace);
    }

    void cleanup() { m_window.reset(); }

    void typedNumbersAreWorkedOut()
    {
        QCOMPARE(column(3), "297 693 594 495");
        type(field(), "3524");
        QCOMPARE(column(3), "3087 8352 6174");
        type(field(), " ３５２ ");
        QCOMPARE(column(1), "532 972 963 954");
        QCOMPARE(column(2), "235 279 369 459");
        type(field(), "211");
        QVERIFY(column(3).startsWith("099 891"));
        QVERIFY(label("examNote").contains("exam"));
        type(field(), "777");
        QVERIFY(m_window->caption().startsWith("All digits are equal"));
        type(field(), "52");
        QVERIFY(m_window->caption().contains("cycle of 5"));
    }

    void anythingElseGetsAMessage()
    {
        type(field(), "35x");
        QCOMPARE(label("problem"), "“x” is not a digit. Use 0 to 9.");
        type(field(), "7");
        QCOMPARE(label("problem"), "Type at least 2 digits.");
        type(field(), QString(31, '1'));
        QCOMPARE(label("problem"), "Type at most 30 digits.");
    }

    void resultsCanWaitForTheClass()
    {
        press("hideResults");
        QCOMPARE(column(3), "");
        press("forward");
        press("forward");
        QCOMPARE(column(3), "?");
        press("forward");
        QCOMPARE(column(3), "297");
        press("back");
        QCOMPARE(column(3), "?");
    }

    void keypadBaseAndLeadingZeros()
    {
        press("showKeypad");
        press("more");
        press("dropZeros");
        type(field(), "21");
        clickText(*m_window, "1");
        clickText(*m_window, "1");
        QCOMPARE(column(3), "0999 000");
        QVERIFY(label("zerosNote").startsWith("Besides the 9 with equal digits, 68 "));
        set("base", 16);
        type(field(), "a0");
        clickText(*m_window, "F");
        QVERIFY(column(3).startsWith("EF1"));
    }

    void aTableKeepsItsZerosAndItsChinese()
    {
        type(field(), "211");
        applyLanguage(support::Language::Chinese);
        QVERIFY(saved("t.csv").startsWith("\xEF\xBB\xBF"
                                          R"("步","最大数","最小数","差")"
                                          "\r\n"
                                          R"(1,211,112,"=""099""")"
                                          "\r\n"));
    }

    void onlyShortDecimalValuesAreWrittenPlainly()
    {
        type(field(), "10000000002");
        QVERIFY(saved("eleven.csv").contains(R"(1,21000000000,"=""00000000012""",20999999988)"));
        type(field(), "100000000002");
        QVERIFY(saved("twelve.csv").contains(R"(1,"=""210000000000""",)"));
        click(*m_window, "more");
        set("base", 8);
        type(field(), "521");
        QVERIFY(saved("octal.csv").contains(R"(1,"=""521""","=""125""","=""374""")"));
    }

    void whyUsesTheClasssNumber()
    {
        type(field(), "901");
        m_window->open(TabId::Kaprekar, Why);
        press("threeDigitFlow");
        QVERIFY(m_window->details().contains("only 594 can"));
        QCOMPARE(m_window->stage().details().first(), "901 → 891 → 792 → 693 → 594 → 495");
        press("fourDigitFlow");
        type(field(), "352");
        QCOMPARE(label("problem"), "Type a number with 4 digits.");
        QVERIFY(!QImage::fromData(saved("flow.png")).isNull());
    }

    void aMissingSwapShowsItsDamage()
    {
        m_window->open(TabId::Kaprekar, Why);
        press("programTopic");
        for (int step = 0; step < 3; ++step)
            press("forward");
        QCOMPARE(shown<CodeView>(*m_window).runningText(), "sort(d, d + 3);");
        QCOMPARE(m_window->details(), "n: 352\n");
        const auto verdict = [this] {
            while (shown<QPushButton>(*m_window, "forward").isEnabled())
                press("forward");
            return m_window->stage().details().first();
        };
        QCOMPARE(verdict(), "It prints 4, which is right.");
        shown<QComboBox>(*m_window, "version").setCurrentIndex(3);
        QVERIFY(label("bugNote").startsWith("444 of the exam’s 648"));
        press("negative");
        QVERIFY(verdict().startsWith("n turns negative"));
        press("endless");
        QVERIFY(verdict().endsWith("the loop never ends."));
    }

    void theCensusCountsSortsAndTraces()
    {
        m_window->open(TabId::Kaprekar, Census);
        QTRY_COMPARE(column(0, "attractors"), "10 990");
        press("distinct");
        QTRY_VERIFY(m_window->caption().startsWith("The 648 numbers"));
        auto &chart = shown<BarChart>(*m_window);
        QCOMPARE(chart.bars().at(3).valueText, "198");
        QVERIFY(!QImage::fromData(saved("chart.png")).isNull());

        QHeaderView &header = *shown<QTableView>(*m_window, "numbers").horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionPosition(1) + 20, 10});
        QVERIFY(column(0, "numbers").startsWith("495 "));
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.columnRect(5).center().toPoint());
        QCOMPARE(column(0), "1 2 3 4 5");
    }

    void aLargeCensusCanBeCancelledOrRefused()
    {
        m_window->open(TabId::Kaprekar, Census);
        const auto *progress = m_window->findChild<QProgressBar *>("progress");
        set("width", 30);
        press("cancel");
        // The same count, begun later, shows that the first has had the time to report.
        CensusModel later;
        later.ask({30});
        QTRY_VERIFY_WITH_TIMEOUT(later.result(), 60'000);
        QCOMPARE(progress->value(), 0);
        QCOMPARE(m_window->banner(), "The count was cancelled.");
        QCOMPARE(column(0, "attractors"), "");
        clickText(*m_window, "Count again");
        QTRY_VERIFY_WITH_TIMEOUT(m_window->caption().startsWith("All 10³⁰ numbers"), 60'000);
        shown<QComboBox>(*m_window, "exported").setCurrentIndex(1);
        QVERIFY(
            QString(saved("steps.csv")).contains(QRegularExpression(R"(\n5,"=""\d{28,29}"""\r)")));
        set("base", 16);
        QVERIFY(m_window->banner().endsWith("the limit is 10,000,000."));
    }

    void eachColumnShowsItsWorking()
    {
        // 2100 − 0012 borrows through a zero.
        type(field(), "1200");
        for (int step = 0; step < 4; ++step)
            m_window->press(Qt::Key_PageDown);
        QStringList workings;
        for (int index = 0; index < 4; ++index)
            workings << shown<SubtractionView>(*m_window).workingOf(index);
        QCOMPARE(workings.join(' '), "2−0 0−0 9−1 10−2");
    }

    void aTapOnTheFlowSaysHowManyNumbersComeThatWay()
    {
        m_window->open(TabId::Kaprekar, Why);
        press("threeDigitFlow");
        auto &flow = shown<FlowView>(*m_window);
        const auto node = std::ranges::find(flow.nodes(), kaprekar::Number::fromValue(198, 3),
                                            &kaprekar::FlowNode::number);
        QTest::mouseClick(&flow, Qt::LeftButton, {},
                          flow.places()[node - flow.nodes().begin()].center().toPoint());
        QCOMPARE(m_window->details(),
                 "198\nOf the numbers from 000 to 999, 96 become 198 in one step.");
    }

    void aCensusOfThirtyDigitsFitsItsTables()
    {
        m_window->open(TabId::Kaprekar, Census);
        set("width", 30);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->caption().contains("of 30 digits"), 60'000);
        const auto verifyItFits = [this](const QString &name) {
            const auto &table = shown<QTableView>(*m_window, name);
            QTRY_VERIFY(table.horizontalHeader()->length() <= table.viewport()->width());
            for (int row = 0; row < table.model()->rowCount(); ++row)
                QVERIFY(table.rowHeight(row)
                        >= static_cast<const QAbstractItemView &>(table).sizeHintForRow(row));
        };
        verifyItFits("attractors");
        QVERIFY(column(1, "attractors").contains(" → "));
        press("showSteps");
        verifyItFits("histogram");
        QCOMPARE(column(1, "histogram").count(' ') + 1, shown<BarChart>(*m_window).bars().size());
    }
};

QTEST_MAIN(KaprekarViewsTest)
#include "views_test.moc"
