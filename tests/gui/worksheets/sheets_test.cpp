#include "gui/worksheets/worksheet_model.h"
#include "helpers/gui.h"
#include "helpers/reference_data.h"

#include <QPainter>
#include <QSpinBox>

using namespace gui;
using namespace helpers;

namespace {

QImage keyOf(const Worksheet &sheet)
{
    QImage page(Worksheet::pageSize.toSize(), QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    sheet.paintPage(painter, sheet.pageCount() - 1);
    painter.end();
    return page;
}

} // namespace

class SheetsTest : public GuiTest
{
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aSheetsNumberBringsItBack()
    {
        using enum lessons::WorksheetSetup::Kind;
        for (const auto kind : {Hanoi, ThreeDigits, FourDigits}) {
            WorksheetModel printed;
            printed.open({.kind = kind, .steps = 99, .exercises = 999, .seed = 4821});
            WorksheetModel later;
            later.open(
                lessons::WorksheetSetup::fromSheetNumber(printed.setup().sheetNumber()).value());
            QCOMPARE(keyOf(*later.sheet()), keyOf(*printed.sheet()));
            later.drawAnother();
            QVERIFY(keyOf(*later.sheet()) != keyOf(*printed.sheet()));
        }
        QVERIFY(lessons::WorksheetSetup::fromSheetNumber("３００８０００１"));
        for (const char *none :
             {"", "3008", "2008 0001", "3708 0001", "3000 0001", "3699 0001", "1108 0001"})
            QVERIFY2(!lessons::WorksheetSetup::fromSheetNumber(none), none);
    }

    void theBlackHolesOldKeyOpensThem()
    {
        Window window(path());
        window.open(TabId::Kaprekar, 0);
        window.press(Qt::ALT | Qt::Key_4);
        enter(shown<QLineEdit>(window, "sheetNumber"), "3016 0005");
        QCOMPARE(shown<QSpinBox>(window, "exercises").value(), 16);
        QVERIFY(window.caption().startsWith("2 pages"));
        click(window, "save");
        window.answerFileDialog(path("sheet.pdf"));
        QCOMPARE(contentOf(path("sheet.pdf")).count("/Type /Page\n"), 4);
    }

    void paperStaysLightInTheDarkScheme()
    {
        for (const auto kind :
             {lessons::WorksheetSetup::Kind::Hanoi, lessons::WorksheetSetup::Kind::ThreeDigits}) {
            const auto sheet = Worksheet::make({kind}, support::Language::English);
            applyTheme();
            const QImage usual = keyOf(*sheet);
            applyTheme(Theme(Scheme::Dark, 2));
            QCOMPARE(keyOf(*sheet), usual);
        }
    }
};

QTEST_MAIN(SheetsTest)
#include "sheets_test.moc"
