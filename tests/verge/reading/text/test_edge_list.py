import pytest

from tests.support.reading import problems, read

GEPHI = "Source,Target,Type,Label,Weight\n"


def edges(source):
    return [(each["from"], each["to"]) for each in read(source, "a.csv").data["edges"]]


@pytest.mark.parametrize(
    ("heading", "both", "one"),
    [
        ("Type", "Undirected", "Directed"),
        ("Direction", "mutual", "directed"),
        ("Directed", "FALSE", "TRUE"),
        ("Mutual?", "x", ""),
    ],
)
def test_a_tie_that_goes_both_ways_is_two_edges(heading, both, one):
    source = f"Source,Target,Label,{heading}\nPim,Juno,trusts,{both}\nJuno,Marrow,owes,{one}"
    assert edges(source) == [("Pim", "Juno"), ("Juno", "Pim"), ("Juno", "Marrow")]


def test_a_tie_listed_from_each_end_is_still_two_edges():
    rows = "Pim,Juno,Undirected,trusts,1.0\nJuno,Pim,Undirected,trusts,1"
    assert edges(GEPHI + rows) == [("Pim", "Juno"), ("Juno", "Pim")]


def test_a_weight_stops_until_the_edge_has_marks():
    assert '"trusts!!!"' in problems(GEPHI + "Pim,Juno,Undirected,trusts,3", "a.csv")[-1]
    document = read(GEPHI + "Pim,Juno,Undirected,trusts!!!,3", "a.csv")
    assert [each["marks"] for each in document.data["edges"]] == ["!!!", "!!!"]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("Source,Target,Type\nPim,Juno,Undirected", "has no verb"),
        ("from,verb,to,direction\nPim,owes,Juno,reverse", "which way"),
    ],
)
def test_what_is_no_verb_or_no_direction_stops(source, said):
    assert said in problems(source, "a.csv")[-1]
