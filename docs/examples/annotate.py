"""Usage: annotate.py GAMES.pgn ANNOTATED.pgn

Marks each move that misses a mate in one, and adds the mate as a variation.
"""
import sys

import pgnlint

games = list(pgnlint.read(sys.argv[1]))
for node in (node for game in games for node in game.mainline()):
    if node.parent and node.position.ending != "checkmate":
        before = node.parent.position
        if mates := [move for move in before.legal_moves if before.play(move).ending == "checkmate"]:
            node.nags += (4,)
            node.comment += " Misses a mate in one."
            node.parent.add(mates[0])
pgnlint.write(games, sys.argv[2])
