#pragma once

#include "kaprekar/routine.h"
#include "support/language.h"

#include <QSizeF>

class QPainter;
class QRectF;

namespace gui {

/// Pages of exercises, followed by the same pages with the answers filled in.
class Worksheet
{
public:
    /// A4, in the units that pages are painted in: quarters of a millimetre.
    static constexpr QSizeF pageSize{840, 1188};

    /// Requires numbers of one width that take the same number of steps.
    Worksheet(const std::vector<kaprekar::Number> &exercises, support::Language language);

    int pageCount() const { return 2 * exercisePageCount(); }
    void paintPage(QPainter &painter, int page) const;
    QByteArray toPdf() const;

    int exerciseCount() const { return static_cast<int>(m_traces.size()); }
    QSizeF exerciseSize() const;
    void paintExercise(QPainter &painter, const QRectF &box, int index, bool isKey) const;

private:
    QString words(const char *source) const;
    int perPage() const;
    int exercisePageCount() const;
    void paintHeading(QPainter &painter, bool isKey) const;

    std::vector<kaprekar::Trace> m_traces;
    std::shared_ptr<const QTranslator> m_translator;
};

} // namespace gui
