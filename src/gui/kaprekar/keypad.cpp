#include "gui/kaprekar/keypad.h"

#include "gui/common/icons.h"
#include "kaprekar/number.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace gui {

Keypad::Keypad(QWidget *parent) : QWidget(parent)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(theme().gap / 2);
}

void Keypad::layOut(QLineEdit &field, int base)
{
    qDeleteAll(findChildren<QPushButton *>());
    constexpr int columns = 4;
    auto *grid = static_cast<QGridLayout *>(layout());
    const auto addKey = [&](const QString &name, auto press) {
        auto *key = new QPushButton(this);
        key->setAccessibleName(name);
        key->setFocusPolicy(Qt::NoFocus);
        connect(key, &QPushButton::clicked, &field, press);
        grid->addWidget(key, grid->count() / columns, grid->count() % columns);
        key->show();
        return key;
    };
    for (int digit = 0; digit < base; ++digit) {
        const QChar symbol = kaprekar::symbolOf(digit);
        addKey(symbol, [&field, symbol] { field.insert(symbol); })->setText(symbol);
    }
    addKey(tr("Delete the last digit"), &QLineEdit::backspace)->setIcon(icon(Glyph::Erase));
    addKey(tr("Clear"), &QLineEdit::clear)->setIcon(icon(Glyph::Close));
}

} // namespace gui
