#pragma once

#include "lessons/worksheet_setup.h"
#include "support/language.h"

#include <QRectF>

class QPainter;

namespace gui {

/// Pages of exercises, followed by the same pages with the answers filled in. A subclass paints
/// one exercise.
class Worksheet
{
public:
    /// A4, in the units that pages are painted in: quarters of a millimetre.
    static constexpr QSizeF pageSize{840, 1188};
    static constexpr qreal bodyWidth = 712;
    static constexpr qreal gap = 16;

    static std::shared_ptr<const Worksheet> make(const lessons::WorksheetSetup &setup,
                                                 support::Language language);
    virtual ~Worksheet() = default;
    Q_DISABLE_COPY_MOVE(Worksheet)

    int pageCount() const { return 2 * (places().back().page + 1); }
    void paintPage(QPainter &painter, int page) const;
    QByteArray toPdf() const;

    virtual int exerciseCount() const = 0;
    virtual QSizeF exerciseSize(int index) const = 0;
    void paintExercise(QPainter &painter, const QRectF &box, int index, bool isKey) const;

protected:
    Worksheet(const lessons::WorksheetSetup &setup, support::Language language);

    /// Translates into the sheet's language, which may not be the window's.
    QString words(const char *source) const;
    virtual QString title() const = 0;
    virtual QString instructions() const = 0;
    virtual QString task(int index) const = 0;
    /// `body` is what the exercise's frame and task leave.
    virtual void paintBody(QPainter &painter, const QRectF &body, int index, bool isKey) const = 0;

    /// The height that the frame and the task take.
    static constexpr qreal frameHeight = 60;

private:
    struct Place
    {
        int page = 0;
        QRectF box;
    };

    std::vector<Place> places() const;
    void paintHeading(QPainter &painter, bool isKey) const;

    QString m_number;
    std::unique_ptr<const QTranslator> m_translator;
};

} // namespace gui
