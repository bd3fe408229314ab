#include "gui/kaprekar/wall_model.h"

#include "gui/kaprekar/kaprekar_words.h"

#include <QRegularExpression>

using namespace kaprekar;

namespace gui {

WallModel::WallModel()
{
    m_playback.setRate(0.7);
    connect(&m_playback, &Playback::moved, this, &WallModel::changed);
}

void WallModel::open(const TraceSetup &setup)
{
    m_width = setup.number.width();
    m_examples = setup.examplesAreOwn ? std::vector<Number>() : setup.examples;
    if (setup.examplesAreOwn && !hasOwnNumbers())
        own() = setup.examples;
    m_playback.pause();
    load(setup.step.value_or(0));
}

TraceSetup WallModel::currentSetup() const
{
    return {.number = Number::fromValue(352, m_width),
            .mode = TraceSetup::Mode::Wall,
            .step = stepsShown(),
            .examples = numbers(),
            .examplesAreOwn = hasOwnNumbers()};
}

void WallModel::setWidth(int width)
{
    m_width = width;
    m_examples.clear();
    load(0);
}

const std::vector<Number> &WallModel::numbers() const
{
    return hasOwnNumbers() ? own() : m_examples;
}

int WallModel::arrivals() const
{
    return static_cast<int>(std::ranges::count_if(numbers(), [this](const Number &number) {
        return trace(number).stepCount() <= stepsShown();
    }));
}

QString WallModel::add(const QString &text)
{
    static const QRegularExpression separator(R"([\s,;、。.]+)");
    // Once the paths have all been shown, a new number shows its own at once.
    const bool isAtEnd = stepsShown() > 0 && m_playback.index() == m_playback.last();
    QStringList left;
    std::optional<LazyText> firstObjection;
    for (const QString &word : asTyped(text).split(separator, Qt::SkipEmptyParts)) {
        if (const auto objection = objectionTo(word)) {
            left << word;
            firstObjection = firstObjection.value_or(*objection);
            continue;
        }
        m_width = static_cast<int>(word.size());
        m_examples.clear();
        own().push_back(Number::fromValue(word.toInt(), m_width));
    }
    load(isAtEnd ? std::numeric_limits<Playback::Index>::max() : m_playback.index());
    if (firstObjection)
        emit refused(*firstObjection);
    return left.join(' ');
}

std::optional<LazyText> WallModel::objectionTo(const QString &word) const
{
    const auto read = KaprekarWords::read(word, 10);
    const auto *number = std::get_if<Number>(&read);
    if (!number || number->width() < 3 || number->width() > 4)
        return [shown = word.left(12)] {
            return tr("“%1” is not a number of three or four digits.").arg(shown);
        };
    if (number->width() != m_width && !numbers().empty())
        return [word, width = m_width] {
            return tr("%1 does not fit: this wall is for %2 digits.").arg(word).arg(width);
        };
    if (number->isRepdigit())
        return [word] { return tr("All digits of %1 are equal. Pick another number.").arg(word); };
    if (m_own[number->width() - 3].size() == TraceSetup::maxWallNumbers)
        return
            [] { return tr("The wall holds at most %1 numbers.").arg(TraceSetup::maxWallNumbers); };
    return std::nullopt;
}

void WallModel::removeLast()
{
    if (hasOwnNumbers())
        own().pop_back();
    load(m_playback.index());
}

void WallModel::clear()
{
    m_cleared = std::exchange(own(), {});
    load(0);
}

void WallModel::undoClear()
{
    if (m_cleared.empty())
        return;
    m_width = m_cleared.front().width();
    own().insert(own().begin(), m_cleared.begin(), m_cleared.end());
    own().resize(std::min(own().size(), TraceSetup::maxWallNumbers));
    m_cleared.clear();
    load(0);
}

void WallModel::load(Playback::Index step)
{
    int longest = 0;
    for (const Number &number : numbers())
        longest = std::max(longest, trace(number).stepCount());
    // Loading at the last step would make the next one start over.
    m_playback.load(longest);
    m_playback.seek(step);
}

} // namespace gui
