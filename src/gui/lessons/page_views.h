#pragma once

#include "gobang/play/progress.h"
#include "gui/common/view.h"
#include "lessons/setup.h"

#include <QTemporaryDir>

namespace gui {

ViewSetup toViewSetup(const lessons::Setup &setup);
/// Returns nothing for a view that no page can show.
std::optional<lessons::Setup> toPageSetup(const ViewSetup &setup);

/// The views that a lesson's pages show. They are not the tabs' own, so a lesson disturbs nothing
/// that the user has there.
class PageViews
{
public:
    explicit PageViews(QWidget &parent) : m_parent(parent) {}
    ~PageViews() { clear(); }
    Q_DISABLE_COPY_MOVE(PageViews)

    /// Returns the Setup's view, which is made hidden if there is none yet.
    View &viewFor(const lessons::Setup &setup);
    View &open(const lessons::Setup &setup);
    /// Forgets what pupils have done in them.
    void clear();

private:
    QString scratchFolder();

    QWidget &m_parent;
    std::array<View *, std::variant_size_v<lessons::Setup>> m_views{};
    /// What is tried out on a lesson's board stays out of the user's games and progress.
    std::optional<QTemporaryDir> m_scratch;
    std::optional<play::Progress> m_progress;
};

} // namespace gui
