"""What a student should try next. It goes by where the marks were lost, never by the mark."""

from felek.classroom.marks.assessment import Assessment
from felek.core.text import phrase


def next_step(row: Assessment) -> str:
    if not row.file:
        return phrase("Send your player as a .py file. Try it first with Check my player in Felek.")
    if row.mark is None and not row.out_of_time:
        return phrase("Mend the mistake above. Only a player that loads can get a mark.")
    if row.faults:
        return phrase("Mend the faults first. A fault loses the game, however good your cards are.")
    if row.out_of_time:
        return phrase(
            "Make your player quicker. Keep the positions that it has worked out in a dictionary "
            "outside the class, so that it works each one out only once."
        )
    if not row.blunders:
        return phrase("There is no stage left: every choice was a best one.")
    if row.errs_with_open_cards:
        return phrase(
            "From round 3 on no luck is left, but your player loses marks there. Stages 1 and 2 of "
            "the assignment win some of them back, and stage 3 wins them all. If your player "
            "already tries every way, follow it through its costly choices to find the mistake."
        )
    return phrase(
        "From round 3 on, every choice was a best one. Stage 4 looks ahead in the first two rounds "
        "too, and takes the mean over every pair of cards that can be drawn from view.unseen. If "
        "your player already does, follow it through its costly choices to find the mistake."
    )
