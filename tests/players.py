"""Player files as students write them."""

from io import BytesIO
from textwrap import dedent, indent
from zipfile import ZipFile

LEFTMOST = "return self.hand[0]"
AT_RANDOM = "return random.choice(self.hand)"
THRIFTY = """
    winners = [card for card in self.hand if view.led and card.damage > view.led.damage]
    return min(winners or self.hand, key=lambda card: card.damage)
"""
# The line on which the body of `choose_card()` begins, if nothing comes before the class.
BODY = 5


def source(body=LEFTMOST, before="", name="Student", method="choose_card"):
    return (
        f"import os, random, sys, time\nfrom felek.duel.players import Player\n{dedent(before)}"
        f"class {name}(Player):\n    def {method}(self, view=None, chance=None):\n"
        + indent(dedent(body).strip(), " " * 8)
        + "\n"
    )


def write(folder, stem, *arguments, **options):
    folder.mkdir(exist_ok=True)
    file = folder / f"{stem}.py"
    file.write_text(source(*arguments, **options), "utf-8")
    return file


def zip_of(files):
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def zipped(file, files):
    file.write_bytes(zip_of(files))
    return file


def unzipped(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
        else:
            (folder / name).mkdir()
    return folder
