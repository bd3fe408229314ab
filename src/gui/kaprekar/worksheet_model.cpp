#include "gui/kaprekar/worksheet_model.h"

#include "kaprekar/exercises.h"

using namespace kaprekar;

namespace gui {

WorksheetModel::WorksheetModel()
{
    m_playback.setRate(0.1);
    drawNumbers();
}

void WorksheetModel::open(const WorksheetSetup &setup)
{
    m_setup = setup;
    if (setup.seed)
        m_random.seed(*setup.seed);
    drawNumbers();
}

std::vector<Number> WorksheetModel::exercises() const
{
    const std::vector<Number> &all = m_exercisesBySteps[m_setup.steps];
    return {all.begin(), all.begin() + m_setup.exercises};
}

void WorksheetModel::setWidth(int width)
{
    m_setup.width = width;
    drawNumbers();
}

void WorksheetModel::setSteps(int steps)
{
    m_setup.steps = steps;
    load();
}

void WorksheetModel::setExerciseCount(int count)
{
    m_setup.exercises = count;
    load();
}

void WorksheetModel::setLanguage(support::Language language)
{
    m_language = language;
    load();
}

void WorksheetModel::drawNumbers()
{
    m_exercisesBySteps = exercisesBySteps(m_setup.width, m_random);
    load();
}

void WorksheetModel::load()
{
    m_setup.steps = std::min(m_setup.steps, maxSteps());
    m_setup.exercises = std::min(m_setup.exercises, maxExercises());
    m_playback.load(2 * m_setup.exercises);
    emit changed();
}

} // namespace gui
