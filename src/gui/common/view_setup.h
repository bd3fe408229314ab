#pragma once

#include <QString>

#include <any>

namespace gui {

/// Any view's Setup: a plain struct that names its view in a static member `view`.
class ViewSetup
{
public:
    template <typename Setup, typename = decltype(&Setup::view)>
    ViewSetup(Setup setup) // NOLINT(google-explicit-constructor): every Setup is a ViewSetup.
        : m_view(Setup::view), m_setup(std::move(setup))
    {}

    const QString &viewName() const { return m_view; }

    /// Requires the type that it was made from.
    template <typename Setup>
    const Setup &as() const
    {
        return std::any_cast<const Setup &>(m_setup);
    }

    /// Returns null for another type.
    template <typename Setup>
    const Setup *getIf() const
    {
        return std::any_cast<Setup>(&m_setup);
    }

private:
    QString m_view;
    std::any m_setup;
};

} // namespace gui
