#include "gui/gobang/game_chooser.h"

#include "gui/common/theme.h"
#include "ui_game_chooser.h"

#include <QAbstractListModel>

namespace gui {
namespace {

class LazyListModel : public QAbstractListModel
{
public:
    LazyListModel(int count, std::function<QString(int)> describe, QObject *parent)
        : QAbstractListModel(parent), m_describe(std::move(describe)), m_texts(count)
    {}

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_texts.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::SizeHintRole)
            return QSize(0, theme().touchSize + 2 * theme().gap);
        if (role != Qt::DisplayRole)
            return {};
        QString &text = m_texts[index.row()];
        if (text.isNull())
            text = m_describe(index.row());
        return text;
    }

private:
    std::function<QString(int)> m_describe;
    mutable QStringList m_texts;
};

} // namespace

void chooseGame(QWidget *parent, const QString &title, int count,
                std::function<QString(int)> describe, const std::function<void(int)> &chosen)
{
    auto *dialog = new QDialog(parent);
    Ui::GameChooser ui{};
    ui.setupUi(dialog);
    dialog->resize(dialog->size() * theme().scale);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    ui.games->setModel(new LazyListModel(count, std::move(describe), dialog));
    ui.games->setCurrentIndex(ui.games->model()->index(0, 0));
    QObject::connect(ui.games, &QListView::doubleClicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [list = ui.games, chosen] { chosen(list->currentIndex().row()); });
    // A dialog that is shown before its window can be left behind it.
    QMetaObject::invokeMethod(dialog, &QDialog::open,
                              parent->window()->isVisible() ? Qt::DirectConnection
                                                            : Qt::QueuedConnection);
}

} // namespace gui
