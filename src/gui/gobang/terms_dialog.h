#pragma once

#include "gobang/rules/match_state.h"

#include <QDialog>

#include <memory>

namespace Ui {
class TermsDialog;
}

namespace gui {

/// Chooses the rule, size, colour, opening and clock of a game.
class TermsDialog : public QDialog
{
    Q_OBJECT

public:
    /// Returns at once, and calls back if the user accepts. The colour is `player`'s, or else the
    /// user's.
    static void ask(QWidget *parent, const gobang::Terms &terms,
                    const std::function<void(const gobang::Terms &)> &chosen,
                    const QString &player = {});

    /// For a tournament, where the pairing gives the colours.
    static void askForBothColours(QWidget *parent, const gobang::Terms &terms,
                                  const std::function<void(const gobang::Terms &)> &chosen);

    ~TermsDialog() override;

private:
    TermsDialog(QWidget *parent, const gobang::Terms &terms);

    void openFor(const std::function<void(const gobang::Terms &)> &chosen);
    gobang::Terms terms() const;
    void nameSides();
    void enableWhatApplies();

    std::unique_ptr<Ui::TermsDialog> m_ui;
};

} // namespace gui
