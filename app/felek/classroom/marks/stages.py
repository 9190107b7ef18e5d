"""The stages of the assignment, and which of them a student should try next."""

from felek.classroom.marks.marking import Assessment
from felek.core.text import phrase

# The marks of the thrifty player, and of one that also leads its middle card.
_THRIFTY, _LEADS_WELL = 49, 61


def next_step(row: Assessment) -> str:
    if not row.mark and not row.games:
        return phrase("Send one .py file that loads. Try it first with felek check.")
    if row.faults:
        return phrase("Mend the faults first. A fault loses the game, however good your cards are.")
    if row.out_of_time or not row.mark:
        return phrase(
            "Make your player quicker. Keep the positions that it has worked out in a dictionary "
            "outside the class, so that it works each one out only once."
        )
    value, margin = row.mark
    if not row.blunders:
        return phrase("There is no stage left: every choice was a best one.")
    # Twice the margin, so that bad luck does not send a thrifty player back to the start.
    if value + 2 * margin < _THRIFTY:
        return phrase(
            "Stage 1: answer with your weakest card that still wins. When no card wins, and when "
            "you lead, play your weakest card."
        )
    if row.errs_with_open_cards and value < (_THRIFTY + _LEADS_WELL) / 2:
        return phrase(
            "Stage 2: think about your lead. With three cards in your hand, try leading the "
            "middle one."
        )
    if row.errs_with_open_cards:
        return phrase(
            "Stage 3: once the pile is empty, no luck is left. Try every way in which the last "
            "three rounds can go, and play the card that ends best."
        )
    return phrase(
        "Stage 4: look ahead in the first two rounds too. Take the mean over every pair of cards "
        "that can be drawn from view.unseen."
    )
