"""A network to a poster or a handout; no network to a blank poster."""

from dataclasses import replace
from pathlib import Path

from neonpress.core.problems import Location, Misuse, blaming
from neonpress.core.text import listed
from neonpress.prints.job import Job, Printed, Source
from neonpress.verge.documents.poster.places import Places
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.services import positions, posters
from neonpress.verge.services.posters import PosterOptions


def print_network(
    job: Job,
    file: Source | None,
    output: Path,
    options: PosterOptions,
    like: Source | None = None,
    copy: Path | None = None,
) -> tuple[Printed, Places | None]:
    """Also gives the nodes' places. `copy` is to be the file with those written into it."""
    form = next((form for form in posters.FORMATS if output.suffix.lower() == f".{form}"), None)
    if form is None:
        endings = listed([f".{form}" for form in posters.FORMATS], "or")
        raise Misuse(f"The output's name must end in {endings}.")
    source = job.opened(file) if file else None
    game = job.read([source], NETWORK)[0].value if source else None
    if like:
        data, name, _ = job.opened(like)
        options = replace(options, like=positions.read_places(data, name, job.content, job.limits))

    here = Location(source.name if source and not source.by_pointer else None)
    with blaming(here), job.drawing():
        poster = posters.print_poster(job.content, job.setup, game, form, options, job.limits)
    # A set-up keeps one piece of advice for each place, so each needs a place of its own.
    for number, advice in enumerate(poster.warnings):
        job.setup.warnings[replace(here, line=number)] = replace(advice, location=here)

    files = {output: poster.data}
    if copy and source and game:
        placed, ending = (source.data, game, poster.positions, job.content), copy.suffix.lower()
        files[copy] = (
            positions.text_with_positions(*placed)
            if ending == ".txt"
            else positions.with_positions(*placed, as_json=ending == ".json")
        )
    return Printed(files, poster.summary), poster.places
