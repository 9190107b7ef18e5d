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
# Long enough for the copy flag.
MINIMAX = """
    def worth(mine, theirs, lead, led):
        if not mine:
            return (lead > 0) - (lead < 0)
        return max(after(mine, theirs, lead, led, n) for n in range(len(mine)))

    def after(mine, theirs, lead, led, n):
        rest = mine[:n] + mine[n + 1 :]
        if led is None:
            return -worth(theirs, rest, -lead, mine[n])
        return worth(rest, theirs, lead + (mine[n] > led) - (mine[n] < led), None)

    me, led = view.to_move, view.led and view.led.damage
    mine = [card.damage for card in self.hand]
    theirs = [card.damage for card in view.hands[1 - me] if card != view.led]
    lead = (view.scores[me] - view.scores[1 - me]) // 5
    return self.hand[max(range(len(mine)), key=lambda n: after(mine, theirs, lead, led, n))]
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
