#include "lessons/editor.h"

#include <QSet>

namespace lessons {
namespace {

constexpr std::chrono::milliseconds saveDelay(700);
constexpr std::chrono::seconds retryDelay(2);

std::optional<Editor::Refusal> refusalOf(const Lesson &lesson)
{
    if (lesson.pages.size() > maxPages)
        return Editor::Refusal::TooManyPages;
    if (std::ranges::all_of(lesson.pages, &Page::isHidden))
        return Editor::Refusal::LastPage;
    if (hasTooLongText(lesson))
        return Editor::Refusal::TooLong;
    QSet<QString> used{lesson.picture};
    for (const Page &page : lesson.pages)
        used << page.picture;
    qsizetype total = 0;
    for (const QString &name : used) {
        const qsizetype size = lesson.pictures.value(name).size();
        total += size;
        if (size > maxPictureBytes || total > maxAllPicturesBytes)
            return Editor::Refusal::TooLarge;
    }
    return std::nullopt;
}

} // namespace

Editor::Editor(Library library) : m_library(std::move(library))
{
    m_saveTimer.setSingleShot(true);
    connect(&m_saveTimer, &QTimer::timeout, this, &Editor::flush);
}

Editor::~Editor()
{
    blockSignals(true);
    flush();
}

bool Editor::open(const QString &id, Lesson lesson)
{
    if (!flush())
        return false;
    close();
    m_id = id;
    m_state = {std::move(lesson)};
    emit changed();
    emit saveStateChanged();
    return true;
}

bool Editor::create(Lesson lesson)
{
    if (!open(Library::newId(), std::move(lesson)))
        return false;
    m_isUnsaved = true;
    flush();
    return true;
}

void Editor::close()
{
    m_id.clear();
    m_undo.clear();
    m_redo.clear();
    m_lastField.clear();
    m_isUnsaved = false;
    m_saveError.reset();
}

void Editor::select(int index)
{
    if (index == m_state.index || index < 0 || index >= lesson().pages.size())
        return;
    m_state.index = index;
    m_lastField.clear();
    emit changed();
}

void Editor::editLesson(const QString &field, const std::function<void(Lesson &)> &edit)
{
    State next = m_state;
    edit(next.lesson);
    commit(std::move(next), field);
}

void Editor::editPage(const QString &field, const std::function<void(Page &)> &edit)
{
    editLesson(field, [&](Lesson &edited) { edit(edited.pages[index()]); });
}

void Editor::addPage(Page page, const QByteArray &picture)
{
    State next = m_state;
    next.lesson.pages.insert(++next.index, std::move(page));
    if (!picture.isEmpty())
        putPicture(next, picture);
    commit(std::move(next));
}

void Editor::removePage()
{
    State next = m_state;
    next.lesson.pages.removeAt(next.index);
    next.index = std::min(next.index, static_cast<int>(next.lesson.pages.size()) - 1);
    commit(std::move(next));
}

void Editor::movePage(int to)
{
    if (to == index() || to < 0 || to >= lesson().pages.size())
        return;
    State next = m_state;
    next.lesson.pages.move(std::exchange(next.index, to), to);
    commit(std::move(next));
}

void Editor::setPicture(const QByteArray &file)
{
    State next = m_state;
    putPicture(next, file);
    commit(std::move(next));
}

bool Editor::flush()
{
    if (!m_isUnsaved)
        return true;
    m_saveError = m_library.save(m_id, lesson());
    m_isUnsaved = m_saveError.has_value();
    if (m_isUnsaved)
        m_saveTimer.start(retryDelay);
    emit saveStateChanged();
    return !m_isUnsaved;
}

void Editor::putPicture(State &state, const QByteArray &file)
{
    Page &page = state.lesson.pages[state.index];
    page.setup.reset();
    page.picture = pictureName(file);
    state.lesson.pictures.insert(page.picture, file);
}

void Editor::commit(State next, const QString &field)
{
    if (const auto refusal = refusalOf(next.lesson)) {
        // The controls go back to what the lesson holds.
        emit changed();
        emit refused(*refusal);
        return;
    }
    if (std::exchange(m_lastField, field) != field || field.isEmpty())
        m_undo << m_state;
    m_redo.clear();
    m_state = std::move(next);
    noteChange();
}

void Editor::exchange(QList<State> &from, QList<State> &to)
{
    if (from.isEmpty())
        return;
    to << std::exchange(m_state, from.takeLast());
    m_lastField.clear();
    noteChange();
}

void Editor::noteChange()
{
    m_isUnsaved = true;
    // The timer is not restarted, so that steady typing is saved too.
    if (!m_saveTimer.isActive())
        m_saveTimer.start(saveDelay);
    emit changed();
    emit saveStateChanged();
}

} // namespace lessons
