"""The duel's animations. They know only views, so they cannot show a hidden card."""

from PySide6.QtCore import QRectF

from felek.duel.round import HAND_SIZE, SEATS, other
from felek.duel.view import DuelView, RoundResult
from felek.gui.duel.flight import Flight, Place, fly
from felek.gui.duel.form import DuelForm
from felek.gui.game.message import Message
from felek.gui.platform.sound import Sound
from felek.gui.platform.sound_player import SoundPlayer
from felek.gui.widgets.animation import Animation, Step
from felek.gui.widgets.overlay import Overlay


class DuelAnimations:
    def __init__(self, form: DuelForm, overlay: Overlay, sounds: SoundPlayer) -> None:
        self._form = form
        self._overlay = overlay
        self._sounds = sounds
        # The seat whose card is being played by a drag, and where it was dropped.
        self.dropped: tuple[int, QRectF] | None = None
        self.first_has_laid = False

    def deal(self, view: DuelView) -> Animation:
        flights: list[Flight] = []
        if view.led:
            self._form.say(Message(""))
            self._form.show_prompt("")
        for seat in SEATS:
            self._form.spots[seat].show_cards()
            self._form.hands[seat].leave_gaps(range(HAND_SIZE))
            for place, face in enumerate(view.hands[seat]):
                delay = 0.1 * len(flights)
                flights.append(Flight(self._pile(0), self._hand(seat, place), None, face, delay))
        self._sounds.play(Sound.DEAL)
        yield fly(self._overlay, flights, 850)
        yield from self.computer_leads(view)

    def lead(self, view: DuelView) -> Animation:
        """One of two people has laid a card. Face down, it is not shown leaving the hand."""
        if view.led and view.leader is not None:
            yield from self._lead(view, view.leader, view.hands[view.leader].index(view.led))

    def round(self, before: DuelView, after: DuelView, outcome: Message) -> Animation:
        result = after.results[-1]
        self._form.say(Message(""))
        self._form.show_prompt("")
        if before.leader is None:
            yield from self._lay_and_turn(before, result)
        else:
            if not before.led:
                yield from self._lead(before, before.leader, result.places[before.leader])
                yield Step(300)
            answerer = other(before.leader)
            yield from self._lay_face_up(before, answerer, result.places[answerer])
        self._overlay.show_sprites()
        self._form.show_results(after.results)
        self._form.say(outcome)
        yield Step(350)
        if not after.over:
            yield from self._close_up_and_draw(before, after)
            yield from self.computer_leads(after)

    def _lay_and_turn(self, before: DuelView, result: RoundResult) -> Animation:
        laying = []
        for seat, place in enumerate(result.places):
            self._form.spots[seat].show_cards()
            self._form.hands[seat].leave_gaps([place])
            shown = before.hands[seat][place]
            lying = self.first_has_laid and not seat
            source = self._spot(seat) if lying else self._source(seat, place)
            laying.append(Flight(source, self._spot(seat), shown, None))
        self._sounds.play(Sound.DEAL)
        yield fly(self._overlay, laying, 420)
        yield Step(260)

        self._sounds.play(Sound.FLIP)
        turning = [Flight(self._spot(s), self._spot(s), None, result.cards[s]) for s in SEATS]
        yield fly(self._overlay, turning, 420)

    def computer_leads(self, view: DuelView) -> Animation:
        if view.led and view.leader is not None:
            self._overlay.show_sprites()
            for hand, faces in zip(self._form.hands, view.hands, strict=True):
                hand.show_cards(faces)
            yield Step(800 if view.results else 200)
            self._form.say(Message(""))
            yield from self._lead(view, view.leader, view.hands[view.leader].index(view.led))

    def _lead(self, view: DuelView, seat: int, place: int) -> Animation:
        for spot in self._form.spots:
            spot.show_cards()
        yield from self._lay_face_up(view, seat, place)

    def _lay_face_up(self, view: DuelView, seat: int, place: int) -> Animation:
        face = view.hands[seat][place]
        self._form.hands[seat].leave_gaps([place])
        self._sounds.play(Sound.DEAL)
        yield fly(
            self._overlay, [Flight(self._source(seat, place), self._spot(seat), face, face)], 420
        )
        self._overlay.show_sprites()
        self._form.spots[seat].show_cards([face])

    def _close_up_and_draw(self, before: DuelView, after: DuelView) -> Animation:
        flights = []
        for seat, gap in enumerate(after.results[-1].places):
            self._form.hands[seat].leave_gaps(range(HAND_SIZE))
            kept = [place for place in range(len(before.hands[seat])) if place != gap]
            for place, face in enumerate(after.hands[seat]):
                target = self._hand(seat, place)
                if place < len(kept):
                    flights.append(Flight(self._hand(seat, kept[place]), target, face, face))
                else:
                    on_pile = before.pile[seat]
                    flights.append(Flight(self._pile(seat), target, on_pile, face, 0.2 * seat))
        drawing = len(after.pile) < len(before.pile)
        if drawing:
            self._sounds.play(Sound.DEAL)
        self._form.pile.show_cards(after.pile)
        yield fly(self._overlay, flights, 520 if drawing else 260)

    def _hand(self, seat: int, place: int) -> Place:
        hand = self._form.hands[seat]
        return lambda: self._overlay.place_of(hand, hand.card_rect(place))

    def _source(self, seat: int, place: int) -> Place:
        if not self.dropped or self.dropped[0] != seat:
            return self._hand(seat, place)
        start, self.dropped = self.dropped[1], None
        return lambda: start

    def _spot(self, seat: int) -> Place:
        spot = self._form.spots[seat]
        return lambda: self._overlay.place_of(spot, spot.card_rect())

    def _pile(self, place: int) -> Place:
        pile = self._form.pile
        return lambda: self._overlay.place_of(pile, pile.card_rect(place))
