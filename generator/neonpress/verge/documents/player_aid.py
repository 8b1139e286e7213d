"""One sheet that teaches Verge: how to build the world on the front, and play it on the back."""

from neonpress.press.setup import PrintSetup
from neonpress.publishing import aids
from neonpress.publishing.briefs import overruled
from neonpress.publishing.model import Beside, Part, Section, prose
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import briefs, dice_figures, network_figures, play_figures
from neonpress.verge.documents.effects_table import effects
from neonpress.verge.rules.marks import Marks


def render(content: Content, setup: PrintSetup) -> bytes:
    title = content.words("verge.aid.title")
    return aids.render(title, sides(content), content.credit("verge"), setup)


def sides(content: Content) -> list[Section]:
    say = briefs.words(content, "aid")

    def said(id: str, *more: Part) -> Section:
        return Section("", [*prose(say(id)), *more])

    def headed(id: str, number: str = "", *figure: Part) -> Section:
        return Section(say(id), said(f"{id}-text", *figure).parts, number)

    marks = Marks("!!!!?")
    scores = say("scores", marks=marks.text, power=marks.power, value=marks.value)
    if overruled(content, "words", "verge.aid.scores", "verge.power", "verge.value"):
        scores = ""
    network = said("network-text", *prose(scores)), network_figures.sample(content, squat=True)
    load: list[Part] = [play_figures.steps(content), Beside([said("load-turn"), said("load-end")])]
    link: list[Part] = [said("auction"), said("complicate", network_figures.complication(content))]
    front = [
        said("start", *play_figures.phases(content)),
        Section(say("network"), [Beside(network, (0.39, 0.61))]),
        Section(say("load"), load),
        Section(say("link"), [Beside(link)]),
    ]
    pool = headed("pool", "1", network_figures.pool(content))
    signal = headed("signal", "2", dice_figures.signal(content))
    amplify = headed("amplify", "3", dice_figures.amplify(content))
    outcome = headed("outcome", "4", dice_figures.conflict(content))
    back: list[Part] = [
        Beside([headed("turn"), headed("control")]),
        effects(content),
        Beside([pool, signal]),
        Beside([amplify, outcome]),
    ]
    return [
        Section(say("front"), front, lead=say("front-note")),
        Section(say("back"), back, lead=say("back-note")),
    ]
