#include "judge/listings.h"

#include <QRegularExpression>

namespace judge {

Source listingFor(Task task, Language language, ParameterOrder order)
{
    static const QRegularExpression lastTwo(R"((hanoi\([^,]*, [^,]*, )([^,]*), ([^)]*)\))");
    Source source = std::get<Source>(readSource(":/programs/" + fileNameFor(task, language)));
    if (order == ParameterOrder::SpareFirst)
        source.text.replace(lastTwo, R"(\1\3, \2))");
    return source;
}

QString fileNameFor(Task task, Language language)
{
    return QString(std::array{"hanoi", "to495", "to6174"}[static_cast<int>(task)]) + '.'
           + suffixOf(language);
}

} // namespace judge
