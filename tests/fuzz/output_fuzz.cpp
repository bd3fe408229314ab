// Feeds the reader of Hanoi programs' output, and checks that each move has a place in the text.

#include "judge/words.h"
#include "support/encoding.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QString text = support::decodeText(QByteArray(data, static_cast<qsizetype>(size)));
    const int discs = 1 + static_cast<int>(size % hanoi::maxDiscs);
    const judge::Printout printout = judge::readMoves(text, discs);
    if (printout.places.size() != printout.moves.size()
        || !std::ranges::is_sorted(printout.places, {}, &judge::Printout::Place::end))
        qFatal("The moves and their places do not match");
    for (const auto [line, end] : printout.places) {
        if (end < 1 || end > text.size() || QStringView(text).first(end).count(u'\n') + 1 != line)
            qFatal("A move is not on its line");
    }
    if (judge::Words::check(hanoi::check(printout.moves, discs, hanoi::Peg::C), printout).isEmpty()
        || hanoi::likelyDiscs(printout.moves) > hanoi::maxDiscs)
        qFatal("The check has no verdict");
    return 0;
}
