#pragma once

#include "kaprekar/program.h"

#include <QWidget>

namespace gui {

class CodeView;

/// Shows the program that counts the steps to 495, with its running line and its variables.
class ProgramView : public QWidget
{
    Q_OBJECT

public:
    explicit ProgramView(QWidget *parent = nullptr);

    void setState(const kaprekar::program::Version &version,
                  const kaprekar::program::Snapshot &snapshot);
    QString caption() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    using Variables = std::array<std::pair<const char *, std::optional<int>>, 7>;

    Variables allVariables() const;

    CodeView *m_code;
    kaprekar::program::Version m_version;
    kaprekar::program::Snapshot m_snapshot;
};

} // namespace gui
