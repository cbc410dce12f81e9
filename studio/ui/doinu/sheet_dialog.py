"""The sheet to hand out: its heading, a preview, and Print."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QScrollArea, QWidget

from studio import song
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr, translatable
from studio.runtime.job import Job
from studio.song.export.sheet import Sheet
from studio.song.export.take_export import sheet_of
from studio.song.singing.take import Take
from studio.ui.binding import bind
from studio.ui.services import Services
from studio.ui.widgets import STRETCH, button, column, label, named, row

PAGE_WIDTH = 640  # Pixels, in the preview.
FIELDS_WIDTH = 260
LONGEST_FIELD = 300
PAUSE_BEFORE_ENGRAVING = 250  # Milliseconds.


class SheetDialog(QDialog):
    topic_title = translatable("Topic (gaia)")

    def __init__(
        self, parent: QWidget, services: Services, take: Callable[[], Take | None], save_pdf: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._services, self._take = services, take
        self.pages: list[str] = []
        self.setWindowTitle(tr("Sheet to hand out"))
        fields = column()
        self.fields: dict[str, QLineEdit] = {}
        for name, title in {"title": tr("Title"), "author": tr("Author"), "topic": tr(self.topic_title)}.items():
            field = self.fields[name] = named(QLineEdit(maxLength=LONGEST_FIELD), title)
            field.setFixedWidth(FIELDS_WIDTH)
            bind(services, field, f"heading.{name}")
            fields.addWidget(label(title, "muted"))
            fields.addWidget(field)
        self.words = QCheckBox(tr("With the words"))
        bind(services, self.words, "linked")
        self.print_button = button(tr("Print…"), self._ask_printer, primary=True)
        self.print_button.setDefault(True)
        self._count = label("", "muted")
        self.preview = named(label(), tr("Preview"))
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(self.preview)
        self.preview.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        buttons = self.print_button, button(tr("Save as PDF…"), save_pdf), button(tr("Close"), self.reject)
        self.setLayout(row(column(fields, self.words, STRETCH, self._count, *buttons), scroll, grow=scroll, margin=12))
        self.resize(FIELDS_WIDTH + PAGE_WIDTH + 70, 620)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_BEFORE_ENGRAVING)
        self._pause.timeout.connect(self._engrave)
        services.store.observe(lambda change: self._pause.start() if self.isVisible() else None)

    def showEvent(self, event: object) -> None:
        self.preview.clear()
        self._engrave()

    def engraver(self) -> Callable[[], tuple[Sheet, list[str]]] | None:
        """What makes the sheet and its pages, in another thread."""
        if not (take := self._take()):
            return None

        def engrave() -> tuple[Sheet, list[str]]:
            sheet = sheet_of(take)
            return sheet, song.engraved_pages(sheet)

        return engrave

    def _engrave(self) -> None:
        self.print_button.setEnabled(False)
        if not (engraver := self.engraver()):
            return
        width = round(PAGE_WIDTH * self.devicePixelRatioF())

        def engrave(job: Job) -> tuple[Sheet, list[str], QImage]:
            sheet, pages = engraver()
            return sheet, pages, song.page_image(pages[0], width)

        self._services.workers.files.call("sheet", None, engrave, lambda result: self._show(*result))

    def _show(self, sheet: Sheet, pages: list[str], first_page: QImage) -> None:
        self.pages = pages
        first_page.setDevicePixelRatio(self.devicePixelRatioF())
        self.preview.setPixmap(QPixmap.fromImage(first_page))
        self.fields["title"].setPlaceholderText(sheet.heading.title)
        self._count.setText(tr("Pages: {0}", len(pages)))
        self.print_button.setEnabled(True)

    def _ask_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        dialog = QPrintDialog(printer, self)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        if dialog.exec():
            try:
                song.paint_pages(self.pages, printer)
            except Refusal as refusal:
                self._services.notice.say(str(refusal))
            self.accept()
        dialog.deleteLater()
