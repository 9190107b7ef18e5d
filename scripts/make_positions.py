"""Have the solver pick the puzzles and the even deals, and write them to `resources/positions`."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from felek.core.record import Record
from felek.core.seat import Kind, Seat
from felek.duel.analysis import even_deals
from felek.duel.analysis.position import Position, deals
from felek.duel.analysis.solver import card_value
from felek.duel.analysis.strategies import thrifty_cards
from felek.duel.game import DuelGame, Play
from felek.duel.puzzles import winning_cards
from felek.duel.round import rounds_left
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from felek.storage.record_json import to_json

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "positions"
GAMES_SEARCHED = 40_000
PUZZLES_A_LEVEL = 20

# By the rounds that are left: with three or fewer, every card is in sight.
LEVELS = {2: 1, 3: 1, 4: 2, 5: 3}


def turns() -> Iterator[tuple[Record[DuelGame], DuelGame]]:
    """Each turn of the first player in games between two random players."""
    for number in range(1, GAMES_SEARCHED + 1):
        setup = DuelSetup.shuffled(number, (Seat(Kind.RANDOM),) * 2, Rules.TACTICAL)
        game, moves = setup.start(), list[Play]()
        while not game.over and (move := game.next_move()):
            if move.seat == 0:
                yield Record(setup, tuple(moves)), game
            moves.append(move)
            game.apply(move)


def pattern(position: Position) -> tuple[object, ...]:
    """Positions are alike if the cards in sight rank alike and the margin is the same."""
    first, second, pile, margin, _, led, _ = position
    ranks = sorted({*first, *second, *([led] if led else [])})
    hands = (tuple(map(ranks.index, hand)) for hand in (first, second))
    return *hands, led and ranks.index(led), len(pile), margin


def pick_puzzles() -> list[dict[str, Any]]:
    found: dict[tuple[object, ...], tuple[int, tuple[int, ...], Record[DuelGame]]] = {}
    seen = set()
    for record, game in turns():
        if (position := Position.of(game.view())) in seen:
            continue
        seen.add(position)
        winning = {card.damage for card in winning_cards(game.view())}
        if len(winning) == 1 < len(set(position.hand)) and not position.decided:
            # The obvious cards are the one that a thrifty player takes, and the strongest.
            obvious_wins = winning == set(thrifty_cards(position)), max(position.hand) in winning
            rounds = rounds_left(len(position.hand), len(position.pile))
            runner_up = max(card_value(position, c) for c in position.hand if c not in winning)
            found.setdefault(pattern(position), (rounds, (*obvious_wins, runner_up), record))
    picked = []
    for level in sorted(set(LEVELS.values())):
        fitting = [each for each in found.values() if LEVELS[each[0]] == level]
        best = sorted(fitting, key=lambda each: each[1][:2])[:PUZZLES_A_LEVEL]
        # The closer the second-best card comes to winning, the harder it is to rule out.
        for _, _, (setup, moves) in sorted(best, key=lambda each: (each[0], each[1][2])):
            seated = replace(setup, seats=(Seat(Kind.HUMAN), Seat(Kind.PERFECT)))
            picked.append({"level": level, "record": to_json(Record(seated, moves))})
    return picked


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    every = sorted(set(deals()))
    cards = sorted(every[0].first_hand + every[0].second_hand + every[0].pile)
    even = [even_deals.key_of(deal) for deal in every if even_deals.solve(deal)]
    (FOLDER / "even_deals.json").write_text(json.dumps({"cards": cards, "even": even}) + "\n")
    lines = ",\n".join(map(json.dumps, pick_puzzles()))
    (FOLDER / "puzzles.json").write_text(f"[\n{lines}\n]\n")


if __name__ == "__main__":
    main()
