from fractions import Fraction

import pytest

from neonpress.edgerunner.documents import job
from neonpress.edgerunner.reading.crew import ready_crew
from neonpress.edgerunner.rules.play.sheet import risk, thresholds
from neonpress.edgerunner.services.crew import crew_pdf
from neonpress.services.printing import print_setup
from tests.support.pdf import audit, texts


def test_the_crew_are_legal_and_can_survive_their_upgrades(content):
    catalog, party = content.edgerunner, [each for each in ready_crew(content) if not each.kind]
    assert len(party) == 4
    for who in party:
        assert tuple(sorted(who.skills.values(), reverse=True)) == catalog.pyramid
        assert (len(who.aspects), who.hidden, who.secret) == (6, False, "")
        assert len(who.upgrades) in (2, 3)
        assert all(0 < risk(who, each, catalog) < Fraction(1, 5) for each in who.upgrades)
        assert all(track.value for track in thresholds(who, catalog))


def test_the_opposition_is_of_every_kind_and_starts_hidden_with_no_points(content):
    cast = [each for each in ready_crew(content) if each.kind]
    assert {each.kind for each in cast} == {"extra", "goon", "mob", "faction"}
    assert {(each.hidden, each.fate_points) for each in cast} == {(True, 0)}


@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("de", "letter")])
def test_the_job_opens_the_file_and_only_the_referees_page_has_secrets(content, lang, paper):
    def bare(text):
        return "".join(filter(str.isalnum, text)).casefold()

    content = content.speaking(lang)
    pdf, everyone = crew_pdf(content, print_setup(content, paper)), ready_crew(content)
    pages = [bare(page) for page in texts(pdf)]
    assert audit(pdf) == []
    assert all(bare(each) in pages[0] for each in job.text(content).split("\n\n")[::4])
    assert all(
        bare(who.aspects[5]) in page for who, page in zip(everyone[:4], pages[1:5], strict=True)
    )
    secrets = [bare(each.secret) for each in everyone if each.secret]
    assert len(secrets) == 3
    for secret in secrets:
        (number,) = (n for n, page in enumerate(pages) if secret in page)
        assert 4 < number < len(pages) - 2
    cards = "".join(pages[-2:])
    assert all(bare(each.name) in cards for each in everyone)
