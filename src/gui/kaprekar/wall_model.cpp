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

void WallModel::open(int width, std::vector<Number> examples, int step)
{
    m_width = width;
    m_examples = std::move(examples);
    m_playback.pause();
    load(step);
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

void WallModel::add(const QString &text)
{
    static const QRegularExpression separator(R"([\s,;、。.]+)");
    std::vector<Number> typed;
    for (const QString &word : asTyped(text).split(separator, Qt::SkipEmptyParts)) {
        const auto read = KaprekarWords::read(word, 10);
        const auto *number = std::get_if<Number>(&read);
        if (!number || number->width() < 3 || number->width() > 4)
            return emit refused([shown = word.left(12)] {
                return tr("“%1” is not a number of three or four digits.").arg(shown);
            });
        if (number->isRepdigit())
            return emit refused([word] {
                return tr("All digits of %1 are equal, so its first step leaves zero. Pick "
                          "another.")
                    .arg(word);
            });
        if (!typed.empty() && number->width() != typed.front().width())
            return emit refused([] {
                return tr("Three digits and four have a wall each, so add them separately.");
            });
        typed.push_back(*number);
    }
    if (typed.empty())
        return;
    if (m_own[typed.front().width() - 3].size() + typed.size() > TraceSetup::maxWallNumbers)
        return emit refused([] {
            return tr("The wall holds at most %1 numbers.").arg(TraceSetup::maxWallNumbers);
        });

    // Once the paths have all been shown, a new number shows its own at once.
    const bool isAtEnd = stepsShown() > 0 && m_playback.index() == m_playback.last();
    const bool changesWall = std::exchange(m_width, typed.front().width()) != typed.front().width();
    m_examples.clear();
    own().insert(own().end(), typed.begin(), typed.end());
    load(changesWall ? 0
         : isAtEnd   ? std::numeric_limits<Playback::Index>::max()
                     : m_playback.index());
    emit added();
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
