"""Carrying the games of a damaged history over into a new one."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from felek.core.numerals import number
from felek.core.text import phrase
from felek.storage import migrations, schema
from felek.storage.files import write_atomically
from felek.storage.stored_game import StoredGame

# From SQLite's file format: the first byte of a page of rows, and two places in the header.
_LEAF_OF_A_TABLE = 13
_PAGE_SIZE_AT, _PAGE_COUNT_AT = slice(16, 18), slice(28, 32)


def repair(path: Path, in_play: Iterable[StoredGame]) -> str:
    """Replace the file with a sound one, keep the damaged one beside it, and say what was done."""
    damaged, known = path.read_bytes(), _keys_in_the_index(path)
    with closing(sqlite3.connect(":memory:")) as sound:
        migrations.fill(sound, _readable_rows(damaged))
        sound.executemany(schema.STORE, in_play)
        sound.commit()
        saved = {key for (key,) in sound.execute("SELECT key FROM games")}
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (path.with_stem(f"damaged-{stamp}-{each}") for each in count(1))
        kept = next(name for name in names if not name.exists())
        write_atomically(kept, damaged)
        try:
            write_atomically(path, sound.serialize())
        except ValueError:
            kept.unlink()
            raise
    message = phrase(
        "The history was damaged. Games carried over: {saved}. Games that could not be read: "
        "{lost}. The damaged file is kept as {file}."
    )
    lost = phrase("unknown") if known is None else number(len(known - saved))
    return message.format(saved=number(len(saved)), lost=lost, file=kept)


def _keys_in_the_index(path: Path) -> set[str] | None:
    """The keys are held twice, in an index and in the rows, and either list may be whole."""
    for source in ("games", "games NOT INDEXED"):
        with suppress(sqlite3.Error, UnicodeError), closing(sqlite3.connect(path)) as connection:
            return {key for (key,) in connection.execute(f"SELECT key FROM {source}")}
    return None


def _readable_rows(damaged: bytes) -> Iterator[Sequence[object]]:
    """Has SQLite read each page of rows as if it were the whole table.

    So no row is lost with the header, or with a page that only points to others.
    """
    size = int.from_bytes(damaged[_PAGE_SIZE_AT])
    size = size if size in (512, 1024, 2048, 8192, 16384, 32768) else 4096
    pages = len(damaged) // size
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as reader:
        reader.execute(f"PRAGMA page_size = {size}")
        reader.execute(f"CREATE TABLE games (id INTEGER PRIMARY KEY, {schema.COLUMNS})")
        header = bytearray(reader.serialize()[:size])
        header[_PAGE_COUNT_AT] = pages.to_bytes(4)
        reader.deserialize(header + damaged[size:])
        schema.read_text_leniently(reader)
        for page in range(2, pages + 1):
            if damaged[(page - 1) * size] != _LEAF_OF_A_TABLE:
                continue
            reader.execute("PRAGMA writable_schema = ON")
            reader.execute("UPDATE sqlite_master SET rootpage = ?", (page,))
            reader.execute("PRAGMA writable_schema = RESET")
            # From both ends, for the rows on either side of a damaged one.
            for order in ("ASC", "DESC"):
                with suppress(sqlite3.DatabaseError):
                    yield from reader.execute(f"SELECT * FROM games ORDER BY id {order}")
                    break
