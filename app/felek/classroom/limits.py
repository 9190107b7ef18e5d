"""What a player file and a tournament may use."""

MOVE_SECONDS = 1
LOAD_SECONDS = 10
MEMORY_BYTES = 2**30
FILE_BYTES = 2**20
PRINTED_LINES_SHOWN = 5

# So many time-outs or deaths of its process put a player out.
STRIKES = 3

PLAYERS = 100
GAMES = 10_000
USUAL_GAMES = 200
