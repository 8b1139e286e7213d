import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from neonpress.core.tidying import UNPRINTABLE, tidy
from neonpress.reading.formats.writing import to_yaml
from tests.support.reading import read

TEXT = st.text(
    st.sampled_from("aNo01 :#,!?&*'\"“”‘’\\\n\t[]{}-~é龍🎲") | st.characters(), min_size=1
)


@given(TEXT.map(tidy).filter(lambda text: text and not UNPRINTABLE.search(text)))
@example("null")
@example("No")
@example("“Ace”")
@example("Rank #1")
@example("marks: !!")
@example("a “b")
def test_any_text_reads_back_the_same(text):
    upgrade = {"aspect": text, "owner": text, "effect": {"type": "x", "level": text}}
    data = {"upgrades": [upgrade, upgrade]}
    document = read(to_yaml(data))
    assert (document.data, document.warnings) == (data, ())
    assert yaml.safe_load(to_yaml(data)) == data


def test_an_entry_takes_one_line_and_numbers_keep_their_value():
    data = {
        "title": "Łucja",
        "nodes": [{"name": "Pim", "marks": "!!?"}, {"name": "7", "position": {"x": 1e-05, "y": 1}}],
    }
    assert to_yaml(data).splitlines() == [
        "title: Łucja",
        "nodes:",
        '- {name: Pim, marks: "!!?"}',
        '- {name: "7", position: {x: 1.0e-05, y: 1}}',
    ]
    assert read(to_yaml(data)).data == data
