#pragma once

#include "gui/common/playback.h"
#include "kaprekar/setups.h"
#include "support/language.h"

#include <random>

namespace gui {

/// The exercises of a worksheet, and what is shown of them: the pages first, and then each exercise
/// and its answer.
class WorksheetModel : public QObject
{
    Q_OBJECT

public:
    WorksheetModel();

    void open(const kaprekar::WorksheetSetup &setup);
    /// Its steps and its number of exercises are brought down to what there is.
    const kaprekar::WorksheetSetup &setup() const { return m_setup; }
    int maxSteps() const { return static_cast<int>(m_exercisesBySteps.size()) - 1; }
    int maxExercises() const { return static_cast<int>(m_exercisesBySteps[m_setup.steps].size()); }
    std::vector<kaprekar::Number> exercises() const;
    support::Language language() const { return m_language; }
    Playback &playback() { return m_playback; }

    void setWidth(int width);
    void setSteps(int steps);
    void setExerciseCount(int count);
    void setLanguage(support::Language language);
    void drawNumbers();

signals:
    void changed();

private:
    void load();

    kaprekar::WorksheetSetup m_setup;
    support::Language m_language = support::currentLanguage();
    std::mt19937 m_random{std::random_device{}()};
    std::vector<std::vector<kaprekar::Number>> m_exercisesBySteps;
    Playback m_playback;
};

} // namespace gui
