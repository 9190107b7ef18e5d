"""The argument parser that every command uses, and the language in which it speaks."""

import argparse
import locale
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import LANGUAGES, phrase, use_language
from felek.storage.files import read_record

T = TypeVar("T")


class Parser(argparse.ArgumentParser):
    """Takes `--lang`, and reports a wrong argument in one line, without the usage around it."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.add_argument("--lang", choices=LANGUAGES, help=phrase("English or Turkish"))

    def error(self, message: str) -> NoReturn:
        advice = phrase("see {command} --help").format(command=self.prog)
        self.exit(2, f"{self.prog}: {message} ({advice})\n")

    def _print_message(self, message: str, file: Any = None) -> None:
        # argparse would hide that the help could not be written.
        (file or sys.stderr).write(message)


def argument_type(read: Callable[[str], T]) -> Callable[[str], T]:
    """Make `read` fit for the `type` of an argument. argparse would drop a refusal's reason."""

    def read_argument(text: str) -> T:
        try:
            return read(text)
        except Refusal as refusal:
            raise argparse.ArgumentTypeError(refusal) from None

    return read_argument


@argument_type
def saved_game(file: str) -> Record[Any]:
    return read_record(Path(file))


def take_language(arguments: Sequence[str]) -> list[str]:
    """Speak the language that `--lang` names, or else the system's.

    Gives the arguments back, with a `--lang` that came before the command moved to the end.
    """
    # The parser's own texts need the language, so it is found first. No argument holds a NUL.
    asked = re.findall(r"\0--l(?:a|an|ang)?[\0=](en|tr)(?=\0|$)", "\0" + "\0".join(arguments))
    use_language(asked[-1] if asked else _system_language())
    # argparse passes each of its texts through `_`, and has no other way to translate them.
    texts = _argparse_texts()
    vars(argparse)["_"] = lambda text: texts.get(text, text)
    first = arguments[0] if arguments else ""
    leading = 2 if first == "--lang" else 1 if first.startswith("--lang=") else 0
    return [*arguments[leading:], *arguments[:leading]]


def _system_language() -> str:
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        import ctypes

        chosen = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        names.append(locale.windows_locale.get(chosen))
    spoken = (name[:2] for name in next(filter(None, names), "").split(":"))
    return next((code for code in spoken if code in LANGUAGES), "en")


def _argparse_texts() -> dict[str, str]:
    choice = phrase("invalid choice: %(value)r (choose from %(choices)s)")
    return {
        "usage: ": phrase("usage: "),
        "options": phrase("options"),
        "positional arguments": phrase("positional arguments"),
        "show this help message and exit": phrase("show this help message and exit"),
        "argument %(argument_name)s: %(message)s": phrase(
            "argument %(argument_name)s: %(message)s"
        ),
        "the following arguments are required: %s": phrase("these arguments are required: %s"),
        "unrecognized arguments: %s": phrase("unrecognized arguments: %s"),
        "expected one argument": phrase("expected one argument"),
        "ignored explicit argument %r": phrase("it takes no value, but got %r"),
        "not allowed with argument %s": phrase("not allowed with argument %s"),
        "invalid %(type)s value: %(value)r": phrase("%(value)r is not a whole number"),
        "invalid choice: %(value)r (choose from %(choices)s)": choice,
        "ambiguous option: %(option)s could match %(matches)s": phrase(
            "ambiguous option: %(option)s could match %(matches)s"
        ),
    }
