#include "gui/lessons/editor_view.h"

#include "gui/classroom/activity_dialog.h"
#include "gui/classroom/class_words.h"
#include "gui/common/controls.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/icons.h"
#include "gui/lessons/lesson_export.h"
#include "gui/lessons/pictures.h"
#include "ui_editor_view.h"

#include <QImageReader>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QShortcut>

using lessons::Editor;
using lessons::Lesson;
using lessons::Page;

namespace gui {
namespace {

QString textIn(const QLineEdit &field)
{
    return field.text();
}

QString textIn(const QPlainTextEdit &field)
{
    return field.toPlainText();
}

} // namespace

EditorView::EditorView(Editor &editor, PageRenderer &renderer, QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::EditorView>()), m_editor(editor)
{
    m_ui->setupUi(this);
    m_ui->pages->showPictures(renderer);
    m_ui->preview->attach(renderer);
    setFirstFocus(m_ui->title);
    fitToTheme();
    connectTexts();
    connectPageControls();
    connectButtons();
    connect(&editor, &Editor::changed, &m_ui->banner->messages(), &Messages::moveOn);
    connect(&editor, &Editor::changed, this, &EditorView::refresh);
    connect(&editor, &Editor::saveStateChanged, this, &EditorView::showSaveState);
    connect(&editor, &Editor::refused, this, &EditorView::report);
}

EditorView::~EditorView() = default;

TeachSetup EditorView::teachSetup() const
{
    const auto before = m_editor.lesson().pages.first(m_editor.index());
    return {m_editor.id(),
            m_editor.lesson(),
            {static_cast<int>(std::ranges::count(before, false, &Page::isHidden))}};
}

bool EditorView::take(const QMimeData &content)
{
    // What the page shows already is not thrown away.
    const bool needsPage = m_editor.page().setup || !m_editor.page().picture.isEmpty();
    if (const QString path = content.urls().value(0).toLocalFile();
        !path.isEmpty() && !QImageReader::imageFormat(path).isEmpty())
        loadPhotograph(path, needsPage);
    else if (const auto image = content.imageData().value<QImage>(); !image.isNull())
        putPicture(Pictures::fromImage(image, false), needsPage);
    else
        return false;
    return true;
}

Messages &EditorView::messages() const
{
    return m_ui->banner->messages();
}

void EditorView::saveAs()
{
    LessonExport::saveFile(*this, m_editor.lesson());
}

bool EditorView::step(Direction direction)
{
    const int before = m_editor.index();
    m_editor.select(before + signOf(direction));
    return m_editor.index() != before;
}

void EditorView::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void EditorView::hideEvent(QHideEvent *)
{
    m_editor.flush();
}

void EditorView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        fitToTheme();
    View::changeEvent(event);
}

/// A text field would keep Undo and Redo for itself, and the lesson has one history.
bool EditorView::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<const QKeyEvent *>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
    if (watched == m_ui->answer
        && (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        && m_editor.isOpen())
        m_ui->preview->setPage(m_editor.lesson(), m_editor.page(),
                               event->type() == QEvent::FocusIn);
    return false;
}

void EditorView::connectTexts()
{
    const auto editPage = [this](const QWidget *field, QString Page::*member, const QString &text) {
        m_editor.editPage(field->objectName(), [&](Page &page) {
            // A view's own words often hold the answer.
            if (member == &Page::answer && page.answer.isEmpty())
                page.showsCaption = false;
            page.*member = text;
        });
    };
    const auto editLesson = [this](const QWidget *field, QString Lesson::*member,
                                   const QString &text) {
        m_editor.editLesson(field->objectName(), [&](Lesson &lesson) { lesson.*member = text; });
    };
    const auto bind = [this]<typename Field>(Field *field, auto edit, auto member) {
        field->installEventFilter(this);
        connect(field, &Field::textChanged, this,
                [field, edit, member] { edit(field, member, textIn(*field)); });
    };
    bind(m_ui->title, editPage, &Page::title);
    bind(m_ui->text, editPage, &Page::text);
    bind(m_ui->answer, editPage, &Page::answer);
    bind(m_ui->notes, editPage, &Page::notes);
    bind(m_ui->stage, editPage, &Page::stage);
    bind(m_ui->lessonTitle, editLesson, &Lesson::title);
    bind(m_ui->audience, editLesson, &Lesson::audience);
    bind(m_ui->aims, editLesson, &Lesson::aims);
}

