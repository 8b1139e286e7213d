"""What a campaign keeps beside its network: evenings, their story, and the GM's secrets."""

from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.core.text import counted
from neonpress.verge.rules import actions as do
from neonpress.verge.rules import scribe
from neonpress.verge.rules.evenings import LABELS, MOST_STORY, Evening, Story
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.recording import extended

RULE = "verge.override"
MOST_EVENINGS = 500
LONGEST_STORY, LONGEST_SECRET = 4000, 2000


def begin_evening(game: Game, action: do.BeginEvening) -> Game:
    """Sent twice, it begins one."""
    evening = Evening(_title(action.title))
    if game.evenings[-1:] == (evening,):
        return game
    if len(game.evenings) >= MOST_EVENINGS:
        raise Refusal(f"A campaign has at most {MOST_EVENINGS} evenings.", RULE)
    return replace(game, evenings=(*game.evenings, evening))


def rename_evening(game: Game, action: do.RenameEvening) -> Game:
    index = _index(game, action.evening)
    return _with(game, index, replace(game.evenings[index], title=_title(action.title)))


def remove_evening(game: Game, action: do.RemoveEvening) -> Game:
    """What happened in it still happened, so every other evening leads to the world that it did.

    Only the last evening has none after it to take its changes, and gives them to the one before.
    """
    index = _index(game, action.evening)
    gone = game.evenings[index]
    game = replace(game, evenings=game.evenings[:index] + game.evenings[index + 1 :])
    if index == 0:
        return game
    if index == len(game.evenings):
        return _with(game, index - 1, extended(game.evenings[-1], gone.changes))
    following = game.evenings[index]
    # Who is next is true of one evening only.
    changes = (*(each for each in gone.changes if each.type != "next"), *following.changes)
    return _with(game, index, extended(replace(following, changes=()), changes))


def set_story(game: Game, action: do.SetStory) -> Game:
    index = _index(game, action.evening)
    evening = game.evenings[index]
    story = [line for line in evening.story if line.label != action.label]
    for typed in filter(str.strip, action.lines):
        text = scribe.as_written(typed, "A line of story needs words", LONGEST_STORY, RULE)
        story.append(Story(action.label, text))
    if len(story) > MOST_STORY:
        raise Refusal(f"An evening's story has at most {MOST_STORY} lines.", RULE)
    story.sort(key=lambda line: LABELS.index(line.label))
    return _with(game, index, replace(evening, story=tuple(story)))


def set_secret(game: Game, action: do.SetSecret) -> Game:
    typed = (action.secret or "").strip()
    secret = typed and scribe.as_written(typed, "A secret needs words", LONGEST_SECRET, RULE)
    return game.with_element(replace(scribe.find_node(game, action.node), secret=secret or None))


def _title(typed: str) -> str:
    return scribe.as_written(typed, "An evening needs a title", scribe.LONGEST_NAME, RULE)


def _index(game: Game, number: int | None) -> int:
    count = len(game.evenings)
    if not count:
        raise Refusal("No evening has begun.", RULE)
    if number is not None and not 1 <= number <= count:
        reason = f"There is no evening {number}: this game has {counted(count, 'evening')}."
        raise Refusal(reason, RULE)
    return (number or count) - 1


def _with(game: Game, index: int, evening: Evening) -> Game:
    return replace(game, evenings=(*game.evenings[:index], evening, *game.evenings[index + 1 :]))
