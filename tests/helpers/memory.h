#pragma once

#include <QtGlobal>

#include <optional>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace helpers {

/// The bytes now allocated on the heap, where the C library tells.
inline std::optional<qint64> heapBytes()
{
#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
    const auto info = mallinfo2();
    return static_cast<qint64>(info.uordblks + info.hblkhd);
#else
    return std::nullopt;
#endif
}

} // namespace helpers
