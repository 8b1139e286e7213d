import pytest

from neonpress.core.problems import InputError
from neonpress.services.printing import print_setup, unprintable
from tests.support.reading import read


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"margin": "21mm"}, "0 to 20 mm"),
        ({"margin": "-1"}, "0 to 20 mm"),
        ({"margin": "wide"}, "such as 10mm"),
        ({"paper": "b5"}, "a4 or letter"),
        ({"theme": "neom"}, "neon"),
    ],
)
def test_bad_options_say_what_would_work(content, options, message):
    with pytest.raises(InputError, match=message):
        print_setup(content, **options)


def test_a_letter_that_cannot_print_is_reported_with_its_line(setup):
    text = "upgrades:\n  - effect: +1 Charm\n    aspect: שלום\n"
    (problem,) = unprintable(read(text, "deck.yaml"), setup)
    assert str(problem).startswith("deck.yaml:3:")
    assert "U+05E9" in problem.message
