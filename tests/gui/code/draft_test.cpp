#include "gui/code/draft.h"
#include "helpers/programs.h"

using gui::Draft;
using helpers::writtenFile;
using judge::Language;

namespace {

QStringList shelvedTexts(const Draft &draft)
{
    QStringList texts;
    for (const QFileInfo &file : draft.shelved())
        texts << std::get<judge::Source>(judge::readSource(file.filePath())).text;
    return texts;
}

} // namespace

class DraftTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_temporary;

    QString folder() const { return m_temporary->filePath("hanoi"); }
    QString keptText() const { return Draft(folder(), {}).state().source.text; }

private slots:
    void init() { m_temporary.emplace(); }

    void whatIsTypedIsOnDiskWithoutAnyClosing()
    {
        Draft draft(folder(), {});
        draft.edit("print('汉')");
        QTRY_COMPARE(keptText(), "print('汉')");
    }

    void versionOneOpens()
    {
        QDir().mkpath(folder());
        QVERIFY(QFile::copy(TRIVIUM_SAMPLES "/v1-draft.json", folder() + "/draft.json"));
        const Draft::State state = Draft(folder(), {}).state();
        QVERIFY(state.source == (judge::Source{Language::Cpp, "// 黑洞\nint main()\n{\n}\n"}));
        QCOMPARE(state.task, judge::Task::FourDigits);
        QCOMPARE(state.path, "/home/class/作业.cpp");
        QVERIFY(state.isEdited && state.isFromElsewhere && state.isHomework);
    }

    void onlyATextWithNoOtherCopyIsShelved()
    {
        Draft draft(folder(), {});
        draft.edit("mine");
        QVERIFY(!draft.replace({{Language::C, "an example"}}));
        QVERIFY(!draft.replace({{Language::C, "another"}}));
        draft.edit("saved");
        QVERIFY(!draft.saveTo(m_temporary->filePath("a.c")));
        QVERIFY(!draft.replace({}));
        draft.edit("mine again");
        QVERIFY(!draft.replace({}));
        QCOMPARE(shelvedTexts(draft), (QStringList{"mine again", "mine"}));
    }

    void aSecondWindowLosesNothingOfTheFirst()
    {
        Draft first(folder(), {});
        Draft second(folder(), {});
        first.edit("first");
        QVERIFY(first.flush());
        second.edit("second");
        QVERIFY(second.flush());
        QCOMPARE(keptText(), "second");
        QCOMPARE(shelvedTexts(second), QStringList("first"));
    }

    void anUnreadableDraftIsPutAside()
    {
        writtenFile(folder() + "/draft.json", R"({"version": 2, "text": "later"})");
        Draft draft(folder(), {});
        draft.edit("new");
        QVERIFY(draft.flush());
        QCOMPARE(QDir(folder() + "/earlier").entryList({"*.json"}).size(), 1);
    }

    void whileNothingCanBeWrittenTheTextStaysAndIsTriedAgain()
    {
        writtenFile(folder(), "a file in the folder's place");
        Draft draft(folder(), {});
        draft.edit("mine");
        QTRY_VERIFY(draft.keepingError());
        QVERIFY(draft.replace({}));
        QCOMPARE(draft.state().source.text, "mine");
        QVERIFY(QFile::remove(folder()));
        QTRY_VERIFY(!draft.keepingError());
        QCOMPARE(keptText(), "mine");
    }

    void aWholePastedProgramShowsItsLanguage()
    {
        Draft draft(folder(), {});
        for (const Language language : {Language::Cpp, Language::C, Language::Python}) {
            const QString code = listingFor(judge::Task::ThreeDigits, language).text;
            draft.edit(code);
            draft.notePaste(code);
            QCOMPARE(draft.state().source.language, language);
        }
        QVERIFY(draft.state().isFromElsewhere);
    }

    void typingShowsTheLanguageToo()
    {
        Draft draft(folder(), {});
        draft.edit("#include <");
        QCOMPARE(draft.state().source.language, Language::Cpp);
        draft.setLanguage(Language::C);
        draft.edit("#include <stdio.h>");
        draft.edit("void print(int n) {");
        QCOMPARE(draft.state().source.language, Language::C);
        draft.edit("n = int(input())");
        QCOMPARE(draft.state().source.language, Language::Python);
    }
};

QTEST_GUILESS_MAIN(DraftTest)
#include "draft_test.moc"
