#include "gui/gobang/diagram_dialog.h"

#include "gui/common/file_dialogs.h"
#include "gui/common/theme.h"
#include "gui/gobang/gobang_words.h"
#include "ui_diagram_dialog.h"

#include <QClipboard>
#include <QMimeData>
#include <QScreen>

namespace gui {

DiagramDialog::DiagramDialog(const BoardScene &scene, const DiagramOptions &options,
                             Messages &messages, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::DiagramDialog>()),
      m_game(scene.game),
      m_marks(scene.marks),
      m_messages(messages)
{
    m_ui->setupUi(this);
    resize((size() * theme().scale).boundedTo(parent->screen()->availableSize() * 0.92));
    m_ui->numbered->setChecked(options.firstNumbered.has_value());
    m_ui->first->setMaximum(std::max(1, m_game.moveCount()));
    m_ui->first->setValue(options.firstNumbered.value_or(1));
    m_ui->restart->setChecked(options.countsFromOne);
    m_ui->forPrint->setChecked(options.isForPrint);
    m_ui->cropped->setChecked(options.isCropped);
    m_ui->caption->setText(options.caption);
    m_ui->caption->setCursorPosition(0);
    m_ui->preview->installEventFilter(this);

    for (QAbstractButton *option : std::initializer_list<QAbstractButton *>{
             m_ui->forPrint, m_ui->numbered, m_ui->restart, m_ui->cropped})
        connect(option, &QAbstractButton::toggled, this, &DiagramDialog::refresh);
    connect(m_ui->first, &QSpinBox::valueChanged, this, &DiagramDialog::refresh);
    connect(m_ui->caption, &QLineEdit::textChanged, this, &DiagramDialog::refresh);
    connect(m_ui->closeDialog, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->copy, &QPushButton::clicked, this, &DiagramDialog::copy);
    connect(m_ui->save, &QPushButton::clicked, this, [this] {
        chooseFileToSave(this, fileNameFrom(m_ui->caption->text(), GobangWords::fileName()),
                         {tr("Picture (*.png)"), tr("Drawing (*.svg)"), tr("PDF (*.pdf)")},
                         [this](const QString &path) { saveTo(path); });
    });
}

DiagramDialog::~DiagramDialog() = default;

DiagramOptions DiagramDialog::options() const
{
    return {m_ui->numbered->isChecked() ? std::optional(m_ui->first->value()) : std::nullopt,
            m_ui->restart->isChecked(), m_ui->forPrint->isChecked(), m_ui->cropped->isChecked(),
            m_ui->caption->text()};
}

bool DiagramDialog::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        refresh();
    return QDialog::eventFilter(watched, event);
}

void DiagramDialog::refresh()
{
    m_ui->first->setEnabled(m_ui->numbered->isChecked());
    m_ui->restart->setEnabled(m_ui->numbered->isChecked());
    const Diagram shown = diagram();
    const QSizeF fitted = QSizeF(shown.size()).scaled(m_ui->preview->size(), Qt::KeepAspectRatio);
    QPixmap picture = QPixmap::fromImage(
        shown.toImage(devicePixelRatio() * fitted.width() / shown.size().width()));
    picture.setDevicePixelRatio(devicePixelRatio());
    m_ui->preview->setPixmap(picture);
}

/// The program that it is pasted into takes the form that suits it. There is no PDF, since
/// LibreOffice would prefer it, and make a coarse picture of it.
void DiagramDialog::copy()
{
    const Diagram shown = diagram();
    auto *content = new QMimeData;
    content->setImageData(shown.toImage());
    content->setData("image/svg+xml", shown.toSvg());
    QGuiApplication::clipboard()->setMimeData(content);
    m_messages.notify(Tone::Success, [] { return tr("The diagram is copied."); });
    accept();
}

void DiagramDialog::saveTo(const QString &path)
{
    const Diagram shown = diagram();
    writeAndReport(m_messages, path,
                   path.endsWith(".svg", Qt::CaseInsensitive)   ? shown.toSvg()
                   : path.endsWith(".pdf", Qt::CaseInsensitive) ? shown.toPdf()
                                                                : toPng(shown.toImage()));
    // The dialog stays open for another form, and hides the stage's notice.
    m_ui->hint->setText(m_messages.shown()->text());
}

} // namespace gui
