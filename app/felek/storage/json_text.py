"""The text of a saved game: JSON data as bytes, and back."""

import json
from collections.abc import Mapping
from itertools import groupby

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.storage.fields import Pairs
from felek.storage.record_json import not_a_saved_game

# The deck's first line is both hands, and its second the pile. A move has a line to itself.
_ITEMS_PER_LINE = {"players": 2, "deck": 6}

_ENDS_INSIDE_A_LETTER = ("unexpected end of data", "truncated data")


def lay_out(data: Mapping[str, object]) -> bytes:
    """Plain values share a line, and each list begins its own."""
    lines: list[str] = []
    for are_lists, pairs in groupby(data.items(), lambda pair: isinstance(pair[1], list)):
        entries = [_entry(key, value) for key, value in pairs]
        lines += entries if are_lists else [", ".join(entries)]
    return ("{" + ",\n ".join(lines) + "}\n").encode()


def _entry(key: str, value: object) -> str:
    label = f"{_dump(key)}: "
    if not isinstance(value, list):
        return label + _dump(value)
    items, step = [_dump(item) for item in value], _ITEMS_PER_LINE.get(key, 1)
    rows = [", ".join(items[start : start + step]) for start in range(0, len(items), step)]
    separator = ",\n" + " " * len(f" {label}[")
    return f"{label}[{separator.join(rows)}]"


def _dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def parse(content: bytes) -> object:
    """Give the JSON data in `content`, with each object as `Pairs`, or refuse it."""
    try:
        return json.loads(content, object_pairs_hook=Pairs)
    except UnicodeDecodeError as error:
        raise _wrong_encoding(error) from None
    except json.JSONDecodeError as error:
        raise _wrong_syntax(error) from None
    except RecursionError:
        raise Refusal(phrase("The file is nested too deeply.")) from None
    except ValueError:
        raise Refusal(phrase("A number in the file has too many digits.")) from None


def _wrong_encoding(error: UnicodeDecodeError) -> Refusal:
    if error.reason in _ENDS_INSIDE_A_LETTER and b"{" in error.object:
        return _cut_off()
    if not _resembles_a_game(error.object.decode(errors="replace")):
        return not_a_saved_game()
    reason = phrase("Line {line} is in another encoding. Save the file as UTF-8.")
    return Refusal(reason.format(line=error.object.count(b"\n", 0, error.start) + 1))


def _wrong_syntax(error: json.JSONDecodeError) -> Refusal:
    if not error.doc.strip():
        return Refusal(phrase("The file is empty."))
    if not _resembles_a_game(error.doc):
        return not_a_saved_game()
    if error.msg != "Extra data" and "}" not in error.doc[error.pos :]:
        return _cut_off()
    reason = phrase("Line {line}, column {column} is not JSON. Check commas, quotes and brackets.")
    return Refusal(reason.format(line=error.lineno, column=error.colno))


def _resembles_a_game(text: str) -> bool:
    """Whether to point at the fault. In a picture or a letter, its place would help nobody."""
    return text.lstrip().startswith("{") or '"format"' in text.lower()


def _cut_off() -> Refusal:
    return Refusal(phrase("The file is cut off before its end."))
