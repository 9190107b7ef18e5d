"""A duel follows from its deck."""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from shutil import copytree, ignore_patterns

import pytest

from felek.core.refusal import Refusal
from felek.duel.analysis.hint import card_prospects
from felek.duel.deck import PokemonDeck
from felek.duel.game import DuelGame, Play
from felek.duel.players import ComputerPlayer
from felek.duel.pokemon import Pokemon
from felek.duel.rules import Rules
from felek.duel.setup import shuffle_for
from felek.duel.species import Pikachu
from tests.games import DECK

ROOT = Path(__file__).parents[2]


def deck_of(size):
    cards = [Pikachu(damage=10 * number) for number in range(size)]
    for number, card in enumerate(cards):
        card.name = f"Card {number}"
    return PokemonDeck(cards)


def duel(size, number=1, rules=Rules.TACTICAL):
    players = [ComputerPlayer(), ComputerPlayer()]
    return rules.duel(number, players, shuffle_for(number, deck_of(size)), number % 2)


def finish(game):
    while not game.over:
        game.apply(game.next_move())
    return game.view()


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("size", range(6, 16))
def test_a_duel_goes_on_while_both_hold_a_card_and_an_odd_card_stays_in_the_pile(size, rules):
    view = finish(duel(size, rules=rules))
    assert (len(view.results), view.hands, len(view.pile)) == (size // 2, ((), ()), size % 2)


def test_an_eleventh_card_favours_no_seat():
    winners = Counter(finish(duel(11, number, Rules.CLASSIC)).winner for number in range(1, 1501))
    assert winners[0] / 1500 == pytest.approx(0.5, abs=0.04)


@pytest.mark.parametrize("size", [6, 7, 9, 11])
def test_the_solver_foresees_the_result_once_no_card_is_drawn(size):
    """Ties the solver's round to the game's: both then play the best card to the end."""
    for number in range(1, 9):
        game = duel(size, number)
        while len(game.view().pile) > 1:
            game.apply(game.next_move())
        foreseen = set()
        while not game.over:
            view, prospects = game.view(), card_prospects(game.view())
            best = max(prospects, key=lambda card: prospects[card].value)
            foreseen.add(prospects[best].value * (-1 if view.to_move else 1))
            game.apply(Play(view.to_move, best.name))
        assert foreseen == {{0: 1, None: 0, 1: -1}[game.view().winner]}


def test_a_deck_that_cannot_be_played_or_solved_is_refused_with_the_reason():
    players = [ComputerPlayer(), ComputerPlayer()]
    for deck in (deck_of(5), PokemonDeck([*deck_of(6).cards, Pokemon("Card 0")])):
        with pytest.raises(Refusal, match="six cards or more, each with a name of its own"):
            DuelGame(1, players, deck)
    with pytest.raises(Refusal, match="this one has 20"):
        card_prospects(duel(20).view())


@pytest.mark.parametrize("page", ["classes.md", "tr/siniflar.md"])
def test_the_recipe_for_a_new_card_works(tmp_path, page):
    text = (ROOT / "docs" / page).read_text("utf-8")
    [recipe] = re.findall(r"```python\n(class Eevee.*?)```", text, re.DOTALL)
    places = {"app/felek": "", "resources": "resources", "ui": "ui", "docs": "docs"}
    for folder, place in places.items():
        copytree(ROOT / folder, tmp_path / "felek" / place, ignore=ignore_patterns("__pycache__"))
    species = tmp_path / "felek/duel/species.py"
    source = species.read_text("utf-8")
    species.write_text(source.replace("SPECIES = (*CLASSIC_SPECIES,)\n", recipe), "utf-8")

    def show(deck, rounds=()):
        game = {"format": 1, "game": "duel", "deck": deck, "rounds": rounds}
        (tmp_path / "game").write_text(json.dumps(game))
        command = [sys.executable, "-m", "felek", "show", tmp_path / "game"]
        environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        return done.stdout + done.stderr

    assert "Eevee 55  Meowth 40" in show(["Eevee", *DECK], [["Eevee", "Meowth"]])
    assert "Unfinished, at 0-0" in show(DECK)
    assert "each of the ten cards once" in show(["Eevee", *DECK[1:]])
