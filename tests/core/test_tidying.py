import pytest

from neonpress.core.tidying import tidy


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("bas~: «~Tu viens~?~» 10~000~€, «~oui,~»", "bas~: «~Tu viens~?~» 10~000~€, «~oui,~»"),
        ("~~-~aspect:~w~domu~", "  - aspect: w~domu "),
        ("{~a:~[b,~c~]~}~#~note", "{ a: [b, c ] } # note"),
    ],
)
@pytest.mark.parametrize("space", "\u00a0\u202f")
def test_a_no_break_space_is_kept_where_it_ties_words(typed, kept, space):
    assert tidy(typed.replace("~", space)) == kept.replace("~", space)
