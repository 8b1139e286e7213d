import pickle

import pytest

from neonpress.core.problems import InputError, Location, Problem, Refusal, raise_on_error

ADVICE = Problem("Odd.", Location("a.yaml", 3), "advice")
ERROR = Problem("Wrong.", Location("a.yaml", 4, 7))


def test_a_problem_reads_as_file_line_column_message():
    assert str(InputError([ADVICE, ERROR])) == "a.yaml:3: advice: Odd.\na.yaml:4:7: Wrong."
    assert str(Problem("Wrong.", Location(pointer="/pool"))) == "/pool: Wrong."


def test_only_an_error_stops_a_job_and_it_brings_the_advice_along():
    assert raise_on_error([ADVICE]) == (ADVICE,)
    with pytest.raises(InputError) as caught:
        raise_on_error([ADVICE, ERROR])
    assert caught.value.problems == (ADVICE, ERROR)


def test_errors_cross_between_processes_whole():
    assert pickle.loads(pickle.dumps(InputError(ERROR))).problems == (ERROR,)
    assert pickle.loads(pickle.dumps(Refusal("No.", "verge.signal"))).rule == "verge.signal"