void EditorView::connectPageControls()
{
    const auto setter = [this]<typename Value>(const QString &field, Value Page::*member) {
        return [this, field, member](Value value) {
            m_editor.editPage(field, [&](Page &page) { page.*member = value; });
        };
    };
    connect(m_ui->minutes, &QSpinBox::valueChanged, this, setter("minutes", &Page::minutes));
    connect(m_ui->steps, &QSpinBox::valueChanged, this, setter("steps", &Page::steps));
    connect(m_ui->hidden, &QCheckBox::clicked, this, setter({}, &Page::isHidden));
    connect(m_ui->caption, &QCheckBox::clicked, this, setter({}, &Page::showsCaption));
    connect(m_ui->pages, &PageList::selected, &m_editor, &Editor::select);
    connect(m_ui->pages, &PageList::dragged, &m_editor, &Editor::movePage);
}

void EditorView::connectButtons()
{
    const auto wire = [this](QPushButton *button, Glyph glyph, auto act) {
        button->setIcon(icon(glyph));
        connect(button, &QPushButton::clicked, this, act);
    };
    wire(m_ui->up, Glyph::Up, [this] { m_editor.movePage(m_editor.index() - 1); });
    wire(m_ui->down, Glyph::Down, [this] { m_editor.movePage(m_editor.index() + 1); });
    wire(m_ui->remove, Glyph::Trash, [this] { m_editor.removePage(); });
    wire(m_ui->undo, Glyph::Undo, [this] { m_editor.undo(); });
    wire(m_ui->redo, Glyph::Redo, [this] { m_editor.redo(); });
    connect(m_ui->photograph, &QPushButton::clicked, this, [this] { choosePhotograph(false); });
    connect(m_ui->takeView, &QPushButton::clicked, this, [this] { emit viewAsked(false); });
    connect(m_ui->save, &QPushButton::clicked, this, &EditorView::saveAs);
    connect(m_ui->teach, &QPushButton::clicked, this, [this] { emit teachAsked(teachSetup()); });
    new QShortcut(QKeySequence::Undo, m_ui->undo, m_ui->undo, &QPushButton::click);
    new QShortcut(QKeySequence::Redo, m_ui->redo, m_ui->redo, &QPushButton::click);

    m_ui->add->setIcon(icon(Glyph::Plus));
    m_ui->task->setIcon(icon(Glyph::Class));
    for (const auto &[button, offer] : {std::pair(m_ui->add, &EditorView::offerPages),
                                        {m_ui->other, &EditorView::offerContent},
                                        {m_ui->task, &EditorView::offerTask}}) {
        auto *menu = new QMenu(button);
        button->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, fill = offer] {
            menu->clear();
            (this->*fill)(*menu);
        });
    }
}

void EditorView::fitToTheme()
{
    m_ui->pages->setFixedWidth(theme().scaled(184));
    m_ui->pages->setLeastCardSize(QSize(150, 122) * theme().scale);
    m_ui->lessonTitle->setFont(textFont(theme().bodySize, QFont::DemiBold));
    for (const auto &[field, lines] : {std::pair(m_ui->title, 2),
                                       {m_ui->text, 2},
                                       {m_ui->answer, 2},
                                       {m_ui->notes, 4},
                                       {m_ui->aims, 5}})
        field->setFixedHeight(theme().scaled(21 * lines + 18));
}

void EditorView::offerPages(QMenu &menu)
{
    menu.addAction(icon(Glyph::Pen), tr("With words"), this, [this] { addPage(); });
    menu.addAction(icon(Glyph::Picture), tr("With a photograph…"), this,
                   [this] { choosePhotograph(true); });
    menu.addAction(icon(Glyph::Hanoi), tr("With a live view…"), this,
                   [this] { emit viewAsked(true); });
    menu.addAction(icon(Glyph::Pages), tr("A copy of this page"), this,
                   [this] { m_editor.addPage(m_editor.page()); });
}

void EditorView::offerContent(QMenu &menu)
{
    const auto offer = [&](const QIcon &picture, const QString &title, const QString &name) {
        menu.addAction(picture, title, this, [this, name] {
            m_editor.editPage({}, [&name](Page &page) {
                page.setup.reset();
                page.picture = name;
            });
        });
    };
    for (int index = 0; const QString &name : lessons::drawingNames())
        offer(Pictures::iconOf(name), Pictures::drawingTitles()[index++], name);
    menu.addSeparator();
    offer(icon(Glyph::Close), tr("Words only"), {});
    menu.addAction(tr("Use this picture as the cover"), this,
                   [this] {
                       m_editor.editLesson({}, [this](Lesson &lesson) {
                           lesson.picture = m_editor.page().picture;
                       });
                   })
        ->setEnabled(!m_editor.page().picture.isEmpty());
}

