#include "gui/lessons/page_renderer.h"

#include "gui/common/theme.h"
#include "lessons/lesson_file.h"

#include <QEvent>

namespace gui {
namespace {

constexpr qsizetype cacheBytes = 64 << 20;
constexpr int widest = 1920;
constexpr std::chrono::seconds longestWait(3);

} // namespace

PageRenderer::PageRenderer(QObject *parent) : QObject(parent), m_cache(cacheBytes)
{
    m_timer.setInterval(std::chrono::milliseconds(4));
    connect(&m_timer, &QTimer::timeout, this, &PageRenderer::work);
}

QImage PageRenderer::picture(const lessons::Lesson &lesson, const lessons::Page &page, int width,
                             bool showsAnswer)
{
    // What the class does not see does not count.
    lessons::Page seen = page;
    seen.notes.clear();
    seen.minutes = seen.steps = 0;
    seen.isHidden = false;
    const QByteArray key =
        lessons::write({.title = page.stage.isEmpty() ? lesson.title : QString(), .pages = {seen}})
        + QByteArray::number(showsAnswer ? -width : width);
    if (const QImage *ready = m_cache.object(key))
        return *ready;
    if (!m_job) {
        m_job = {key, lesson, page, width, showsAnswer};
        m_timer.start();
    }
    return {};
}

bool PageRenderer::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::LanguageChange)
        m_cache.clear();
    return false;
}

/// The page is opened in one turn of the event loop and taken in a later one, so that its layout
/// has settled and its census is counted.
void PageRenderer::work()
{
    if (!m_widget) {
        m_widget = std::make_unique<PageWidget>();
        m_widget->setAttribute(Qt::WA_DontShowOnScreen);
        m_widget->setAttribute(Qt::WA_QuitOnClose, false);
        m_widget->installEventFilter(this);
    }
    if (!std::exchange(m_job->isOpened, true)) {
        m_widget->resize(QSize(1280, 720) * theme().scale);
        m_widget->showPage(m_job->lesson, m_job->page);
        m_widget->setShowsAnswer(m_job->showsAnswer);
        m_widget->show();
        m_job->patience.setRemainingTime(longestWait);
        return;
    }
    if (m_widget->view() && m_widget->view()->isBusy() && !m_job->patience.hasExpired())
        return;
    const QImage image = m_widget->grab().toImage().scaledToWidth(std::min(m_job->width, widest),
                                                                  Qt::SmoothTransformation);
    m_cache.insert(m_job->key, new QImage(image), image.sizeInBytes());
    m_widget->hide();
    m_job.reset();
    m_timer.stop();
    emit rendered();
}

} // namespace gui
