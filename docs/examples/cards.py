"""Usage: cards.py REPERTOIRE.pgn w|b

Prints a card for each position in which that side moves: the position, its moves, and what the repertoire says of them.
"""
import sys

import pgnlint

cards: dict[str, dict[str, list[str]]] = {}
for game in pgnlint.read(sys.argv[1]):
    for node in game.nodes():
        if node.parent and node.parent.position.to_move == sys.argv[2]:
            cards.setdefault(node.parent.position.epd, {}).setdefault(node.san, []).append(node.comment)
for position, moves in cards.items():
    said = dict.fromkeys(sum(moves.values(), []))
    print(position, " or ".join(moves), " ".join(" ".join(said).split()), sep="\t")
