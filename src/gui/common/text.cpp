#include "gui/common/text.h"

#include "support/language.h"

namespace gui {

QString asTyped(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).trimmed();
}

QString grouped(quint64 number)
{
    return grouped(std::to_string(number));
}

QString grouped(const std::string &digits)
{
    QString text = QString::fromStdString(digits);
    // Chinese schools write 1023 and 10000 with no comma.
    if (support::currentLanguage() == support::Language::Chinese && text.size() <= 8)
        return text;
    for (qsizetype place = text.size() - 3; place > 0; place -= 3)
        text.insert(place, ',');
    return text;
}

QString minutesAndSeconds(std::chrono::milliseconds time)
{
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

QString superscript(int number)
{
    QString text = QString::number(number);
    for (QChar &digit : text)
        digit = QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return text;
}

} // namespace gui
