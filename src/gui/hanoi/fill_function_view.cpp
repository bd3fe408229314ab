#include "gui/hanoi/fill_function_view.h"

#include "gui/common/controls.h"
#include "gui/common/icons.h"
#include "gui/hanoi/hanoi_words.h"
#include "judge/words.h"
#include "ui_fill_function_view.h"

using namespace hanoi;

namespace gui {

FillFunctionView::FillFunctionView() : m_ui(std::make_unique<Ui::FillFunctionView>())
{
    m_ui->setupUi(this);
    Playback *playback = &m_model.playback();
    m_ui->transport->attach(*playback);
    m_ui->code->attach(m_model.blanks());
    m_ui->choices->attach(m_model.blanks(), *m_ui->stage);
    m_ui->discs->setMaximum(filled::maxDiscs);
    m_ui->toEnd->setIcon(icon(Glyph::ToEnd));
    m_ui->clear->setIcon(icon(Glyph::Erase));
    setFirstFocus(m_ui->code);

    connect(m_ui->discs, &QSpinBox::valueChanged, &m_model, &FillFunctionModel::setDiscs);
    connect(m_ui->notation, &QComboBox::activated, this,
            [this](int index) { m_model.setNotation(static_cast<Listing::Notation>(index)); });
    connect(m_ui->order, &QComboBox::activated, this,
            [this](int index) { m_model.setOrder(static_cast<Listing::Order>(index)); });
    connect(m_ui->clear, &QPushButton::clicked, &m_model.blanks(), &Blanks::clear);
    connect(m_ui->toEnd, &QPushButton::clicked, playback,
            [playback] { playback->seek(playback->last()); });
    connect(m_ui->tree, &CallTreeView::sought, playback, &Playback::seek);
    connect(&m_model, &FillFunctionModel::changed, this, &FillFunctionView::refresh);
    refresh();
}

FillFunctionView::~FillFunctionView() = default;

void FillFunctionView::retranslate()
{
    m_ui->retranslateUi(this);
    m_model.relist();
}

void FillFunctionView::refresh()
{
    showValue(m_ui->discs, m_model.discs());
    showChoice(m_ui->notation, {"C++", "Python"}, static_cast<int>(m_model.notation()));
    showChoice(m_ui->order, Listing::orderNames(m_model.notation()),
               static_cast<int>(m_model.order()));

    const bool isRunning = m_model.step() > 0;
    (isRunning ? m_ui->choices : m_ui->pictures)->hide();
    (isRunning ? m_ui->pictures : m_ui->choices)->show();
    if (isRunning)
        return showRun();
    m_ui->code->setRun(std::nullopt);
    m_ui->tower->setScene({.position = Position(m_model.discs(), Peg::A), .task = Task()});
    m_ui->stage->setCaption(question());
    messages().setPrompt(std::nullopt);
}

void FillFunctionView::showRun()
{
    const filled::Run &run = m_model.run();
    const Step step = m_model.step();
    const std::vector<Frame> stack = run.stackAt(step);
    const Task &task = stack.back().call.task;
    const Listing listing = m_model.listing();
    const bool hasFailed =
        m_model.isAtEnd() && !run.isRight() && run.end() != filled::Run::End::AtBlank;
    const std::optional<Frame> wrong = hasFailed ? run.wrongCall() : std::nullopt;

    QList<int> suspect;
    if (hasFailed)
        suspect << listing.rowOf(wrong ? wrong->line : Line::Test);
    m_ui->code->setRun(listing.rowOf(stack.back().line), suspect);
    TowerView::Scene scene{
        .position = run.positionAt(step), .task = task, .largestInPlay = task.largest};
    if (m_model.isAtEnd())
        scene.largestInPlay = maxDiscs;
    if (hasFailed && run.end() == filled::Run::End::IllegalMove)
        scene.refusedMove = run.check().illegalMove;
    m_ui->tower->setScene(scene, m_model.playback().stepDuration());
    m_ui->stack->setStack(listing, stack, filled::stackSize,
                          hasFailed && run.end() == filled::Run::End::Overflow);
    const auto callsMade = [&run, step](const Call &caller) {
        std::vector<Call> calls = run.childrenOf(caller);
        std::erase_if(calls, [step](const Call &call) { return call.firstStep > step; });
        return calls;
    };
    m_ui->tree->setPlace(stack, step,
                         {std::max(run.depth(), m_model.discs()), callsMade,
                          wrong ? std::optional(wrong->call.firstStep) : std::nullopt});
    m_ui->stage->setCaption(narration(stack));
    messages().setPrompt(m_model.isAtEnd() ? std::optional(Prompt{"end", ending()}) : std::nullopt);
}

QString FillFunctionView::question() const
{
    const int blank = m_model.blanks().selected();
    if (m_model.blanks().isComplete())
        return tr("Press Play to run it as written, or tap a blank to change it.");
    switch (blank) {
    case filled::BaseTest:
        return tr("When is the problem small enough? Tap the test for the base case.");
    case filled::BaseBody: return tr("What is there to do in the base case?");
    case filled::FirstSize:
    case filled::SecondSize: return tr("How many discs does this call carry?");
    case filled::FirstFrom:
    case filled::SecondFrom: return tr("Which peg does this call take them from?");
    case filled::FirstTo:
    case filled::SecondTo: return tr("Which peg does this call carry them to?");
    default: return tr("Which peg may this call use on the way?");
    }
}

QString FillFunctionView::narration(const std::vector<Frame> &stack) const
{
    const Frame &frame = stack.back();
    const Task &task = frame.call.task;
    const QString call = m_model.listing().call(task);
    const Step step = m_model.step();
    switch (frame.line) {
    case Line::Enter: return tr("%1 begins.").arg(call);
    case Line::Test:
        return !m_model.isAtEnd() && m_model.run().stackAt(step + 1).back().line == Line::BaseMove
                   ? tr("n is %1. The test is true, so this is the base case.").arg(task.largest)
                   : tr("n is %1. The test is false, so the call goes on.").arg(task.largest);
    case Line::BaseMove:
    case Line::Move:
        if (m_model.run().positionAt(step) == m_model.run().positionAt(step - 1))
            return tr("No disc moves.");
        return tr("Disc %1 moves from %2 to %3.")
            .arg(QString::number(frame.line == Line::Move ? task.largest : 1), nameOf(task.from),
                 nameOf(task.to));
    case Line::FirstCall:
    case Line::SecondCall: return tr("%1 makes a call.").arg(call);
    default: return tr("%1 is done, and returns.").arg(call);
    }
}

Message FillFunctionView::ending()
{
    const filled::Run &run = m_model.run();
    Blanks *blanks = &m_model.blanks();
    const auto change = [blanks](Line line) -> std::vector<Message::Choice> {
        return {{[] { return tr("Change it"); },
                 [blanks, line] {
                     // The first blank of that line, or the first that is still empty.
                     std::vector<Blanks::Place> places = blanks->text().places;
                     std::erase_if(
                         places, [line](auto each) { return filled::lineOf(each.blank) != line; });
                     blanks->select(std::ranges::min(places, {}, [blanks](auto each) {
                                        return blanks->filling()[each.blank].has_value();
                                    }).blank);
                 }}};
    };
    if (run.end() == filled::Run::End::AtBlank) {
        const Line line = run.stackAt(run.lastStep()).back().line;
        return {Tone::Info,
                [this, line] {
                    return tr("Line %1 has an empty blank, so it cannot run.")
                        .arg(m_model.listing().rowOf(line) + 1);
                },
                change(line)};
    }
    if (!run.isRight())
        return {Tone::Problem, [this] { return failure(); },
                change(run.wrongCall() ? run.wrongCall()->line : Line::Test)};
    if (const auto discs = m_model.failingDiscs())
        return {Tone::Question,
                [this] {
                    return tr("It works for %n disc(s). But does it always?", nullptr,
                              m_model.discs());
                },
                {{[discs] { return tr("Try %n disc(s)", nullptr, *discs); },
                  [this, discs] { m_model.setDiscs(*discs); }}}};
    return {Tone::Success, [this] {
                return tr("Right! The tower is on C after %n move(s), the fewest possible.",
                          nullptr, static_cast<int>(towerCost(m_model.discs())));
            }};
}

QString FillFunctionView::failure() const
{
    const filled::Run &run = m_model.run();
    const Check check = run.check();
    const Listing listing = m_model.listing();
    QString what;
    if (run.end() == filled::Run::End::Overflow)
        what = tr("The stack overflows: the calls never reach a base case.");
    else if (check.verdict == Verdict::Illegal)
        what = tr("This move is illegal. %1").arg(judge::Words::fault(check));
    else
        what = check.verdict == Verdict::Unfinished ? tr("It ends with discs on the wrong peg.")
                                                    : judge::Words::check(check, {});
    const auto wrong = run.wrongCall();
    return what + '\n'
           + (wrong ? tr("Look at the call %1, which line %2 made.")
                          .arg(listing.call(wrong->call.task),
                               QString::number(listing.rowOf(wrong->line) + 1))
                    : tr("Look at the base case."));
}

} // namespace gui
