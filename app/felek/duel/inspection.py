"""The duel's live objects. A card is described only if the view shows its face."""

from collections.abc import Sequence

from felek.core.game import Onlooker, Viewer
from felek.core.inspection import ObjectView, describe, hidden, listing, method
from felek.duel.game import DuelGame
from felek.duel.players import HumanPlayer, Player
from felek.duel.pokemon import Pokemon
from felek.duel.view import DuelView, Face


def describe_duel(
    game: DuelGame, viewer: Viewer = Onlooker.SPECTATOR, chosen: Sequence[int | None] = ()
) -> list[ObjectView]:
    """What the Objects panel shows to `viewer`. `chosen` may add a card that is not laid yet."""
    view = game.view(viewer)
    view = view._replace(chosen=tuple(chosen or view.chosen))

    def describe_cards(name: str, faces: Sequence[Face | None]) -> ObjectView:
        lines = [_describe_card(game.card_named(f.name)) if f else hidden("") for f in faces]
        return listing(name, lines)

    return [
        *(
            describe(
                f"players[{seat}]",
                player,
                _describe_choices(view, seat, player),
                ObjectView("show_score()", str(player.show_score())),
                describe_cards("hand", view.hands[seat]),
                *_secrets(view, seat, player),
            )
            for seat, player in enumerate(game.players)
        ),
        describe("pile", game.pile, describe_cards("cards", view.pile)),
        describe_cards("played", [face for result in view.results for face in result.cards]),
    ]


def _secrets(view: DuelView, seat: int, player: Player) -> list[ObjectView]:
    face_down = isinstance(player, HumanPlayer) and None in view.hands[seat]
    return [hidden("selected")] if face_down else []


def _describe_card(card: Pokemon) -> ObjectView:
    line = describe("", card, ObjectView("show_damage()", str(card.show_damage())))
    return line._replace(
        parts=(ObjectView("class", line.value), *line.parts),
        value=f"{type(card).__name__}, used={card.used}",
    )


def _describe_choices(view: DuelView, seat: int, player: Player) -> ObjectView:
    """Which class's `choose_card()` the duel reaches, and what it gave in each round."""
    lines = [
        ObjectView(f"#{number}", result.cards[seat].name)
        for number, result in enumerate(view.results, start=1)
    ]
    if not view.over:
        name, place = f"#{view.round_number}", view.chosen[seat]
        if place is not None:
            lines.append(ObjectView(name, player.hand[place].name))
        elif view.led and seat == view.leader:
            lines.append(ObjectView(name, view.led.name))
        elif isinstance(player, HumanPlayer) and None not in view.hands[seat]:
            lines.append(ObjectView(name, "None"))
        else:
            lines.append(hidden(name))
    return method(player, "choose_card", *lines)
