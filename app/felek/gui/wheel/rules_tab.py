"""The wheel's tab of the rules."""

from PySide6.QtWidgets import QTextBrowser, QWidget

from felek.core.record import Options
from felek.core.text import phrase
from felek.gui.game.tabs import RulesTab
from felek.gui.wheel.numbers import DrawnNumbers
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.wheel.wording import effect
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.segments import Bankrupt, Cut, Lose, Prize, Segment
from felek.wheel.setup import WheelOptions
from felek.wheel.show.setup import ShowOptions


class WheelRulesTab(RulesTab):
    file = "wheel/wheel_rules"

    example_wheel: WheelGraphicsView
    example_draw: DrawnNumbers
    wheel_caption: QWidget
    wheel_text: QTextBrowser

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.example_draw.show_numbers((1, 4, 6, 9), guess=(1, 2, 3, 4))
        self.wheel_text.setMarkdown("\n\n".join(_about_the_classic_wheel(CLASSIC)))

    def describe(self, options: Options) -> None:
        if isinstance(options, ShowOptions):
            self._describe_wheel(options.rules, _about_a_show(options))
        elif isinstance(options, WheelOptions) and options.has_own_rules:
            about = _about_a_picker if options.rules.is_picker else _about_scores
            self._describe_wheel(options.rules, about(options.rules))

    def _describe_wheel(self, rules: WheelRules, lines: list[str]) -> None:
        self.example_wheel.rest(rules.segments, 0, lit=True)
        self.example_draw.hide()
        self.wheel_caption.hide()
        self.wheel_text.setPlainText("\n".join(lines))


def _about_the_classic_wheel(rules: WheelRules) -> list[str]:
    """Paragraphs of Markdown. They follow `rules`, since a student may have added a segment."""
    opening = phrase(
        "You start with **{start} points**. Spin as often as you dare, and stop to keep them."
    )
    if len({segment.weight for segment in rules.segments}) == 1:
        odds = phrase("The {count} segments are equally likely.").format(count=len(rules.segments))
    else:
        odds = phrase("The wider a segment, the likelier it is.")
    guess = phrase(
        "On a prize, guess **{draw} numbers** from 1 to {numbers}. Each one that the computer "
        "has drawn too is a **hit**."
    )
    prizes_first = sorted(rules.segments, key=lambda segment: not isinstance(segment, Prize))
    lines = (f"- **{segment.name}**: {_what_it_does(segment)}" for segment in prizes_first)
    return [
        f"{opening.format(start=rules.start)} {odds}",
        guess.format(draw=rules.draw, numbers=rules.numbers),
        "\n".join(dict.fromkeys(lines)),
        phrase("The stars on a prize show how many hits it takes."),
    ]


def _what_it_does(segment: Segment) -> str:
    match segment:
        case Prize(amount, hits) if hits:
            return phrase("pays {points} for at least %n hit(s).", "", hits).format(points=amount)
        case Prize(amount):
            return phrase("pays {points} at once.").format(points=amount)
        case Cut(amount):
            return phrase("takes {share}% of your points.").format(share=amount)
        case Lose(amount):
            return phrase("takes %n point(s).", "", amount)
        case Bankrupt():
            return phrase("takes all your points and ends the game.")
    start = CLASSIC.start
    if (score := segment.score_after(start, segment.hits_needed)) == start:
        return phrase("changes nothing.")
    return phrase("turns {before} points into {after}.").format(before=start, after=score)


def _about_a_picker(rules: WheelRules) -> list[str]:
    lines = [
        phrase(
            "Each spin names a label, and nobody scores. The wider a segment, the likelier it is."
        )
    ]
    if rules.remove:
        lines.append(phrase("What has come up leaves the wheel, until you put everyone back."))
        lines.append(phrase("An absent pupil is off the wheel for the day, and keeps their turn."))
    return [*lines, *dict.fromkeys(f"• {segment.label}" for segment in rules.segments)]


def _about_a_show(show: ShowOptions) -> list[str]:
    opening = phrase("Each team starts with {start} points, and spins %n time(s).", "", show.rounds)
    lines = [opening.format(start=show.rules.start)]
    if show.questions:
        lines += (
            phrase("A prize is won by answering the next question. Each is asked once."),
            phrase(
                "The host may show the answer (G), and then presses Right (D) or Wrong (Y). "
                "Undo (Ctrl+Z) takes back a wrong press, at no cost."
            ),
            phrase("When no question is left, a prize is played as the wheel says."),
        )
    return [*lines, *_about_segments(show.rules)]


def _about_scores(rules: WheelRules) -> list[str]:
    opening = phrase(
        "You start with {start} points. Spin as often as you dare, and take your points to end "
        "the game. It also ends at 0. The wider a segment, the likelier it is."
    )
    return [opening.format(start=rules.start), *_about_segments(rules)]


def _about_segments(rules: WheelRules) -> list[str]:
    guess = phrase(
        "For a prize with stars, guess {draw} of the numbers 1 to {numbers}. Each that the "
        "computer has drawn is a hit."
    )
    lines = [guess.format(draw=rules.draw, numbers=rules.numbers)] if rules.takes_guesses else []
    return [*lines, *dict.fromkeys(f"• {effect(segment)}" for segment in rules.segments)]
