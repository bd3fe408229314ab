#include "gui/worksheets/worksheet_model.h"

#include "kaprekar/exercises.h"

#include <QRandomGenerator>

using lessons::WorksheetSetup;

namespace gui {

WorksheetModel::WorksheetModel()
{
    m_playback.setRate(0.1);
    drawAnother();
}

void WorksheetModel::open(const WorksheetSetup &setup)
{
    m_setup = setup;
    load(setup.step);
}

WorksheetSetup WorksheetModel::setup() const
{
    WorksheetSetup present = m_setup;
    present.step = static_cast<int>(m_playback.index());
    return present;
}

int WorksheetModel::maxSteps() const
{
    return kaprekar::maxSteps(static_cast<int>(m_setup.kind));
}

void WorksheetModel::setKind(WorksheetSetup::Kind kind)
{
    if (std::exchange(m_setup.kind, kind) != kind)
        load();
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
    load(setup().step);
}

void WorksheetModel::drawAnother()
{
    m_setup.seed =
        (m_setup.seed + QRandomGenerator::global()->bounded(1, WorksheetSetup::seedCount))
        % WorksheetSetup::seedCount;
    load();
}

void WorksheetModel::load(int step)
{
    if (m_setup.kind != WorksheetSetup::Kind::Hanoi) {
        m_setup.steps = std::min(m_setup.steps, maxSteps());
        m_maxExercises =
            static_cast<int>(kaprekar::drawExercises(static_cast<int>(m_setup.kind), m_setup.steps,
                                                     WorksheetSetup::maxExercises, m_setup.seed)
                                 .size());
        m_setup.exercises = std::min(m_setup.exercises, m_maxExercises);
    }
    m_sheet = Worksheet::make(m_setup, m_language);
    // Loading at the last step would make the next one start over.
    m_playback.load(2 * m_sheet->exerciseCount());
    m_playback.seek(step);
    emit changed();
}

} // namespace gui
