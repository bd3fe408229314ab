#include "gui/hanoi/recursion_model.h"

#include "support/settings.h"

using namespace hanoi;

namespace gui {
namespace {

constexpr auto recursionDiscsKey = "hanoi/recursionDiscs";

} // namespace

RecursionModel::RecursionModel()
{
    setSpeedNotch(m_speedNotch);
    load(support::numberSetting(recursionDiscsKey, RecursionSetup().discs, 1, Recursion::maxDiscs));
}

void RecursionModel::open(const RecursionSetup &setup)
{
    m_playback.pause();
    m_lessonStride = setup.stride;
    load(setup.discs);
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

void RecursionModel::load(int discs)
{
    m_recursion = Recursion(discs);
    m_playback.load(m_recursion.lastStep());
    emit discsChanged();
}

} // namespace gui
