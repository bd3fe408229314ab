#include "gui/hanoi/output_model.h"

#include "judge/words.h"
#include "support/encoding.h"

using namespace hanoi;

namespace gui {

OutputModel::OutputModel()
{
    connect(&m_playback, &Playback::moved, this, [this] {
        m_lines.mark(presentLine(), showsVerdict() ? printout().illegalLine(m_check) : 0);
        emit changed();
    });
    recheck();
}

void OutputModel::open(const CodeSetup &setup)
{
    m_job.cancel();
    m_isBusy = false;
    QString text;
    for (const StatedMove &move : setup.moves) {
        if (move.disc)
            text += QString::number(*move.disc) + ' ';
        text += QString("%1 -> %2\n").arg(letterOf(move.from)).arg(letterOf(move.to));
    }
    m_target = setup.target;
    m_holdsVerdict = true;
    load(read(text, setup.discs));
    m_playback.seek(setup.step);
}

void OutputModel::describe(CodeSetup &setup) const
{
    setup.discs = discs();
    setup.target = m_target;
    const std::span moves(printout().moves);
    std::ranges::copy(moves.first(std::min(moves.size(), CodeSetup::maxMoves)),
                      std::back_inserter(setup.moves));
    setup.step = m_playback.index();
}

void OutputModel::paste(const QString &text, std::optional<int> discs)
{
    readLater(
        [text]() -> std::variant<QString, judge::Refusal> {
            if (text.size() > judge::maxOutputFileBytes)
                return judge::tooLarge(judge::maxOutputFileBytes);
            return support::withLineFeeds(text);
        },
        discs);
}

void OutputModel::openFile(const QString &path)
{
    readLater([path] { return judge::readTextFile(path, judge::maxOutputFileBytes); }, {});
}

void OutputModel::setDiscs(int discs)
{
    m_read.discs = discs;
    m_chosenDiscs = discs;
    recheck();
}

void OutputModel::setTarget(Peg target)
{
    m_target = target;
    recheck();
}

Position OutputModel::position() const
{
    return hanoi::check(std::span(printout().moves).first(movesDone()), discs(), m_target).end;
}

int OutputModel::presentLine() const
{
    return m_playback.index() == 0 ? 0 : printout().places[m_playback.index() - 1].line;
}

void OutputModel::seekLine(int line)
{
    const auto &places = printout().places;
    m_playback.seek(std::ranges::upper_bound(places, line, {}, &judge::Printout::Place::line)
                    - places.begin());
}

OutputModel::Reading OutputModel::read(const QString &text, std::optional<int> discs)
{
    judge::Printout printout = judge::readMoves(text, discs.value_or(maxDiscs));
    const int likely = hanoi::likelyDiscs(printout.moves);
    return {text, std::move(printout), discs.value_or(likely), likely};
}

void OutputModel::readLater(std::function<std::variant<QString, judge::Refusal>()> fetch,
                            std::optional<int> discs)
{
    m_isBusy = true;
    m_job.start([this, fetch = std::move(fetch),
                 discs = discs ? discs : m_chosenDiscs](const support::BackgroundJob::Task &job) {
        const auto text = fetch();
        const auto *refusal = std::get_if<judge::Refusal>(&text);
        auto reading =
            std::make_shared<Reading>(refusal ? Reading() : read(std::get<QString>(text), discs));
        job.post(
            [this, reading, cause = refusal ? *refusal : judge::Refusal{judge::Words::noMoves()}] {
                m_isBusy = false;
                if (reading->printout.moves.empty()) {
                    emit changed();
                    emit refused(cause);
                    return;
                }
                m_holdsVerdict = false;
                load(std::move(*reading));
                m_playback.play();
            });
    });
    emit changed();
}

void OutputModel::load(Reading reading)
{
    m_read = std::move(reading);
    m_lines.setText(m_read.text, m_read.printout.places);
    recheck();
    emit loaded();
}

void OutputModel::recheck()
{
    constexpr double longestPlay = 20;
    m_playback.pause();
    m_check = hanoi::check(printout().moves, discs(), m_target);
    ++m_checkNumber;
    m_playback.setRate(std::max(1.5, static_cast<double>(m_check.legalMoves) / longestPlay));
    m_playback.load(m_check.legalMoves + (m_check.verdict == Verdict::Illegal ? 1 : 0));
}

} // namespace gui
