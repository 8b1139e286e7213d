import pytest

from neonpress.core.problems import InputError
from neonpress.reading.document import parse_document
from neonpress.services.printing import print_setup, unprintable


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
    (problem,) = unprintable(parse_document(text.encode(), "deck.yaml", "upgrades"), setup)
    assert str(problem).startswith("deck.yaml:3:")
    assert "U+05E9" in problem.message
