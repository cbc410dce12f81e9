"""Brings assets/translations/*.ts into step with the source, and compiles them.

    .venv/bin/python packaging/translations.py

Qt's own extractor wants a QObject for each text, and the engines have none.
"""

import ast
import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets" / "translations"
LANGUAGES = "eu", "es"


def marked_texts():
    """The first argument of every `tr` and `translatable`."""
    nodes = (node for file in sorted(ROOT.glob("studio/**/*.py")) for node in ast.walk(ast.parse(file.read_bytes())))
    calls = (
        node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "translatable")
    )
    return list(dict.fromkeys(call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)))


def translations(language):
    messages = ElementTree.parse(FOLDER / f"kantu_{language}.ts").iterfind("context[name='Kantu']/message")
    return {message.findtext("source"): message.findtext("translation") for message in messages}


def write(language, known):
    root = ElementTree.Element("TS", version="2.1", language=language)
    qt_words = tomllib.loads((FOLDER / "qt_words.toml").read_text("utf-8"))[language]
    for name, words in {"Kantu": {text: known.get(text) for text in marked_texts()}, **qt_words}.items():
        context = ElementTree.SubElement(root, "context")
        ElementTree.SubElement(context, "name").text = name
        for text, translation in words.items():
            message = ElementTree.SubElement(context, "message")
            ElementTree.SubElement(message, "source").text = text
            state = {} if translation else {"type": "unfinished"}
            ElementTree.SubElement(message, "translation", state).text = translation
            message.tail = "\n"
    ElementTree.ElementTree(root).write(path := FOLDER / f"kantu_{language}.ts", "utf-8", xml_declaration=True)
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), path], check=True)


if __name__ == "__main__":
    for each in LANGUAGES:
        write(each, translations(each))
