#include "helpers/full_disk.h"
#include "lessons/editor.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace lessons;

namespace {

QString titlesOf(const Lesson &lesson)
{
    QString titles;
    for (const Page &page : lesson.pages)
        titles += page.title;
    return titles;
}

} // namespace

class EditorTest : public QObject
{
    Q_OBJECT

private:
    void type(const QString &title)
    {
        m_editor->editPage("title", [&](Page &page) { page.title = title; });
    }
    QString saved() const { return titlesOf(std::get<Lesson>(m_library.load(m_editor->id()))); }

    std::optional<QTemporaryDir> m_folder;
    Library m_library{QString()};
    std::optional<Editor> m_editor;

private slots:
    void init()
    {
        m_editor.reset();
        m_library = Library(m_folder.emplace().path());
        QVERIFY(m_editor.emplace(m_library).create(
            {.pages = {{.title = "a"}, {.title = "b"}, {.title = "c"}}}));
    }

    void everyEditIsUndoneAndRedone()
    {
        QList<QByteArray> states{write(m_editor->lesson())};
        const std::vector<std::function<void()>> edits{
            [&] { m_editor->movePage(2); }, [&] { m_editor->addPage({.title = "d"}, "\x89PNG"); },
            [&] { m_editor->editPage({}, [](Page &page) { page.isHidden = true; }); },
            [&] { m_editor->setPicture("\xFF\xD8"); }, [&] { m_editor->removePage(); }};
        for (const auto &edit : edits) {
            edit();
            QVERIFY(write(m_editor->lesson()) != states.last());
            states << write(m_editor->lesson());
        }
        QCOMPARE(titlesOf(m_editor->lesson()), "bca");
        for (qsizetype index = states.size() - 1; index-- > 0;) {
            m_editor->undo();
            QCOMPARE(write(m_editor->lesson()), states[index]);
        }
        QVERIFY(!m_editor->canUndo());
        while (m_editor->canRedo())
            m_editor->redo();
        QCOMPARE(write(m_editor->lesson()), states.last());
    }

    void typingIsUndoneAsAWholeForEachPage()
    {
        type("x");
        type("xy");
        m_editor->select(1);
        type("z");
        m_editor->undo();
        QCOMPARE(titlesOf(m_editor->lesson()), "xybc");
        m_editor->undo();
        QCOMPARE(titlesOf(m_editor->lesson()), "abc");
        QCOMPARE(m_editor->index(), 0);
    }

    void itSavesItself()
    {
        QCOMPARE(saved(), "abc");
        type("x");
        QTRY_VERIFY(m_editor->isSaved());
        QCOMPARE(saved(), "xbc");
        type("y");
        const QString id = m_editor->id();
        m_editor.reset();
        QCOMPARE(titlesOf(std::get<Lesson>(m_library.load(id))), "ybc");
    }

    void aFullDiskLosesNothing()
    {
        SKIP_WITHOUT_FULL_DISK();
        type("x");
        bool isReplaced = true;
        {
            const helpers::FullDisk full(20);
            isReplaced = m_editor->create({.pages = {Page()}});
        }
        QVERIFY(!isReplaced && m_editor->saveError());
        QCOMPARE(saved(), "abc");
        QTRY_VERIFY(m_editor->isSaved());
        QCOMPARE(saved(), "xbc");
    }

    void whatCouldNotBeSavedIsRefused()
    {
        QSignalSpy refusals(&*m_editor, &Editor::refused);
        type(QString(maxLineLength + 1, 'x'));
        m_editor->setPicture("\x89PNG" + QByteArray(maxPictureBytes, 'x'));
        QVERIFY(!m_editor->canUndo());
        for (int count = 0; count < 3; ++count)
            m_editor->removePage();
        m_editor->editPage({}, [](Page &page) { page.isHidden = true; });
        for (int count = 0; count < maxPages; ++count)
            m_editor->addPage({});
        QCOMPARE(refusals.size(), 5);
        QVERIFY(m_editor->flush());
    }

    void aDeletedLessonComesBack()
    {
        const qsizetype count = m_library.entries().size();
        QVERIFY(m_library.remove(m_editor->id()));
        QCOMPARE(m_library.entries().size(), count - 1);
        QVERIFY(m_library.restore(m_editor->id()));
        QCOMPARE(m_library.find(m_editor->lesson()), m_editor->id());
    }
};

QTEST_GUILESS_MAIN(EditorTest)
#include "editor_test.moc"
