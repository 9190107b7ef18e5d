"""Rate the cards of the player to move in a saved tactical duel."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from felek.cli.output import print_json, print_table
from felek.core.refusal import Refusal
from felek.core.seat import names_of
from felek.core.text import fold
from felek.duel.hint import Prospects, card_prospects
from felek.duel.view import DuelView, Face
from felek.storage.files import read_record


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved tactical duel")
    parser.add_argument("--led", metavar="CARD", help="rate the answers to this card")
    parser.add_argument("--json", action="store_true", help="print the values as JSON")


def run(arguments: Namespace) -> None:
    record = read_record(arguments.file)
    view = record.replay().view()
    if not isinstance(view, DuelView):
        raise Refusal("Only a tactical duel has hints, and this is a wheel game.")
    view = view.before_lead()
    if arguments.led is not None:
        view = view._replace(led=_card_of_leader(view, arguments.led))
    seat, prospects = view.require_turn(), card_prospects(view)
    if arguments.json:
        values = {card.name: chances.value for card, chances in prospects.items()}
        print_json({"player": seat, "values": values})
        return
    task = f"answer {view.led.label}" if view.led else "lead"
    print(f"Round {view.round_number}: {names_of(record.setup.seats)[seat]} to {task}")
    _print_cards(prospects)


def _card_of_leader(view: DuelView, name: str) -> Face:
    view.require_turn()
    for card in view.hand_to_move:
        if fold(card.name) == fold(name):
            return card
    hand = ", ".join(card.name for card in view.hand_to_move)
    raise Refusal(f"{name!r} is not in the leader's hand, which holds {hand}.")


def _print_cards(prospects: dict[Face, Prospects]) -> None:
    best = max(chances.value for chances in prospects.values())
    print_table(
        ("Card", "Win", "Draw", "Loss", "Win - loss", ""),
        (
            (
                card.label,
                *(f"{float(chance):6.1%}" for chance in chances),
                chances.value,
                "best" if chances.value == best else "",
            )
            for card, chances in prospects.items()
        ),
    )
