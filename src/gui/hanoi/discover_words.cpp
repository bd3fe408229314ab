#include "gui/hanoi/discover_words.h"

#include "gui/common/text.h"
#include "gui/hanoi/hanoi_words.h"

using namespace hanoi;

namespace gui {

DiscoverWords::Statement DiscoverWords::statement(const DiscoverModel &model)
{
    using enum DiscoverSetup::Topic;
    if (model.topic() == Stages || model.topic() == FirstMove)
        return {model.topic() == Stages ? stage(model) : firstMove(model)};
    const Rule rule = model.solutionFor(1).task().rule;
    if (model.isAsking())
        return {tr("What is the fewest number of moves for %n disc(s)?", nullptr,
                   model.revealedRows() + 1),
                HanoiWords::restriction(rule)};
    if (model.topic() == Formula && model.step() >= DiscoverSetup::Pattern)
        return argument(model.step());
    return {model.setup().showsSums && model.topic() == Count
                ? pattern(rule)
                : tr("How does each number follow from the one before it?")};
}

QStringList DiscoverWords::headers(const DiscoverModel &model)
{
    using enum DiscoverSetup::Topic;
    if (model.topic() == FirstMove)
        return {tr("Discs"), tr("First move")};
    if (model.topic() == Formula && model.step() >= DiscoverSetup::Pattern)
        return {tr("Discs n"), tr("Moves T(n)"),
                model.step() >= DiscoverSetup::PlusOne ? "T(n) + 1" : tr("Pattern")};
    if (model.topic() == Count && model.setup().showsSums)
        return {tr("Discs"), tr("Fewest moves"), tr("The sum")};
    return {tr("Discs"), tr("Fewest moves")};
}

QStringList DiscoverWords::row(const DiscoverModel &model, int discs)
{
    const Solution solution = model.solutionFor(discs);
    QStringList cells{QString::number(discs), grouped(solution.length()), {}};
    if (model.topic() == DiscoverSetup::Topic::FirstMove) {
        cells[1] = routeOf(Peg::A, solution.moveAt(1).to);
    } else if (model.topic() == DiscoverSetup::Topic::Count) {
        QStringList parts;
        for (const Task &phase : solution.task().phases())
            parts << QString::number(phase.length());
        parts.removeAll("0");
        cells[2] = parts.join(parts.size() > 3 ? "+" : " + ");
    } else if (model.step() >= DiscoverSetup::PlusOne) {
        cells[2] = QString("%1 = 2%2").arg(grouped(solution.length() + 1), superscript(discs));
    } else {
        cells[2] = QString("2×%1 + 1").arg(towerCost(discs - 1));
    }
    if (discs > model.revealedRows())
        cells[1] = cells[2] = "?";
    return cells.first(headers(model).size());
}

DiscoverWords::Statement DiscoverWords::argument(Step step)
{
    using enum DiscoverSetup::Argument;
    switch (step) {
    case Pattern:
        return {tr("Each tower costs twice the one before, plus one."), "T(n) = 2 T(n−1) + 1"};
    case Why:
        return {tr("Why? Think of any tower as its largest disc, with a smaller tower on top."),
                "T(n) = ?"};
    case Aside:
        return {tr("The largest disc is stuck until the smaller tower has moved aside."),
                "T(n) = T(n−1) + …"};
    case Across: return {tr("Now the largest disc takes one move."), "T(n) = T(n−1) + 1 + …"};
    case Back:
        return {tr("The smaller tower moves a second time, back on top."),
                "T(n) = T(n−1) + 1 + T(n−1) = 2 T(n−1) + 1"};
    case PlusOne:
        return {tr("Add one to each number, and they simply double. Does that go on for ever?"),
                "T(n) = 2ⁿ − 1 ?"};
    case Base:
        return {tr("A proof by induction. First, the formula is true for one disc."),
                "T(1) = 1 = 2¹ − 1"};
    case Assume:
        return {tr("Suppose that it is true for k discs, and put one more disc underneath."),
                "T(k) = 2ᵏ − 1"};
    case ProofAside:
        return {tr("The k discs move aside, at the cost that we supposed."),
                "T(k+1) = (2ᵏ − 1) + …"};
    case ProofAcross:
        return {tr("Now the largest disc takes one move."), "T(k+1) = (2ᵏ − 1) + 1 + …"};
    case ProofBack:
        return {tr("The k discs move back. So the formula is true for k + 1 discs too."),
                "T(k+1) = (2ᵏ − 1) + 1 + (2ᵏ − 1) = 2ᵏ⁺¹ − 1"};
    default:
        return {tr("True for 1, so true for 2, so true for 3: it is true for every tower."),
                "T(n) = 2ⁿ − 1"};
    }
}

QString DiscoverWords::pattern(Rule rule)
{
    return rule == Rule::Classic
               ? tr("The smaller tower moves twice, and the largest disc once.")
               : tr("The smaller tower moves three times, and the largest disc twice.");
}

QString DiscoverWords::stage(const DiscoverModel &model)
{
    const int discs = model.setup().discs;
    const std::array captions{
        tr("%n discs. What has to happen before the largest can move?", nullptr, discs),
        tr("First the smaller tower moves out of the way."),
        tr("Now the largest disc takes one move."),
        tr("The smaller tower moves a second time, back on top."),
        tr("So %1 discs take %2 moves.").arg(QString::number(discs), grouped(towerCost(discs)))};
    return captions[model.step()];
}

QString DiscoverWords::firstMove(const DiscoverModel &model)
{
    if (model.isAsking())
        return tr("With %n disc(s), where must disc 1 go first?", nullptr,
                  model.revealedRows() + 1);
    if (std::cmp_less(model.step(), 2 * model.rowCount())) {
        return tr("With %n disc(s), disc 1 goes to %1 first.", nullptr, model.revealedRows())
            .arg(nameOf(model.solutionFor(model.revealedRows()).moveAt(1).to));
    }
    return std::cmp_equal(model.step(), 2 * model.rowCount())
               ? tr("Can you see a rule?")
               : tr("With an odd number, go to the target first. With an even number, go to the "
                    "spare peg.");
}

} // namespace gui
