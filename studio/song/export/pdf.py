"""Engraved pages on a PDF, a printer or a picture. Qt draws them, and needs no screen for it."""

import os
import sys
from pathlib import Path
from string import ascii_lowercase
from xml.etree import ElementTree

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QFont,
    QFontInfo,
    QFontMetricsF,
    QGuiApplication,
    QImage,
    QPagedPaintDevice,
    QPageSize,
    QPainter,
    QPdfWriter,
)
from PySide6.QtSvg import QSvgRenderer

from studio.runtime.errors import Refusal
from studio.runtime.files import written_whole
from studio.runtime.i18n import tr

SVG = "{http://www.w3.org/2000/svg}"
ElementTree.register_namespace("", SVG[1:-1])
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
BOLD_CLASSES = ("harm", "reh")  # Verovio's names for chords and section names.
TIMES_ALPHABET = 1194  # The width of a to z in Times, at 100 pixels.
# Signs that only music fonts have, and the ordinary letters for them.
MUSIC_SIGNS = str.maketrans({"\ueca5": "♩", "\uea64": "♭", "\uea65": "♮", "\uea66": "♯"})


def write_pdf(pages: list[str], path: Path) -> None:
    if not QGuiApplication.instance():  # Fonts need one.
        if sys.platform == "win32":  # There the offscreen platform has to be told where they are.
            os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
        QGuiApplication(["kantu", "-platform", "offscreen"])
    data = QBuffer()
    data.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(data)
    writer.setTitle(path.stem)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    paint_pages(pages, writer)
    with written_whole(path) as draft:
        draft.write_bytes(data.data().data())


def paint_pages(pages: list[str], device: QPagedPaintDevice) -> None:
    """On a PDF or a printer, as large as its paper allows."""
    with QPainter(device) as painter:
        if not painter.isActive():
            raise Refusal(tr("The printer did not answer. Check it, or save the sheet as a PDF."))
        for number, page in enumerate(pages):
            if number:
                device.newPage()
            drawing = QSvgRenderer(_for_qt(page))
            drawing.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
            drawing.render(painter, QRectF(painter.viewport()))


def page_image(page: str, width: int) -> QImage:
    drawing = QSvgRenderer(_for_qt(page))
    shape = drawing.viewBoxF()
    image = QImage(width, round(width * shape.height() / shape.width()), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        drawing.render(painter)
    return image


def _for_qt(page: str) -> bytes:
    """Qt reads no nested text spans, and the pages have no style sheet."""
    root = ElementTree.fromstring(page)
    font = QFontInfo(QFont(["Times New Roman", "Liberation Serif", "Times", "serif"]))
    fixed_font = QFontInfo(QFont(["Courier New", "Liberation Mono", "DejaVu Sans Mono", "monospace"]))
    sample = QFont(font.family())
    sample.setPixelSize(100)
    shrink = min(1, TIMES_ALPHABET / QFontMetricsF(sample).horizontalAdvance(ascii_lowercase))
    for group in [each for each in root.iter(f"{SVG}g") if "placeholder" in each.get("class", "")]:
        group.clear()  # Verovio's style sheet would hide them.
    for box in root.iterfind(f".//{SVG}rect[@fill-opacity='0']"):
        box.set("fill", "none")  # In a PDF, Qt may fill a transparent box black.
    for group in root.iter(f"{SVG}g"):
        if group.get("class") in BOLD_CLASSES:
            group.set("font-weight", "bold")
    for text in list(root.iter(f"{SVG}text")):
        spans = list(text.iter(f"{SVG}tspan"))
        words = "".join(span.text or "" for span in spans if len(span) == 0)
        for span in spans:
            if (span.text or "").translate(MUSIC_SIGNS) != (span.text or ""):
                continue  # A music font is set larger than the text around it.
            text.attrib |= {
                name: value for name, value in span.attrib.items() if name in ("x", "y", "font-size", "text-anchor")
            }
        text[:], text.text = [], words.translate(MUSIC_SIGNS)
        if text.get("font-family") == "monospace":
            text.set("font-family", fixed_font.family())
            continue
        text.set("font-family", font.family())
        # Verovio spaced the words for Times. A wider stand-in has to shrink, or syllables would collide.
        text.set("font-size", f"{max(1, shrink * float(text.get('font-size', '1').removesuffix('px')))}px")
    for shape in ("path", "polygon", "polyline", "rect", "ellipse"):
        for element in root.iterfind(f".//{SVG}g/{SVG}{shape}[@stroke-width]"):
            element.set("stroke", "black")
    return ElementTree.tostring(root)
