"""Collect the text of the forms and the code into the `.ts` files, and compile them.

Run it after changing any text, translate what is new in Qt Linguist, and run it again.
"""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
TRANSLATIONS = ROOT / "resources" / "translations"

# English is the source language, and needs a file only for its plurals.
LANGUAGES = {"tr": [], "en": ["-pluralonly"]}


def update(folder: Path) -> None:
    sources = [*sorted(ROOT.glob("ui/**/*.ui")), *sorted(ROOT.glob("app/**/*.py"))]
    for language, options in LANGUAGES.items():
        text = folder / f"felek_{language}.ts"
        _run_qt_tool(
            "lupdate",
            *("-tr-function-alias", "tr+=phrase", "-locations", "none", "-no-obsolete"),
            *("-source-language", "en", "-target-language", language, *options),
            *sources,
            *("-ts", text),
        )
        _run_qt_tool("lrelease", text, "-qm", text.with_suffix(".qm"))
        text.with_suffix(".json").write_bytes(_phrases(text))


def _phrases(text: Path) -> bytes:
    """The phrases of the code, for `felek.core.text`, which has no Qt to read a `.qm` file."""
    found: dict[str, dict[str, list[str]]] = {}
    for message in ElementTree.parse(text).iterfind("context[name='']/message"):
        forms = [each.text or "" for each in message.iterfind("translation/numerusform")]
        forms = forms or [message.findtext("translation", "")]
        if all(forms):
            by_source = found.setdefault(message.findtext("comment", ""), {})
            by_source[message.findtext("source", "")] = forms
    return json.dumps(found, ensure_ascii=False, sort_keys=True).encode() + b"\n"


def _run_qt_tool(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, "-silent", *arguments], check=True)


if __name__ == "__main__":
    update(Path(sys.argv[1]) if len(sys.argv) > 1 else TRANSLATIONS)