void EditorView::offerTask(QMenu &menu)
{
    const auto setTask = [this](const std::optional<lessons::ClassTask> &task) {
        m_editor.editPage({}, [&task](Page &page) { page.task = task; });
    };
    menu.addAction(tr("Choose a task or a question…"), this, [this, setTask] {
        ActivityDialog::ask(this, ActivityDialog::Purpose::LessonPage,
                            m_editor.page().task.value_or(lessons::QuestionTask()), setTask);
    });
    menu.addAction(tr("Nothing for the class"), this, [setTask] { setTask(std::nullopt); })
        ->setEnabled(m_editor.page().task.has_value());
}

void EditorView::choosePhotograph(bool isForNewPage)
{
    chooseFileToOpen(
        this, {Pictures::fileFilter(), tr("All files (*)")},
        [this, isForNewPage](const QString &path) { loadPhotograph(path, isForNewPage); });
}

void EditorView::loadPhotograph(const QString &path, bool isForNewPage)
{
    const auto result = Pictures::fromFile(path);
    if (const auto *file = std::get_if<QByteArray>(&result))
        return putPicture(*file, isForNewPage);
    messages().notify(Tone::Problem,
                      [name = QFileInfo(path).fileName(), cause = std::get<QString>(result)] {
                          return tr("%1 cannot be used: %2").arg(name, cause);
                      });
}

void EditorView::putPicture(const QByteArray &file, bool isForNewPage)
{
    if (isForNewPage)
        addPage(file);
    else
        m_editor.setPicture(file);
}

void EditorView::addPage(const QByteArray &picture)
{
    m_editor.addPage({.stage = m_editor.page().stage}, picture);
    takeFocus();
}

void EditorView::report(Editor::Refusal refusal) const
{
    messages().notify(Tone::Problem, [refusal] {
        switch (refusal) {
        case Editor::Refusal::TooManyPages:
            return tr("A lesson may have at most %1 pages.").arg(lessons::maxPages);
        case Editor::Refusal::LastPage: return tr("A lesson needs at least one page to show.");
        case Editor::Refusal::TooLarge:
            return tr("A picture may have at most %1 MB, and all of a lesson’s pictures %2 MB.")
                .arg(lessons::maxPictureBytes >> 20)
                .arg(lessons::maxAllPicturesBytes >> 20);
        case Editor::Refusal::TooLong: break;
        }
        return tr("That is too long. A heading may have %1 characters, a text %2, and notes %3.")
            .arg(lessons::maxLineLength)
            .arg(lessons::maxTextLength)
            .arg(lessons::maxNotesLength);
    });
}

void EditorView::refresh()
{
    if (!m_editor.isOpen())
        return;
    const Lesson &lesson = m_editor.lesson();
    const Page &page = m_editor.page();
    m_ui->pages->setLesson(lesson, m_editor.index());
    m_ui->preview->setPage(lesson, page, m_ui->answer->hasFocus());
    showText(m_ui->lessonTitle, lesson.title);
    showText(m_ui->audience, lesson.audience);
    showText(m_ui->aims, lesson.aims);
    showText(m_ui->title, page.title);
    showText(m_ui->text, page.text);
    showText(m_ui->answer, page.answer);
    showText(m_ui->notes, page.notes);
    showText(m_ui->stage, page.stage);
    showValue(m_ui->minutes, page.minutes);
    showValue(m_ui->steps, page.steps);
    m_ui->hidden->setChecked(page.isHidden);
    m_ui->caption->setChecked(page.showsCaption);
    m_ui->task->setText(page.task ? tr("For the class: %1").arg(ClassWords::kind(*page.task))
                                  : tr("For the class: nothing"));
    m_ui->viewOptions->setEnabled(page.setup.has_value());
    m_ui->up->setEnabled(m_editor.index() > 0);
    m_ui->down->setEnabled(m_editor.index() + 1 < lesson.pages.size());
    m_ui->undo->setEnabled(m_editor.canUndo());
    m_ui->redo->setEnabled(m_editor.canRedo());
    showSaveState();
}

void EditorView::showSaveState()
{
    const support::WriteError &error = m_editor.saveError();
    const QString state = m_editor.isSaved() ? tr("Saved")
                          : error            ? tr("Not saved")
                                             : tr("Saving…");
    m_ui->status->setText(tr("%1 min").arg(m_editor.lesson().minutes()) + " · " + state);
    if (!error)
        return messages().setPrompt(std::nullopt);
    messages().setPrompt(
        Prompt{*error,
               {Tone::Warning,
                [cause = *error] {
                    return tr("The lesson is not saved: %1. Trivium keeps trying.").arg(cause);
                },
                {{[] { return tr("Save as a file…"); }, [this] { saveAs(); }}}}});
}

} // namespace gui
