"""Colours and the style sheet, light or dark as the system is."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from studio.runtime.folders import ASSETS


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str
    raised: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    warning: str
    series: tuple[str, ...]


LIGHT = Colours(
    window="#f3f0ea",
    surface="#fffdf9",
    raised="#e9e4db",
    line="#d5cec2",
    text="#26222d",
    muted="#6d6675",
    accent="#b9500e",
    on_accent="#ffffff",
    warning="#c0262d",
    series=("#b9500e", "#0d7f70", "#6b4bc8", "#b8326b", "#1f6bb8", "#667a10"),
)
DARK = Colours(
    window="#16151c",
    surface="#1f1d27",
    raised="#2c2937",
    line="#3b3749",
    text="#ece8f2",
    muted="#9d97ab",
    accent="#f2994a",
    on_accent="#1c1208",
    warning="#ff7b7b",
    series=("#f2994a", "#56c2b0", "#b09cff", "#ef7fa8", "#6db3f5", "#bfd060"),
)

_STYLE = """
QPushButton {{ background: {raised}; border: 2px solid transparent; border-radius: 7px; padding: 5px 11px; }}
QLineEdit {{ background: {surface}; border: 1px solid {muted}; border-radius: 4px; padding: 5px 6px; }}
QLineEdit:disabled {{ border-color: {line}; }}
QComboBox, QAbstractSpinBox {{
    background: {surface}; border: 1px solid {muted}; border-radius: 4px; min-height: 26px; padding-left: 4px; }}
QComboBox:disabled, QAbstractSpinBox:disabled {{ border-color: {line}; color: {muted}; }}
QComboBox:focus, QAbstractSpinBox:focus {{ border-color: {text}; }}
QComboBox::drop-down, QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{ border: none; width: 18px; }}
QComboBox::down-arrow, QAbstractSpinBox::down-arrow {{ image: url("{icons}/down.svg"); width: 12px; height: 12px; }}
QAbstractSpinBox::up-arrow {{ image: url("{icons}/up.svg"); width: 12px; height: 12px; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox QAbstractItemView {{ background: {raised}; border: 1px solid {muted}; outline: none; }}
QComboBox QLineEdit, QAbstractSpinBox QLineEdit {{ background: transparent; border: none; padding: 0 2px; }}
QMenu {{ background: {raised}; border: 1px solid {muted}; padding: 4px 0; }}
QMenu::item:selected {{ background: {accent}; color: {on_accent}; }}
QMenu::item:disabled {{ color: {muted}; }}
QMenu::separator {{ background: {muted}; height: 1px; margin: 4px 8px; }}
QPushButton:hover {{ background: {line}; }}
QPushButton:checked {{ color: {accent}; border-bottom-color: {accent}; background: {surface}; }}
QPushButton#primary {{ background: {accent}; color: {on_accent}; font-weight: 600; }}
QPushButton:focus, QPushButton#primary:focus, QLineEdit:focus {{ border-color: {text}; }}
QPushButton:disabled, QPushButton#primary:disabled {{ background: {raised}; color: {muted}; }}
QTabBar::tab {{ padding: 9px 20px; font-size: 15px; color: {muted}; border-bottom: 3px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-color: {accent}; }}
QTabBar::tab:selected:focus {{ background: {raised}; }}
QPlainTextEdit, QListWidget, PianoRoll, QFrame#card {{
    background: {surface}; border: 1px solid {line}; border-radius: 10px; }}
QPlainTextEdit:focus, QListWidget:focus, PianoRoll:focus {{ border-color: {muted}; }}
QListWidget {{ padding: 4px; font-size: 14px; outline: none; }}
QListWidget::item {{ padding: 4px 6px; border-radius: 6px; }}
QListWidget::item:selected {{ background: {raised}; color: {accent}; }}
QFrame#notice {{ background: {raised}; border-left: 4px solid {accent}; border-radius: 4px; }}
QFrame#floating {{ background: {raised}; border: 1px solid {accent}; border-radius: 8px; }}
QFrame#notice QPushButton:!focus, QFrame#floating QPushButton:!focus {{ border-color: {line}; }}
QCheckBox::indicator {{ border: 1px solid {muted}; border-radius: 3px; width: 14px; height: 14px; }}
QCheckBox::indicator:checked {{ background: {tick_box}; border-color: {tick_box}; image: url("{icons}/tick.svg"); }}
QTabWidget#tools::pane {{ border: none; }}
QTabWidget#tools > QTabBar {{ qproperty-drawBase: 0; }}
QTabWidget#tools > QTabBar::tab {{ padding: 5px 12px; font-size: 13px; margin-bottom: 6px; }}
WordGrid {{
    background: {surface}; border: 1px solid {line}; border-radius: 10px; padding: 4px; font-size: 14px;
    outline: none; }}
WordGrid:focus {{ border-color: {muted}; }}
WordGrid::item:selected {{ background: {raised}; color: {text}; border-radius: 6px; }}
WordGrid QHeaderView, WordGrid QHeaderView::section {{ background: {surface}; color: {muted}; border: none; }}
WordGrid QHeaderView::section {{ border-bottom: 1px solid {line}; padding: 3px; }}
QLabel#muted {{ color: {muted}; }}
QLabel#title {{ font-size: 15px; font-weight: 600; }}
QLabel#prompt {{ font-size: 22px; }}
QPushButton::menu-indicator {{ subcontrol-position: right center; right: 4px; }}
QPushButton#sign {{ padding: 5px 6px; min-width: 16px; }}
QPushButton#menu {{ padding-right: 20px; }}
QProgressBar {{ background: {raised}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
"""


def colours() -> Colours:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def tint(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def apply_theme(app: QApplication, scheme: Qt.ColorScheme) -> None:
    chosen = DARK if scheme == Qt.ColorScheme.Dark else LIGHT
    palette, role = QPalette(QColor(chosen.raised), QColor(chosen.window)), QPalette.ColorRole
    for colour, roles in {
        chosen.text: (role.Text, role.WindowText, role.ButtonText, role.ToolTipText),
        chosen.surface: (role.Base, role.ToolTipBase),
        chosen.muted: (role.PlaceholderText,),
        chosen.accent: (role.Highlight, role.Accent),
        chosen.on_accent: (role.HighlightedText,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
            if colour == chosen.text:
                palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.muted))
    app.setPalette(palette)
    icons = (ASSETS / "icons").as_posix()
    app.setStyleSheet(_STYLE.format(**vars(chosen), icons=icons, tick_box=LIGHT.accent))  # The tick is always white.
