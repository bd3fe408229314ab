#pragma once

#include "gobang/play/preferences.h"
#include "gobang/records/autosave.h"
#include "gui/common/messages.h"
#include "gui/common/view.h"

namespace gui {

class BoardView;

/// What every view with a game of its own shares: preferences and saving.
class GobangView : public View
{
    Q_OBJECT

public:
    using View::View;

    virtual void setPreferences(const play::Preferences &preferences);

    /// All help from the engine is withheld while this user plays over the network.
    virtual void setCoachAllowed(bool /*allowed*/) {}

    virtual records::Autosave &autosave() = 0;

    /// Every game becomes a position to study, since a lesson keeps no score and joins no table.
    std::optional<ViewSetup> currentSetup() const override;
    bool hasDocument() const override { return true; }
    /// Saves to the file that this game was last saved to, if it is still there.
    void save() override;
    void saveAs() override;
    void copy() override;
    QWidget *keyTarget() const override;

protected:
    virtual BoardView &board() const = 0;
    virtual records::Record record() const = 0;
    virtual records::Record shownLine() const { return record(); }
    /// The record as a file of the user's gets it.
    virtual records::Record recordToSave() { return record(); }
    /// The file name that Save as proposes.
    virtual QString proposedFile() const;
    /// The fingerprints under which a file may hold this game already, newest first.
    virtual QStringList earlierFingerprints();
    virtual void noteSaved(const records::FileLink &link) { autosave().setLink(link); }
    /// Brings every widget up to date with the model.
    virtual void refresh() = 0;

    const play::Preferences &preferences() const { return m_preferences; }

private:
    void saveTo(const QString &path, const records::Record &saved, bool isStillShown);

    play::Preferences m_preferences;
};

} // namespace gui
