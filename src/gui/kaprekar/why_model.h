#pragma once

#include "gui/common/playback.h"
#include "kaprekar/setups.h"

namespace gui {

/// One of the explanations of the black holes, for the class's number, and the step shown.
class WhyModel : public QObject
{
    Q_OBJECT

public:
    using Topic = kaprekar::WhySetup::Topic;

    static constexpr int lastAlgebraLine = 4;

    WhyModel();

    /// Goes to the Setup's step, where choosing a topic shows it worked out.
    void open(const kaprekar::WhySetup &setup);
    Topic topic() const { return m_topic; }
    int neededWidth() const { return m_topic == Topic::FourDigitFlow ? 4 : 3; }
    /// The class has a number of three digits and one of four. This is the topic's.
    const kaprekar::Number &number() const
    {
        return neededWidth() == 3 ? m_threeDigits : m_fourDigits;
    }
    const kaprekar::program::Version &version() const { return m_version; }
    Playback &playback() { return m_playback; }

    kaprekar::WhySetup currentSetup() const;
    bool stepInLesson(Direction direction);

    void setTopic(Topic topic);
    /// Takes only a decimal number of three or four digits.
    void setNumber(const kaprekar::Number &number);
    void setVersion(const kaprekar::program::Version &version);

signals:
    void changed();

private:
    void load();

    Topic m_topic = Topic::Algebra;
    kaprekar::Number m_threeDigits = kaprekar::Number::fromValue(352, 3);
    kaprekar::Number m_fourDigits = kaprekar::Number::fromValue(3524, 4);
    kaprekar::program::Version m_version;
    bool m_stepsByRounds = false;
    Playback m_playback;
};

} // namespace gui
