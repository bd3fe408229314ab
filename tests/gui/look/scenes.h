#pragma once

#include "helpers/gui.h"

#include <list>

namespace helpers {

/// A window that fills a screen, and the other computers that a scene may need.
class Set
{
public:
    Set(QString folder, QScreen &screen);

    Window &window() { return m_windows.front(); }
    Window &addComputer();
    void dropLastComputer() { m_windows.pop_back(); }
    /// Returns a path for a file that a scene needs.
    QString path(const QString &name) const { return m_folder + "-files/" + name; }
    /// Puts a file where the first window's folder of games should be.
    void blockArchive() const;

private:
    QString m_folder;
    QScreen &m_screen;
    lan::Network m_network = loopbackNetwork();
    std::list<Window> m_windows;
};

inline constexpr auto someMoves = "h8 i9 i8 g8 h9 h7 i10 i7 j11 g7 f7 j7";

template <typename Condition>
void await(Condition condition)
{
    if (!QTest::qWaitFor(condition, 60'000))
        qFatal("the scene did not come about");
}

/// Pastes the text, which opens it in Study.
Window &study(Set &set, const QString &text);

/// A state of the program that is worth looking at. Those in docs/pictures/ have the same names.
struct Scene
{
    const char *name;
    void (*arrange)(Set &set);
};

/// Every view in its usual and its most crowded state, and every dialog.
const std::vector<Scene> &scenes();
/// These are among them. Without Python and a compiler, those that run a program are left out.
std::vector<Scene> codeScenes();

std::vector<Scene> classScenes();
std::vector<Scene> studyScenes();

} // namespace helpers
