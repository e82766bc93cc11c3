"""The arbiter's rules speak only where the Laws of the game's day leave no doubt."""
import pytest

THERE_AND_BACK = "Nf3 Nf6 Ng1 Ng8 "
CONSECUTIVE = THERE_AND_BACK * 4 + "e4 1-0"
SCATTERED = THERE_AND_BACK * 2 + "Nc3 Nc6 Nf3 Nf6 Nb1 Nb8 Ng1 Ng8 " + THERE_AND_BACK + "e4 1-0"


@pytest.mark.parametrize("date, moves, is_drawn", [
    ("2014.06.30", CONSECUTIVE, False), ("2014.07.01", CONSECUTIVE, True), ("2014.07.01", SCATTERED, False),
    ("2017.06.30", SCATTERED, False), ("2017.??.??", SCATTERED, False), ("2017.07.01", SCATTERED, True),
    ("????.??.??", SCATTERED, True)])
def test_fivefold_repetition_follows_the_laws_of_the_day(pgnlint, date, moves, is_drawn):
    assert pgnlint.rules("-", stdin=f'[Date "{date}"] {moves}') == ["fivefold-repetition"] * is_drawn


@pytest.mark.parametrize("termination, is_flag_fall", [
    ("Time forfeit", True), ("time", True), ("Time-out", True), ("timeless99 won on time", True),
    ("Quill won by timeout", True), ("timeless99 won by resignation", False), ("time won by resignation", False),
    ("Time_Out won - game abandoned", False), ("abandoned by notimeout", False)])
def test_a_name_is_no_flag_fall(pgnlint, termination, is_flag_fall):
    game = f'[FEN "r3k3/8/8/8/8/8/8/4K3 b - - 0 60"] [Termination "{termination}"] Kd7 1-0'
    assert pgnlint.rules("-", stdin=game) == ["timeout-without-material"] * is_flag_fall
