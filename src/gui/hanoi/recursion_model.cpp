#include "gui/hanoi/recursion_model.h"

#include "support/settings.h"

using namespace hanoi;

namespace gui {
namespace {

constexpr auto recursionDiscsKey = "hanoi/recursionDiscs";
constexpr auto pythonKey = "hanoi/python";
constexpr auto flowchartKey = "hanoi/flowchart";
constexpr auto spareFirstKey = "hanoi/spareFirst";

} // namespace

RecursionModel::RecursionModel()
{
    if (support::setting(pythonKey).toBool())
        m_notation = Listing::Notation::Python;
    if (support::setting(flowchartKey).toBool())
        m_notation = Listing::Notation::Flowchart;
    if (const QVariant spareFirst = support::setting(spareFirstKey); spareFirst.isValid())
        m_order = spareFirst.toBool() ? Listing::Order::SpareFirst : Listing::Order::TargetFirst;
    setSpeedNotch(m_speedNotch);
    load(support::numberSetting(recursionDiscsKey, RecursionSetup().discs, 1, Recursion::maxDiscs));
}

void RecursionModel::open(const RecursionSetup &setup)
{
    m_playback.pause();
    m_lessonStride = setup.stride;
    m_notation = setup.notation.value_or(m_notation);
    m_order = setup.order ? setup.order : m_order;
    m_hidesComingCalls = setup.hidesComingCalls;
    load(setup.discs, setup.step);
}

RecursionSetup RecursionModel::currentSetup() const
{
    return {m_recursion.solution().discCount(),
            m_lessonStride,
            m_notation,
            order(),
            m_hidesComingCalls,
            m_playback.index()};
}

void RecursionModel::setNotation(Listing::Notation notation)
{
    if (std::exchange(m_notation, notation) == notation)
        return;
    support::storeSettings({{pythonKey, notation == Listing::Notation::Python},
                            {flowchartKey, notation == Listing::Notation::Flowchart}});
    emit setupChanged();
}

void RecursionModel::setOrder(Listing::Order order)
{
    m_order = order;
    support::storeSetting(spareFirstKey, order == Listing::Order::SpareFirst);
    emit setupChanged();
}

void RecursionModel::setHidesComingCalls(bool hides)
{
    m_hidesComingCalls = hides;
    emit setupChanged();
}

void RecursionModel::setDiscs(int discs)
{
    support::storeSetting(recursionDiscsKey, discs);
    load(discs);
}

void RecursionModel::setSpeedNotch(int notch)
{
    m_speedNotch = notch;
    m_playback.setRate(speeds[notch]);
}

bool RecursionModel::stride(Direction direction, Recursion::Stride stride)
{
    const Step from = m_playback.index();
    m_playback.seek(direction == Direction::Back ? m_recursion.before(from, stride)
                                                 : m_recursion.after(from, stride));
    return m_playback.index() != from;
}

void RecursionModel::load(int discs, Step step)
{
    m_recursion = Recursion(discs);
    m_playback.load(m_recursion.lastStep(), step);
    emit setupChanged();
}

} // namespace gui
