#pragma once

#include <QDialog>

namespace gui {

/// A view's help, and the keys that work everywhere.
class HelpDialog : public QDialog
{
    Q_OBJECT

public:
    /// Returns at once. `help` is plain text, with an empty line between paragraphs.
    static void explain(QWidget *parent, const QString &heading, const QString &help);

private:
    HelpDialog(QWidget *parent, const QString &heading, const QString &help);

    static QString tableOfKeys();
};

} // namespace gui
