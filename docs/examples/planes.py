"""Usage: planes.py GAMES.pgn PLANES.npz

Saves the position before each move as 12 planes of 8 by 8, seen from the mover's side: the mover's six kinds of men
first, and the mover's first rank first. The moves are saved as they were played.
"""
import sys

import numpy
import pgnlint
import polars

frame = polars.DataFrame(pgnlint.positions(sys.argv[1], fields=["board_before", "mover", "uci"], ply="1.."))
planes = frame["board_before"].to_numpy().reshape(-1, 1, 8, 8) == numpy.arange(1, 13).reshape(12, 1, 1)
black = (frame["mover"] == "b").to_numpy()
planes[black] = numpy.roll(planes[black], 6, axis=1)[:, :, ::-1]
numpy.savez(sys.argv[2], planes=planes, moves=list(frame["uci"]))
