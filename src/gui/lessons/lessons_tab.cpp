#include "gui/lessons/lessons_tab.h"

#include "gui/common/file_dialogs.h"
#include "gui/lessons/bookmark.h"
#include "gui/lessons/editor_view.h"
#include "gui/lessons/gallery_view.h"
#include "gui/lessons/lesson_export.h"
#include "gui/lessons/notes_window.h"
#include "gui/worksheets/worksheet_view.h"

namespace gui {

LessonsTab::LessonsTab(lessons::Library library, ClassSession &session, QWidget *parent)
    : Tab(parent), m_library(std::move(library)), m_editor(m_library)
{
    addView<GallerySetup>([] { return tr("Lessons"); }, [this] { return makeGallery(); });
    addView<lessons::WorksheetSetup>([] { return tr("Worksheets"); },
                                     [] { return new WorksheetView; });
    addView<EditorSetup>([] { return tr("Editor"); }, [this] { return makeEditor(); });
    addView<TeachSetup>([] { return tr("Back to the lesson"); },
                        [this, &session] { return makeTeachView(session); });
    setListed(EditorSetup::view, false);
    setListed(TeachSetup::view, false);
}

LessonsTab::~LessonsTab()
{
    // The views refer to the editor and the renderer.
    qDeleteAll(findChildren<View *>(Qt::FindDirectChildrenOnly));
}

void LessonsTab::openFile(const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    const lessons::ReadResult result = lessons::readFile(path);
    if (const auto *error = std::get_if<lessons::ReadError>(&result))
        return bringUp(GallerySetup())
            .messages()
            .notify(Tone::Problem, [name, cause = error->message()] {
                return tr("%1 cannot be opened: %2").arg(name, cause);
            });

    const auto &lesson = std::get<lessons::Lesson>(result);
    m_editor.flush();
    const auto known = m_library.find(lesson);
    const QString id = known.value_or(lessons::Library::newId());
    const support::WriteError error = known ? std::nullopt : m_library.save(id, lesson);
    Messages &messages = bringUp(GallerySetup{id}).messages();
    // A classroom computer that keeps nothing must still be able to teach it.
    const Message::Choice teachIt{[] { return tr("Teach it"); },
                                  [this, id, lesson] {
                                      teach({id, lesson});
                                  }};
    if (error)
        messages.notify(
            Tone::Problem,
            [name, error] {
                return tr("%1 is open, but cannot be kept on this computer: %2").arg(name, *error);
            },
            {teachIt});
    else if (known)
        messages.notify(Tone::Info,
                        [name] { return tr("You have the lesson in %1 already.").arg(name); });
    else if (const auto older = m_library.namesakeOf(id, lesson.title))
        messages.notify(
            Tone::Success,
            [name] {
                return tr("%1 is among your lessons now, beside an earlier one of the same name.")
                    .arg(name);
            },
            {{[] { return tr("Delete the earlier one"); },
              [this, id, older] { view<GalleryView>(GallerySetup::view).remove(*older, id); }}});
    else
        messages.notify(Tone::Success,
                        [name] { return tr("%1 is among your lessons now.").arg(name); });
}

void LessonsTab::chooseFile()
{
    chooseFileToOpen(window(), {LessonExport::fileFilter(), tr("All files (*)")},
                     [this](const QString &path) { openFile(path); });
}

void LessonsTab::teach(const TeachSetup &setup)
{
    if (!std::exchange(m_isTeaching, true))
        m_viewBeforeTeaching =
            currentViewName() == EditorSetup::view ? EditorSetup::view : GallerySetup::view;
    setListed(TeachSetup::view, true);
    bringUp(setup);
    emit teachingStarted();
}

void LessonsTab::resume()
{
    bringUp(GallerySetup{Bookmark::load().value_or(Bookmark()).lesson});
    if (const auto setup = view<GalleryView>(GallerySetup::view).teachSetup(true);
        setup && setup->place.page > 0)
        teach(*setup);
}

bool LessonsTab::teachWhatIsShown()
{
    std::optional<TeachSetup> setup;
    if (isVisibleTo(window()) && currentViewName() == GallerySetup::view)
        setup = view<GalleryView>(GallerySetup::view).teachSetup(true);
    else if (isVisibleTo(window()) && currentViewName() == EditorSetup::view)
        setup = view<EditorView>(EditorSetup::view).teachSetup();
    if (setup)
        teach(*setup);
    return setup.has_value();
}

void LessonsTab::stopTeaching()
{
    if (!std::exchange(m_isTeaching, false))
        return;
    teachView().countdown().stop();
    if (currentViewName() == TeachSetup::view)
        switchTo(m_viewBeforeTeaching);
    setListed(TeachSetup::view, false);
}

std::unique_ptr<NotesWindow> LessonsTab::makeNotesWindow()
{
    return std::make_unique<NotesWindow>(teachView().run(), m_renderer, teachView().sinceStart());
}

void LessonsTab::takeView(const ViewSetup &setup, bool isForNewPage)
{
    lessons::Page page{.stage = m_editor.isOpen() ? m_editor.page().stage : QString(),
                       .setup = toPageSetup(setup)};
    // A task's steps are its solution, which the page should go on to show.
    if (setup.getIf<gobang::LearnSetup>())
        page.steps = lessons::Page::allSteps;
    if (!m_editor.isOpen())
        return edit({}, {.title = tr("New lesson"), .pages = {page}});
    bringUp(EditorSetup());
    if (isForNewPage)
        return m_editor.addPage(page);
    m_editor.editPage({}, [&page](lessons::Page &edited) {
        edited.picture.clear();
        edited.setup = page.setup;
    });
}

bool LessonsTab::mayQuit(const std::function<void()> &quit)
{
    if (m_editor.flush())
        return true;
    bringUp(EditorSetup())
        .messages()
        .notify(Tone::Problem,
                [] {
                    return tr("The lesson is not saved. Save it as a file elsewhere, or its "
                              "changes are lost.");
                },
                {{[] { return tr("Save as a file…"); }, [this] { currentView().saveAs(); }},
                 {[] { return tr("Quit anyway"); }, quit}});
    return false;
}

GalleryView *LessonsTab::makeGallery()
{
    auto *gallery = new GalleryView(m_library, m_renderer);
    connect(gallery, &GalleryView::teachAsked, this, &LessonsTab::teach);
    connect(gallery, &GalleryView::editAsked, this, &LessonsTab::edit);
    connect(gallery, &GalleryView::fileAsked, this, &LessonsTab::chooseFile);
    connect(gallery, &GalleryView::aboutToRemove, this, [this](const QString &id) {
        if (id != m_editor.id())
            return;
        m_editor.close();
        setListed(EditorSetup::view, false);
    });
    return gallery;
}

EditorView *LessonsTab::makeEditor()
{
    auto *editor = new EditorView(m_editor, m_renderer);
    connect(editor, &EditorView::teachAsked, this, &LessonsTab::teach);
    connect(editor, &EditorView::viewAsked, this, [this](bool isForNewPage) {
        const auto &setup = m_editor.page().setup;
        emit viewAsked(setup ? std::optional(toViewSetup(*setup)) : std::nullopt, isForNewPage);
    });
    return editor;
}

TeachView *LessonsTab::makeTeachView(ClassSession &session) const
{
    auto *teaching = new TeachView(session);
    connect(teaching, &TeachView::finished, this, &LessonsTab::teachingFinished);
    connect(&teaching->run(), &lessons::Run::pageTurned, this, &LessonsTab::pageTurned);
    return teaching;
}

View &LessonsTab::bringUp(const ViewSetup &setup)
{
    View &opened = open(setup);
    emit showAsked();
    return opened;
}

void LessonsTab::edit(const QString &id, const lessons::Lesson &lesson)
{
    // The lesson that is open already keeps its history. One that cannot be saved stays open, and
    // shows why.
    if (id.isEmpty() && m_editor.create(lesson))
        view<GalleryView>(GallerySetup::view).open({m_editor.id()});
    else if (!id.isEmpty()
             && (id != m_editor.id()
                 || (m_editor.isSaved()
                     && lessons::write(lesson) != lessons::write(m_editor.lesson()))))
        m_editor.open(id, lesson);
    setListed(EditorSetup::view, true);
    bringUp(EditorSetup());
}

} // namespace gui
