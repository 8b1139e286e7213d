import pickle

import pytest

from neonpress.core.problems import InputError, Location, Problem, Refusal, raise_on_error

WARNING = Problem("Odd.", Location("a.yaml", 3), "warning")
ERROR = Problem("Wrong.", Location("a.yaml", 4, 7))


def test_a_problem_reads_as_file_line_column_message():
    assert str(InputError([WARNING, ERROR])) == "a.yaml:3: warning: Odd.\na.yaml:4:7: Wrong."
    assert str(Problem("Wrong.", Location(pointer="/pool"))) == "/pool: Wrong."


def test_only_an_error_stops_a_job_and_it_brings_the_warnings_along():
    assert raise_on_error([WARNING]) == (WARNING,)
    with pytest.raises(InputError) as caught:
        raise_on_error([WARNING, ERROR])
    assert caught.value.problems == (WARNING, ERROR)


def test_errors_cross_between_processes_whole():
    assert pickle.loads(pickle.dumps(InputError(ERROR))).problems == (ERROR,)
    assert pickle.loads(pickle.dumps(Refusal("No.", "verge.signal"))).rule == "verge.signal"
