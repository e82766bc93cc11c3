"""Made-up games in the form of a Lichess dump."""
OPENINGS = ["e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7", "d4 d5 c4 dxc4 Qa4+ Bd7 Qxc4 e6 Nf3 Nf6 g3", "f3 e5 g4 Qh4#",
            "c4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7 e3"]
CONTROLS = ["60+0", "180+2", "600+5"]
PLAYERS = ["Arvel", "Okrin", "Tessaly", "Brunmoor", "Quillan"]


def facts(number):
    moves = OPENINGS[number % 4].split()
    return {"White": PLAYERS[number % 5], "Black": PLAYERS[(number + 2) % 5], "WhiteElo": 1500 + number * 37 % 1100,
            "BlackElo": 1500 + number * 53 % 1100, "TimeControl": CONTROLS[number % 3], "moves": moves,
            "Result": "0-1" if moves[-1].endswith("#") else ["1-0", "1/2-1/2"][number % 2]}


def game(number):
    tags = facts(number)
    moves = " ".join(f"{ply // 2 + 1}{'...' if ply % 2 else '.'} {move} {{ [%clk 0:00:{59 - ply}] }}"
                     for ply, move in enumerate(tags.pop("moves")))
    lines = [f'[{name} "{value}"]' for name, value in {"Event": f"Game {number}", "ECO": "A00", **tags}.items()]
    return "\n".join(lines) + f"\n\n{moves} {tags['Result']}\n\n"


def dump(games):
    return "".join(game(number) for number in range(1, games + 1))
