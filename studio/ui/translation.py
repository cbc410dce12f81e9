"""The interface's language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from studio.runtime.folders import ASSETS
from studio.runtime.i18n import use_translator

INTERFACE_LANGUAGES = {"en": "English", "eu": "Euskara", "es": "Español"}
SETTING, CONTEXT = "interface_language", "Kantu"


def interface_language() -> str:
    """The code of the one in use."""
    app = QCoreApplication.instance()
    return str((app and app.property(SETTING)) or "en")


def install_translation(app: QCoreApplication, chosen: str) -> None:
    """The chosen language, or else the first of the system's that is on offer."""
    codes = (name.partition("-")[0] for name in (chosen, *QLocale.system().uiLanguages()))
    code = next((code for code in codes if code in INTERFACE_LANGUAGES), "en")
    app.setProperty(SETTING, code)
    for earlier in app.findChildren(QTranslator):
        app.removeTranslator(earlier)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{code}", qt_folder), (f"kantu_{code}", str(ASSETS / "translations"))):
        if (translator := QTranslator(app)).load(name, folder):
            app.installTranslator(translator)
    use_translator(lambda text: QCoreApplication.translate(CONTEXT, text))
