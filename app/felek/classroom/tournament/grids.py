"""A tournament's results as grids: words for a reader, typed cells for a spreadsheet."""

from collections.abc import Sequence

from felek.classroom.flags import Flag, flag_names
from felek.classroom.refereeing.pairing import Fault
from felek.classroom.tournament.results import Placing, Results
from felek.classroom.wording import message, with_helper, with_line
from felek.core.grid import Grid
from felek.core.numerals import number, percent, signed
from felek.core.text import phrase
from felek.duel.report import rules_name


def title(results: Results) -> str:
    rules, games, seed = results.terms
    words = phrase("Tournament, {rules} rules, {games} games a pair, seed {seed}")
    return words.format(rules=rules_name(rules), games=number(games), seed=seed)


def summary(results: Results) -> str:
    refused = phrase("%n file(s) did not load", "", len(results.remarks.refused))
    absent = phrase("%n student(s) sent no player", "", len(results.remarks.absent))
    notes = [refused] * bool(results.remarks.refused) + [absent] * bool(results.remarks.absent)
    return " · ".join([title(results), *notes])


def legend() -> str:
    return phrase(
        "± is the part that the luck of the deals plays: +40 with ±12 means that the player's true "
        "result is very likely between +28 and +52. Best choices counts only the turns on which "
        "the card mattered."
    )


def ranking(results: Results) -> Grid:
    rows = [
        (
            each.rank,
            _with_class(results, each),
            signed(each.tally.net),
            "" if each.margin is None else f"±{number(each.margin)}",
            *map(number, each.tally),
            "" if each.choices.share is None else percent(each.choices.share),
            f"{number(each.fault_count)} ({_out(each)})" if each.out else number(each.fault_count),
            flag_names(_flags(results, each)),
        )
        for each in results.standings
    ]
    blanks = [""] * (len(_ranking_heading()) - 4)
    unloaded = [("–", name, *blanks, _why_unranked(results, name), "") for name in results.unranked]
    return Grid(_ranking_heading(), [*rows, *unloaded])


def cross_table(results: Results, as_text: bool = True) -> Grid:
    """Wins less losses of each row's player against each column's."""
    players = [each.player for each in results.standings]
    cell = signed if as_text else int
    rows = [
        (
            f"{place}. {each.player.label}" if as_text else each.player.label,
            *(
                cell(each.against[rival].net) if rival in each.against else None
                for rival in players
            ),
        )
        for place, each in enumerate(results.standings, start=1)
    ]
    columns = [str(n) if as_text else each.label for n, each in enumerate(players, start=1)]
    return Grid((phrase("Player"), *columns), rows)


def faults(results: Results) -> Grid:
    """A row for each kind of fault, and then one for each who could not play."""
    heading = phrase("Player"), phrase("Games"), phrase("Line"), phrase("First game")
    rows: list[tuple[object, ...]] = [_fault_row(fault) for fault in results.faults]
    for player, problem in results.remarks.refused.items():
        words = phrase("Did not load. {reason}").format(reason=with_helper(problem))
        rows.append((player.label, None, problem.line, None, None, words))
    for student, problem in results.remarks.absent.items():
        rows.append((student, None, None, None, None, message(problem)))
    return Grid((*heading, phrase("Opponent"), phrase("What went wrong")), rows)


def left_out(results: Results) -> list[tuple[str, str]]:
    """Each who could not play, and why."""
    refused = [(player.label, problem) for player, problem in results.remarks.refused.items()]
    return [(name, with_line(why)) for name, why in (*refused, *results.remarks.absent.items())]


def sheets(results: Results) -> dict[str, Grid]:
    standings = [
        (
            each.rank,
            each.player.label,
            each.tally.net,
            each.margin,
            *each.tally,
            each.choices.share,
            each.fault_count,
            flag_names(_flags(results, each)),
            _out(each) or results.remarks.classes.get(each.player),
        )
        for each in results.standings
    ]
    blanks = [None] * (len(_ranking_heading()) - 2)
    unloaded = [(None, name, *blanks, _why_unranked(results, name)) for name in results.unranked]
    pairs = [
        (each.player.label, rival.label, *tally)
        for each in results.standings
        for rival, tally in each.against.items()
    ]
    heading = *_ranking_heading(), phrase("Remark"), title(results)
    return {
        phrase("Ranking"): Grid(heading, [*standings, *unloaded]),
        phrase("Cross-table"): cross_table(results, as_text=False),
        phrase("Pairs"): Grid((phrase("Player"), phrase("Opponent"), *tally_heading()), pairs),
        phrase("Faults"): faults(results),
    }


def data(results: Results) -> dict[str, object]:
    standings = [
        {
            "name": each.player.name,
            "player": results.remarks.classes.get(each.player),
            "rank": each.rank,
            **each.tally._asdict(),
            "faults": each.fault_count,
            "out": each.out,
            "flags": _flags(results, each),
            "margin": each.margin,
            "best": each.choices.share,
            "against": {rival.name: tally._asdict() for rival, tally in each.against.items()},
            "problems": list(map(fault_data, each.faults)),
        }
        for each in results.standings
    ]
    refused = [
        {"name": player.name, "message": with_helper(problem), "line": problem.line}
        for player, problem in results.remarks.refused.items()
    ]
    absent = [
        {"student": student, "message": message(problem)}
        for student, problem in results.remarks.absent.items()
    ]
    return {**results.terms._asdict(), "standings": standings, "refused": refused, "absent": absent}


def fault_data(fault: Fault) -> dict[str, object]:
    return {
        "message": with_helper(fault.problem),
        "line": fault.problem.line,
        "number": fault.number,
        "games": fault.count,
    }


def tally_heading() -> tuple[str, ...]:
    return phrase("Win"), phrase("Draw"), phrase("Loss")


def _ranking_heading() -> tuple[str, ...]:
    first = phrase("Rank"), phrase("Player"), phrase("Win - loss", "games"), "±"
    return *first, *tally_heading(), phrase("Best choices"), phrase("Faults"), phrase("Flags")


def _with_class(results: Results, placing: Placing) -> str:
    class_name = results.remarks.classes.get(placing.player)
    return f"{placing.player.label} ({class_name})" if class_name else placing.player.label


def _flags(results: Results, placing: Placing) -> Sequence[Flag]:
    return results.remarks.flags.get(placing.player, ())


def _why_unranked(results: Results, name: str) -> str:
    return phrase("no player") if name in results.remarks.absent else phrase("did not load")


def _out(placing: Placing) -> str:
    return phrase("out", "of a tournament") if placing.out else ""


def _fault_row(fault: Fault) -> tuple[object, ...]:
    [opponent] = set(fault.pairing.players) - {fault.player}
    player, problem = fault.player.label, fault.problem
    return player, fault.count, problem.line, fault.number, opponent.label, with_helper(problem)
