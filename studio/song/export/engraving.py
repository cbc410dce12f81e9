"""MusicXML to printable pages, through Verovio."""

from pathlib import Path

A4 = {"pageWidth": 2100, "pageHeight": 2970}  # Tenths of a millimetre.
MARGINS = {f"pageMargin{side}": 150 for side in ("Left", "Right", "Top", "Bottom")}


def engraved_pages(musicxml: str) -> list[str]:
    """As SVG."""
    import verovio

    verovio.enableLog(verovio.LOG_OFF)
    toolkit = verovio.toolkit(False)
    toolkit.setResourcePath(
        str(Path(verovio.__file__).with_name("data"))
    )  # Its default holds only in the first thread.
    toolkit.setOptions(
        A4
        | MARGINS
        | {
            "footer": "none",
            "svgViewBox": True,
            "spacingSystem": 12,
            "lyricWordSpace": 2.4,
            "spacingLinear": 0.35,
            "smuflTextFont": "none",
        }
    )
    toolkit.loadData(musicxml)
    return [toolkit.renderToSVG(page + 1) for page in range(toolkit.getPageCount())]
