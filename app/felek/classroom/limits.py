"""What a player file, a class and a tournament may use."""

MOVE_SECONDS = 1
# The first move after loading has as long again, since it may fill a table.
LOAD_SECONDS = 10
MEMORY_BYTES = 2**30
FILE_BYTES = 2**20
# Of the files that came with a player, and of those that it writes.
GIVEN_BYTES = 10 * 10**6
WRITTEN_BYTES = 10 * 10**6
PRINTED_LINES_SHOWN = 5

# So many time-outs or deaths of its process put a player out of a tournament.
# Its marking ends too, if its first moves are as many time-outs.
STRIKES = 3

PLAYERS = 100
GAMES = 10_000
USUAL_GAMES = 200

STUDENTS = 300
MARKED_CLASSES = 5
MARK_SECONDS = 180
# A player that uses up its time needs this share of the deals for a mark.
LEAST_SHARE_MARKED = 0.1
# Of one student's code, so much is kept with the marks.
KEPT_CODE_LETTERS = 100_000

# These two count only what is unpacked.
ZIP_MEGABYTES = 200
ZIP_FILES = 5000
ZIP_ENTRIES = 500_000
