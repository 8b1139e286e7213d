"""The ready crew's job, as the referee's first page and as plain text."""

from neonpress.reading.packs.content import Content

_SCENES = ("gangway", "saleroom", "vault")


def text(content: Content) -> str:
    say = content.words.under("edgerunner.crew")
    told = (f"{say(id)}. {say(f'{id}-text')}" for id in (*_SCENES, "ending"))
    return "\n\n".join([say("pitch"), *told])
