"""Usage: cards.py REPERTOIRE.pgn w|b

Prints a card for each position in which that side moves: the position, its moves, and what the repertoire says of them.
"""
import sys

import pgnlint

cards: dict[str, dict[str, str]] = {}
for game in pgnlint.read(sys.argv[1]):
    for node in game.nodes():
        if node.parent and node.parent.position.to_move == sys.argv[2]:
            cards.setdefault(node.parent.position.epd, {}).setdefault(node.san, " ".join(node.comment.split()))
for position, moves in cards.items():
    print(position, " or ".join(moves), " ".join(filter(None, moves.values())), sep="\t")
