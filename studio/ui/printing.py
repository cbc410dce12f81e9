"""Engraved pages as a PDF."""

from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgRenderer

from studio.runtime.files import written_whole

SVG = "{http://www.w3.org/2000/svg}"
ElementTree.register_namespace("", SVG[1:-1])
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
QUARTER_NOTE = "\ueca5"  # In music fonts only.


def write_pdf(pages: list[str], path: Path) -> None:
    (data := QBuffer()).open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(data)
    writer.setTitle(path.stem)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        for number, page in enumerate(pages):
            if number:
                writer.newPage()
            QSvgRenderer(_for_qt(page)).render(painter)
    with written_whole(path) as draft:
        draft.write_bytes(data.data().data())


def _for_qt(page: str) -> bytes:
    """Qt reads neither a drawing within a drawing nor nested text spans."""
    root = ElementTree.fromstring(page)
    for inner in root.findall(f"{SVG}svg"):
        root.set("viewBox", inner.attrib.pop("viewBox"))
        inner.tag = f"{SVG}g"
    for style in root.findall(f"{SVG}style"):
        root.remove(style)
    for text in list(root.iter(f"{SVG}text")):
        spans = list(text.iter(f"{SVG}tspan"))
        words = "".join(span.text or "" for span in spans if len(span) == 0)
        for span in spans:
            text.attrib |= {
                name: value for name, value in span.attrib.items() if name in ("x", "y", "font-size", "text-anchor")
            }
        text[:], text.text = [], words.replace(QUARTER_NOTE, "♩")
    for shape in ("path", "polygon", "polyline", "rect", "ellipse"):
        for element in root.iterfind(f".//{SVG}g/{SVG}{shape}[@stroke-width]"):
            element.set("stroke", "black")
    return ElementTree.tostring(root)
