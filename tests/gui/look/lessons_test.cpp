#include "gui/look/inspection.h"
#include "gui/look/painted_text.h"
#include "gui/look/scenes.h"
#include "gui/shell/appearance.h"
#include "helpers/lessons.h"
#include "helpers/screens.h"

using namespace gui;
using namespace helpers;

namespace {

/// What the class is to find out, in either language. Each must first appear on a step, never as a
/// page opens.
QStringList secretsOf(const QString &id)
{
    if (id.startsWith("hanoi-children"))
        return {R"((?m)^7$)", R"(\b15\b)", "1,?023", "585 billion|5849"};
    if (id.startsWith("hanoi-programmers"))
        return {"A→B", "n=2", "2ⁿ", "64 calls|64\\s*层"};
    if (id.startsWith("gobang-children"))
        return {"J11", "open four|活四", "open three|活三", "K7"};
    if (id.startsWith("black-hole-children"))
        return {"532", "495", "6174"};
    return {"495", "6174", "which is right|答案正确", "the right count is|正确答案却是"};
}

bool runsByItself(const lessons::Page &page)
{
    const auto *watch = page.setup ? std::get_if<hanoi::WatchSetup>(&*page.setup) : nullptr;
    return watch && watch->runsThrough;
}

QString settledText(const Window &window, const lessons::Run &run)
{
    const View *view = pageIn(window).view();
    if (view && view->isBusy() && !QTest::qWaitFor([view] { return !view->isBusy(); }, 60'000))
        qFatal("page %d never settles", run.index() + 1);
    for (int round = 0; round < 4; ++round)
        QCoreApplication::processEvents();
    return allText(pageIn(window));
}

/// A guess or a piece of work is answered by a later page, which secretsOf() checks.
bool isLeftOpen(const lessons::Run &run)
{
    return run.index() + 2 < run.pageCount() && !run.page().text.isEmpty()
           && !run.page().notes.isEmpty();
}

/// Takes the secrets that are told here out of the list.
QStringList teachingFaults(const Window &window, const lessons::Run &run, int step,
                           QStringList &secrets)
{
    QStringList faults;
    const lessons::Page &page = run.page();
    const QString text = allText(pageIn(window));
    secrets.removeIf([&](const QString &secret) {
        const bool isTold = text.contains(QRegularExpression(secret));
        if (isTold && step == 0)
            faults << secret + " is told before it is asked";
        return isTold;
    });
    const auto squeezed = [](QString words) { return words.remove(QRegularExpression(R"(\s)")); };
    if (!page.answer.isEmpty() && squeezed(text).contains(squeezed(page.answer)) != (step > 0))
        faults << "the answer is not on its step";
    if (page.title.contains(QRegularExpression("[?？]")) && page.answer.isEmpty() && page.steps == 0
        && !isLeftOpen(run))
        faults << "the question has no answer";
    if (text.contains(QRegularExpression("Fewest possible|最少 7")))
        faults << "the fewest moves are given away";

    qreal title = 0;
    for (const PaintedText &painted : paintedTextOf(pageIn(window)))
        title = page.title.contains(painted.text.trimmed()) ? std::max(title, painted.size) : title;
    if (largestWords(pageIn(window)) >= title)
        faults << "the question is not the largest text";
    return faults;
}

} // namespace

class LessonsLookTest : public GuiTest
{
    Q_OBJECT

private slots:
    void initTestCase() { silenceOffscreenWarnings(); }

    void everyPageIsSoundAndTellsNoAnswerEarly_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("screen");
        for (const QString &id : lessons::builtInIds()) {
            for (const char *language : {"en", "zh_CN"})
                QTest::addRow("%s-%s", qPrintable(id), language) << id << language << "1024x768";
            if (!id.endsWith("-short"))
                QTest::addRow("%s-large", qPrintable(id)) << id << "zh_CN"
                                                          << "1920x1080";
        }
    }

    void everyPageIsSoundAndTellsNoAnswerEarly()
    {
        QFETCH(QString, id);
        QFETCH(QString, language);
        QFETCH(QString, screen);
        startAfresh();
        applyLanguage(support::languageForCode(language));
        Appearance{.reducesMotion = true}.store();
        Set set(path(), screenNamed(screen));
        Window &window = set.window();
        window.press(Qt::Key_F5);
        const lessons::Run &run = teach(window, id);

        QStringList faults;
        QStringList secrets = secretsOf(id);
        QStringList way;
        for (int page = -1, step = 0; !run.isOver(); window.press(Qt::Key_PageDown)) {
            step = std::exchange(page, run.index()) == run.index() ? step + 1 : 0;
            const QString name = QString::asprintf("%02d-%02d", page + 1, step);
            way << settledText(window, run);
            faults << inspect(window, name);
            for (const QString &fault : teachingFaults(window, run, step, secrets))
                faults << name + ": " + fault;
            if (id.contains("children")
                && way.last().contains(QRegularExpression(R"(\b[nk]\b.?[=)]|T\(|[²³⁴⁵⁶ⁿ]|C\+\+)")))
                faults << name + ": children see algebra";
        }
        while (!way.isEmpty()) {
            window.press(Qt::Key_PageUp);
            const QString now = settledText(window, run);
            if (now != way.takeLast() && !runsByItself(run.page()))
                faults << QString("page %1 differs on the way back").arg(run.index() + 1);
        }
        for (const QString &fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
        QCOMPARE(secrets, QStringList());
    }
};

TRIVIUM_TEST_WITH_SCREENS(LessonsLookTest)
#include "lessons_test.moc"
