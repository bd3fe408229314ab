#pragma once

#include "gui/common/tab.h"
#include "gui/lessons/page_renderer.h"
#include "gui/lessons/teach_view.h"
#include "lessons/editor.h"

class QMimeData;

namespace gui {

class EditorView;
class GalleryView;
class NotesWindow;

/// What Lessons opens: the gallery and the worksheets, and the editor and the lesson in class while
/// they have one.
class LessonsTab : public Tab
{
    Q_OBJECT

public:
    LessonsTab(lessons::Library library, ClassSession &session, QWidget *parent = nullptr);
    ~LessonsTab() override;

    /// Keeps the file's lesson among the teacher's own, so that the stick may be taken out.
    void openFile(const QString &path);
    void chooseFile();

    void teach(const TeachSetup &setup);
    /// Goes on at the bookmark.
    void resume();
    /// What presenting means in the gallery and the editor. Returns whether a lesson has begun.
    bool teachWhatIsShown();
    void stopTeaching();
    bool isTeaching() const { return m_isTeaching; }
    /// These require that it is teaching.
    TeachView &teachView() { return view<TeachView>(TeachSetup::view); }
    std::unique_ptr<NotesWindow> makeNotesWindow();

    /// Puts the view on the selected page or on a new one, of a new lesson if none is being edited.
    void takeView(const ViewSetup &setup, bool isForNewPage);
    bool mayQuit(const std::function<void()> &quit) override;

signals:
    /// The window should show this tab.
    void showAsked();
    void teachingStarted();
    void teachingFinished();
    void pageTurned();
    /// The teacher wants to arrange a view, starting from that Setup if there is one.
    void viewAsked(const std::optional<gui::ViewSetup> &setup, bool isForNewPage);

private:
    GalleryView *makeGallery();
    EditorView *makeEditor();
    TeachView *makeTeachView(ClassSession &session) const;
    View &bringUp(const ViewSetup &setup);
    void edit(const QString &id, const lessons::Lesson &lesson);

    lessons::Library m_library;
    lessons::Editor m_editor;
    PageRenderer m_renderer{this};
    bool m_isTeaching = false;
    QString m_viewBeforeTeaching;
};

} // namespace gui
