#include "gui/lessons/teach_view.h"

#include "gui/classroom/hand_out_bar.h"
#include "gui/classroom/wall.h"
#include "gui/common/banner.h"
#include "gui/common/icons.h"
#include "gui/common/sounds.h"
#include "gui/lessons/bookmark.h"
#include "gui/lessons/page_list.h"
#include "gui/lessons/timer_ring.h"
#include "ui_teach_view.h"

#include <QMenu>

namespace gui {
namespace {

bool awaitsPupils(const View *view)
{
    return view && (view->isWorkedByHand() || view->keyTarget());
}

} // namespace

TeachView::TeachView(ClassSession &session, QWidget *parent)
    : View(parent),
      m_ui(std::make_unique<Ui::TeachView>()),
      m_run({[this](bool isForward) {
                 return m_ui->page->view()->stepInLesson(isForward ? Direction::Forward
                                                                   : Direction::Back);
             },
             [this] { return pupilsWork(); }}),
      m_banner(new Banner(this)),
      m_handOut(new HandOutBar(session, this)),
      m_wall(new Wall(this))
{
    m_ui->setupUi(this);
    m_ui->frame->insertWidget(0, m_banner);
    m_ui->frame->insertWidget(m_ui->frame->indexOf(m_ui->footer), m_handOut);
    m_wall->setParent(m_ui->page);
    m_wall->hide();
    m_wall->attach(session);
    m_ui->back->setIcon(icon(Glyph::Back, &Theme::accent));
    m_ui->forward->setIcon(icon(Glyph::Forward, &Theme::accent));
    m_ui->pages->setIcon(icon(Glyph::Pages, &Theme::accent));
    m_ui->timer->setIcon(icon(Glyph::Timer, &Theme::accent));
    m_ring = new TimerRing(m_countdown, m_ui->page);

    connect(m_ui->back, &QPushButton::clicked, this, [this] { step(Direction::Back); });
    connect(m_ui->forward, &QPushButton::clicked, this, [this] { step(Direction::Forward); });
    connect(m_ui->pages, &QPushButton::clicked, this, &TeachView::listPages);
    connect(m_ui->timer, &QPushButton::clicked, this, &TeachView::offerTimes);
    connect(&m_run, &lessons::Run::pageTurned, this, &TeachView::showPage);
    connect(&m_run, &lessons::Run::stepped, this, &TeachView::showStep);
    connect(m_handOut, &HandOutBar::showsWallChanged, this,
            [this] { m_ui->page->setCover(m_handOut->showsWall() ? m_wall : nullptr); });

    connect(&m_bookmarkTimer, &QTimer::timeout, this, &TeachView::keepBookmark);
    m_bookmarkTimer.setInterval(std::chrono::seconds(1));
    connect(&m_countdown, &Countdown::changed, this, &TeachView::placeTimer);
    connect(&m_countdown, &Countdown::ended, this, [] { Sounds::play(Sound::Turn); });
}

TeachView::~TeachView() = default;

void TeachView::open(const TeachSetup &setup)
{
    // Going on with the same lesson keeps the class's numbers, its attempts and the clock.
    if (std::exchange(m_id, setup.id) != setup.id || setup.place.page == 0) {
        m_ui->page->prepare(setup.lesson);
        m_sinceStart.start();
    }
    m_run.start(setup.lesson, setup.place);
    keepBookmark();
}

Messages &TeachView::messages() const
{
    return m_banner->messages();
}

std::optional<ViewSetup> TeachView::currentSetup() const
{
    return m_ui->page->view() ? m_ui->page->view()->currentSetup() : std::nullopt;
}

void TeachView::present(const Presentation &presentation)
{
    m_ui->footer->setContentsMargins(theme().margin, 0, theme().margin + presentation.bar.width(),
                                     theme().margin);
    m_ui->page->setShowsPanel(presentation.showsPanel);
}

bool TeachView::step(Direction direction)
{
    m_banner->messages().moveOn();
    if (m_handOut->showsWall() && m_wall->step(direction))
        return true;
    if (direction == Direction::Back)
        return m_run.back();
    if (!m_handOut->revealResults() && !m_run.forward())
        emit finished();
    return true;
}

bool TeachView::take(const QMimeData &content)
{
    return m_ui->page->view() && m_ui->page->view()->take(content);
}

bool TeachView::takesLetters() const
{
    return m_ui->page->view() && m_ui->page->view()->takesLetters();
}

QWidget *TeachView::keyTarget() const
{
    return m_ui->page->view() && !m_handOut->showsWall() ? m_ui->page->view()->keyTarget()
                                                         : nullptr;
}

void TeachView::retranslate()
{
    m_ui->retranslateUi(this);
}

void TeachView::showPage()
{
    const lessons::Page end{.title = tr("That is the end of the lesson."), .picture = "trophy"};
    const lessons::Page page = m_run.isOver() ? end : m_run.pageToOpen();
    m_handOut->setPage(m_id + '#' + QString::number(m_run.index() + 1), page.taskToHandOut());
    m_ui->page->showPage(m_run.lesson(), page);
    m_ui->progress->setPlace(m_run.index(), m_run.pageCount());
    m_ui->pages->setText(QString("%1 / %2")
                             .arg(std::min(m_run.index() + 1, m_run.pageCount()))
                             .arg(m_run.pageCount()));
    View *view = m_ui->page->view();
    setFirstFocus(awaitsPupils(view) ? static_cast<QWidget *>(view) : m_ui->forward);
    takeFocus();
}

void TeachView::showStep()
{
    m_ui->page->setShowsAnswer(m_run.showsAnswer());
    if (m_run.showsAnswer())
        m_handOut->setShowsWall(false);
}

std::optional<lessons::Setup> TeachView::pupilsWork() const
{
    return awaitsPupils(m_ui->page->view()) ? toPageSetup(*currentSetup()) : std::nullopt;
}

void TeachView::keepBookmark()
{
    if (m_run.isOver())
        Bookmark().store();
    else
        Bookmark::of(m_id, m_run).store();
}

void TeachView::hideEvent(QHideEvent *)
{
    m_bookmarkTimer.stop();
    keepBookmark();
}

void TeachView::placeTimer()
{
    m_ring->setGeometry(m_ui->page->reserveCorner(m_countdown.isSet()));
}

void TeachView::listPages()
{
    auto *popup = new QFrame(this, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::Box);
    auto *list = new PageList(popup);
    (new QVBoxLayout(popup))->addWidget(list);
    list->setAccessibleName(m_ui->pages->accessibleName());
    list->setLeastCardSize(QSize(232, 128) * theme().scale);
    popup->setGeometry(QRect(mapToGlobal(QPoint()), m_ui->page->size())
                       - (QMargins() + 2 * theme().gap));
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        connect(list, signal, this, [this, popup](const QModelIndex &card) {
            if (popup->isVisible() && popup->close())
                m_run.turnTo(card.row());
        });
    }
    popup->show();
    list->setLesson(m_run.lesson(), std::min(m_run.index(), m_run.pageCount() - 1));
    list->setFocus();
}

void TeachView::offerTimes()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [this, menu](const QString &text, int minutes) {
        menu->addAction(text, this,
                        [this, minutes] { m_countdown.start(std::chrono::minutes(minutes)); });
    };
    if (const int planned = m_run.isOver() ? 0 : m_run.page().minutes; planned > 0) {
        offer(tr("This page: %n minute(s)", nullptr, planned), planned);
        menu->addSeparator();
    }
    for (const int minutes : {1, 2, 3, 5, 10})
        offer(tr("%n minute(s)", nullptr, minutes), minutes);
    if (m_countdown.isSet())
        menu->addAction(icon(Glyph::Close), tr("Put the timer away"), &m_countdown,
                        &Countdown::stop);
    menu->popup(m_ui->timer->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
}

} // namespace gui
