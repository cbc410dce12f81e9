"""Where the app's own files and the user's settings live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries models/ and assets/ inside the package; a checkout has them beside it.
_BUNDLE = _PACKAGE if (_PACKAGE / "models").is_dir() else _PACKAGE.parent
MODELS = _BUNDLE / "models"
ASSETS = _BUNDLE / "assets"
SETTINGS, WEIGHTS = "settings.json", "weights.safetensors"  # In every model's folder.
CHECKPOINT = "checkpoint"  # The folder within it of a training run that is not over.

_SYSTEM = platformdirs.PlatformDirs("kantu-studio", appauthor=False)


def settings_folder() -> Path:
    return _user_folder("settings", _SYSTEM.user_config_path)


def styles_folder() -> Path:
    return _user_folder("styles", _SYSTEM.user_data_path / "styles")


def doinus_folder() -> Path:
    return _user_folder("doinus", _SYSTEM.user_data_path / "doinus")


def cache_folder() -> Path:
    return _user_folder("cache", _SYSTEM.user_cache_path)


def recovery_folder() -> Path:
    return _user_folder("recovery", _SYSTEM.user_data_path / "recovery")


def log_folder() -> Path:
    return _user_folder("logs", _SYSTEM.user_log_path)


def _user_folder(name: str, usual: Path) -> Path:
    home = os.environ.get("KANTU_HOME")
    return Path(home) / name if home else usual
