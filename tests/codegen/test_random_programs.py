"""Random programs give the same results and rows in CPython, at -O0 and optimised.

`make fuzz` compares many more.
"""

from tools.fuzz.programs.campaign import Tally, run_campaign


def test_random_programs_mean_the_same_everywhere(tmp_path):
    tally = Tally()
    failure = next(run_campaign(tmp_path, tally, 60, seed_number=0), None)
    assert failure is None, failure
    assert tally.verdicts["same"] >= 55, tally
