"""The text of a saved game: JSON data as bytes, and back."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import groupby

from felek.core.fields import Pairs
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.storage.record_json import not_a_saved_game

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_CURLY_QUOTES = "“”„‟"

# Each pattern takes in whole strings, so that nothing inside one is touched, and never backtracks.
_AS_PEOPLE_TYPE = re.compile(
    rf"""{_STRING}
    | (?P<curly> [{_CURLY_QUOTES}] (?:[^"{_CURLY_QUOTES}\\\n]|\\.)*+ ["{_CURLY_QUOTES}]? )
    | (?P<blank> //[^\n]* | /\*(?s:.*?)(?:\*/|\Z) | [^\S \t\r\n] | [\u200b\ufeff] )""",
    re.VERBOSE,
)
_TRAILING_COMMA = re.compile(rf"{_STRING}|(?P<blank>,(?=\s*+[\]}}]))")

_ENDS_INSIDE_A_LETTER = ("unexpected end of data", "truncated data")


def lay_out(data: Mapping[str, object], items_per_line: Mapping[str, int]) -> bytes:
    """Plain values share a line, and each list or object begins its own."""
    lines: list[str] = []
    for are_lists, pairs in groupby(data.items(), lambda pair: isinstance(pair[1], list | dict)):
        entries = [_entry(key, value, items_per_line) for key, value in pairs]
        lines += entries if are_lists else [", ".join(entries)]
    return ("{" + ",\n ".join(lines) + "}\n").encode()


def _entry(key: str, value: object, items_per_line: Mapping[str, int]) -> str:
    label = f"{_dump(key)}: "
    if isinstance(value, dict):
        inner = lay_out(value, items_per_line).decode().strip()
        return label + inner.replace("\n", "\n " + " " * len(label))
    if not isinstance(value, list):
        return label + _dump(value)
    items, step = [_dump(item) for item in value], items_per_line.get(key, 1)
    rows = [", ".join(items[start : start + step]) for start in range(0, len(items), step)]
    separator = ",\n" + " " * len(f" {label}[")
    return f"{label}[{separator.join(rows)}]"


def _dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def parse(content: bytes) -> object:
    """Give the JSON data in `content`, with each object as `Pairs`, or refuse it."""
    try:
        text = content.decode(json.detect_encoding(content), "surrogatepass")
        with suppress(json.JSONDecodeError):  # Felek's own files need no mending.
            return json.loads(text, object_pairs_hook=Pairs)
        strict = _TRAILING_COMMA.sub(_mend, _AS_PEOPLE_TYPE.sub(_mend, text))
        return json.loads(strict, object_pairs_hook=Pairs)
    except UnicodeDecodeError as error:
        raise _wrong_encoding(error) from None
    except json.JSONDecodeError as error:
        raise _wrong_syntax(error) from None
    except RecursionError:
        raise Refusal(phrase("The file is nested too deeply.")) from None
    except ValueError:
        raise Refusal(phrase("A number in the file has too many digits.")) from None


def _mend(found: re.Match[str]) -> str:
    """Blank out what JSON forbids, and straighten quotes. Every letter keeps its line and column.

    The libraries that read such files drop a repeated key, shift the lines or take seconds.
    """
    if found.lastgroup == "curly":
        return re.sub(f"[{_CURLY_QUOTES}]", '"', found[0])
    return re.sub(".", " ", found[0]) if found.lastgroup == "blank" else found[0]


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
    line = error.doc.split("\n")[error.lineno - 1]
    rest = error.doc[error.pos :]
    if any(quote in line for quote in _CURLY_QUOTES) or rest.startswith(tuple("‘’«»")):
        reason = phrase('Line {line} is not JSON, and has a curly quote. Type a plain " instead.')
        return Refusal(reason.format(line=error.lineno))
    if error.msg != "Extra data" and "}" not in rest:
        return _cut_off()
    reason = phrase("Line {line}, column {column} is not JSON. Check commas, quotes and brackets.")
    return Refusal(reason.format(line=error.lineno, column=error.colno))


def _resembles_a_game(text: str) -> bool:
    """Whether to point at the fault. In a picture or a letter, its place would help nobody."""
    return text.lstrip().startswith("{") or '"format"' in text.lower()


def _cut_off() -> Refusal:
    return Refusal(phrase("The file is cut off before its end."))
