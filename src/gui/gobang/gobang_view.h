#pragma once

#include "gobang/records/autosave.h"
#include "gobang/rules/action.h"
#include "gui/common/banner.h"
#include "gui/common/view.h"
#include "gui/gobang/preferences.h"

namespace gui {

class BoardView;
class Stage;

/// What every view with a board shares: preferences, saving, and explaining a refused move.
class GobangView : public View
{
    Q_OBJECT

public:
    using View::View;

    virtual void setPreferences(const Preferences &preferences);

    /// All help from the engine is withheld while this user plays over the network.
    virtual void setCoachAllowed(bool allowed);

    virtual Stage &stage() const = 0;
    virtual records::Autosave &autosave() = 0;

    bool hasDocument() const override { return true; }
    /// To the file that this game was last saved to, if it is still there.
    void save() override;
    void saveAs() override;
    void copy() override;
    QWidget *keyTarget() const override;

    /// Shows a message that needs no answer.
    void notify(Banner::Tone tone, LazyText words, std::vector<Banner::Choice> choices = {}) const;
    void reportProblem(LazyText words) const { notify(Banner::Tone::Problem, std::move(words)); }

protected:
    virtual BoardView &board() const = 0;
    virtual records::Record record() const = 0;
    virtual records::Record shownLine() const { return record(); }
    /// Of the forms in which a file may hold this game already, newest first.
    virtual QStringList earlierFingerprints();
    virtual void noteSaved(const records::FileLink &link) { autosave().setLink(link); }
    /// Brings every widget up to date with the model.
    virtual void refresh() = 0;

    const Preferences &preferences() const { return m_preferences; }
    bool isCoachAllowed() const { return m_isCoachAllowed; }

    /// A forbidden point gets its reason, and the lines that cause it.
    void reportRefusal(gobang::Refusal refusal, gobang::Move move = gobang::pass);

private:
    void saveTo(const QString &path, const records::Record &saved, bool isStillShown);

    Preferences m_preferences;
    bool m_isCoachAllowed = true;
};

} // namespace gui
