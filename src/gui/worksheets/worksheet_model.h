#pragma once

#include "gui/common/playback.h"
#include "gui/worksheets/worksheet.h"

namespace gui {

/// A worksheet, and what is shown of it: the pages first, and then each exercise and its answer.
class WorksheetModel : public QObject
{
    Q_OBJECT

public:
    WorksheetModel();

    void open(const lessons::WorksheetSetup &setup);

    /// Its steps and its number of exercises are brought down to what there is.
    lessons::WorksheetSetup setup() const;
    const std::shared_ptr<const Worksheet> &sheet() const { return m_sheet; }
    int maxSteps() const;
    int maxExercises() const { return m_maxExercises; }
    support::Language language() const { return m_language; }
    Playback &playback() { return m_playback; }

    void setKind(lessons::WorksheetSetup::Kind kind);
    void setSteps(int steps);
    void setExerciseCount(int count);
    void setLanguage(support::Language language);
    void drawAnother();

signals:
    void changed();

private:
    void load(int step = 0);

    lessons::WorksheetSetup m_setup;
    support::Language m_language = support::currentLanguage();
    int m_maxExercises = lessons::WorksheetSetup::maxExercises;
    std::shared_ptr<const Worksheet> m_sheet;
    Playback m_playback;
};

} // namespace gui
