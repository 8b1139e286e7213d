"""The usual ways of saying each change, as patterns over a note's signs. English only."""

import re
from collections.abc import Iterator
from functools import cache

# In a pattern each sign is followed by a space, and [this] is optional. See words.py for the signs.
_SOME = "{0} (?:(?:, |and |, and ){0} )*"
_AMOUNT = (
    r"(?:\+ )?(?:[Da] (?:x |× )?(?:more )?)?"
    r"(?:M (?:marks? |[x×] D )?|(?:bang|drain)s? (?:marks? |points? )?)"
)
_SLOTS = {
    "node": "[NCB] ",
    "nodes": _SOME.format("[NCB]"),
    "things": "(?:node )?" + _SOME.format("[NCBE]"),
    "edges": _SOME.format("E"),
    "who": "[PCB] ",
    "whom": "[PCB] ",
    "all": _SOME.format("[PCB]") + "(?:each |both )?|(?:everyone|everybody|all|each player) ",
    "seat": "[PB] ",
    "doer": "[NPCB] ",
    "actor": "[NPCB] ",
    "marks": rf"{_AMOUNT}(?:(?:and |, |(?=\+)){_AMOUNT})*",
    "sign": r"(?:minus|\+) ",
    "more": "(?=[Da] more )",
    "row": "M ",
    "count": "[Da] ",
    "figure": "D ",
    "name": r"(?:\S+ )+?",
    "end": "[NCB] ",
}
# Who did it, and what there was before, are no part of the record.
_DOER = r"[[,|-] (by|thanks to) {doer}|\( [by] {doer} \)]"
_WAS = r"[\( (be|[up|down] from) (D|M) \)]"
_BE = "[have] [be|get]"
_TAKE = "(take|seize|gain|win|get|buy) [back|over]"
_HOW_MUCH = r"[by|with] [{marks}|\( {marks} \)|[x|×] {count} [times|marks?]]"
_SMASH = "(destroy|(wipe|cross|strike) (out|off)|blow up|burn down|shoot die|destroy off|take out)"
_KIND = (
    "(node|person|npc|character|place|location|thing|item|organization|organisation|"
    "org|faction|tech|technology|ideology)"
)
_NEXT = "(next|first|up|up next|up first|next up)"
_TIME = "[next] [time|week|session|evening|turn|scene]"
_ANY_MORE = "[any more|anymore|any longer]"
_TABLE = "[game|table|group|campaign|us]"

# The name of each meaning in meanings.py, and the ways of saying it.
_WAYS = {
    "gain_marks": (
        "{things} [have] [each|both] (gain|get|take|suffer|pick up|be give|[be] marked [with]) "
        "{marks}",
        r"{things} (?=\+){marks}",
        "{things} have {more}{marks}",
        "{things} (take a hit|[be|get] hit (with|for)) [-|,|of|for] {marks}",
        "[{actor}] (add|put|create|give) {marks} (to|on|onto|after) {things}",
        "[{actor}] give {things} {marks}",
        "{marks} [add] (to|on|for|onto) {things}",
        r"(?=\+){marks} {things}",
    ),
    "name_marks": ("{things} {marks}",),
    "strengthen": (
        f"{{things}} {_BE} strengthen {_HOW_MUCH}",
        f"[{{actor}}] [have] strengthen {{things}} {_HOW_MUCH}",
        r"{things} (gain|get|\+|[go] up [by]) {count} power",
    ),
    "weaken": (
        f"{{things}} {_BE} (weaken|drained) {_HOW_MUCH}",
        f"[{{actor}}] [have] (weaken|drains|drained) {{things}} {_HOW_MUCH}",
        "{things} (lose|minus|[go] down [by]) {count} power",
    ),
    "lose_marks": ("{things} (lose|minus) ({marks}|{count} marks?)",),
    "set_marks": (
        "{things} [be] marks [be] {row}",
        "{things} [go] [from] M (->|to) {row}",
        "{things} (be|have|become|read|reads|[be] [stand|sit|end] at|[go|be|drop] [up|down] to|"
        "->) {row}",
    ),
    "bare_marks": ("{things} {row}",),
    "count_tokens": (
        "{all} [have|be|hold|keep|with|-|,|[be|sit|stand] (at|on)|[be|go|drop] [up|down] to] "
        "{figure} token [leave|each|remaining|in hand]",
        "{all} (end|finish|be leave) [up|evening|night|session] (with|on|at) {figure} [token]",
        "{all} (have|[be] (at|on)|be (up|down) to) {figure} [leave]",
        "{all} [be] token [count|total] [be|at|->|D ->] {figure}",
        "{all} D -> {figure} token",
        "{all} (be|have) get {figure} token [leave]",
        "token [for|-] {all} [have|-] {figure}",
        "{figure} token [leave] for {all}",
    ),
    "no_tokens": ("{all} (be broke|be out of token|have no token [leave]|(spend|lose) all token)",),
    "gain_tokens": (
        r"{all} [have] (gain|get|win|take|be pay|be give|\+) {count} [more] token [each]",
        r"{all} token \+ {count}",
        "{all} ([be|go] up [by] {count}|have {count} more) token",
        r"\+ {count} token (to|for) {all}",
    ),
    "spend_tokens": (
        "{all} [have] (spend|lose|pay|use) {count} [more] token [each]",
        "{all} (minus {count}|[be|go] down [by] {count}|have {count} fewer) token",
        "{all} (spend|token minus) {count}",
    ),
    "pay_tokens": (
        "{who} (pay|give|bribe) {whom} [with] {count} token",
        "{who} (pay|give) {count} token to {whom}",
        "{whom} (get|gain|take|win) {count} token from {who}",
    ),
    "shorthand": (r"{seat} {sign} {figure}",),
    "play": (
        "{seat} [be|will|will be] [switch to|start] play [as] [a] [new] [character] [,] {name}",
        "{seat} [be] [new] character [be|become|->|-] {name}",
        "{seat} (switch|change|swap) [character|characters] [from {node}] to {name}",
        "{seat} (take|pick|buy) [over|up|on] {name} as [a] [new] character",
        "{seat} (have|get|take|create|pick|with|roll up) [a] [new] character "
        "[,|-|call|named] {name}",
        "{seat} (as|take over as|roll up) {name}",
        "{seat} (retire|drop|give up) {node} (and|,|to) [will] (play|switch to|take up) {name}",
        "{seat} play {name} (instead of|in place of) {node}",
        "{seat} swap {node} for {name}",
        "[new] character for {seat} [be|-] {name}",
        r"new character {name} (for|\(|[,] play by) {seat} [\)]",
        "{name} [be] play by {seat}",
        "{name} (be|become) {seat} be [new] character",
    ),
    "no_character": ("{seat} have no character",),
    "buy": ("{who} [have] (buy|take|win|get) {node} for {count} [token]",),
    "take": (
        f"{{who}} [have] {_TAKE} [control [of|over]] {{nodes}} [back|over] [(from|off) {{whom}}]",
        "{who} [be] (control|hold|own|keep|have control (of|over)|in control of|be give) {nodes}",
        f"{{nodes}} {_BE} (take|seize|control|hold|own|win) [over|back] [from {{whom}}] by {{who}}",
        "[control [of]] {nodes} [be] (go|give|fall|belong|return|revert|move|switch) [back|over] "
        "[from {whom}] to {who}",
        "{nodes} [be|come|fall] under {who} [be] control",
        "{nodes} (be|become) {who} be",
        "{seat} (have|[be] in charge of|runs) {nodes}",
        "{nodes} {who} (take|seize) (control|over|it)",
        "{nodes} change give [,] to {who}",
        "[control [of]] {nodes} (->|[back] to) {seat}",
        "{nodes} (control|controller|holder) [->|to] {who}",
        "{whom} [have] (lose|give|return|release) [control of] {nodes} [back|over] to {who}",
        "{whom} give {seat} [control of] {nodes}",
    ),
    "release": (
        "{whom} [have] (lose|release|give up|let go of|no longer (control|hold|own)) [control "
        "[of|over]] {nodes}",
        "{nodes} [be] (uncontrolled|unclaimed|no longer (control|hold))",
        f"(nobody|no [-] D|noone) (control|hold|own) {{nodes}} {_ANY_MORE}",
        f"{{whom}} (doesn't|does not) (control|hold|own) {{nodes}} {_ANY_MORE}",
        f"{{nodes}} (be nobody be|belong to nobody|be (control|hold) by nobody) {_ANY_MORE}",
    ),
    "destroy": (
        f"{{things}} {_BE} [both|all] {_SMASH}",
        f"[{{actor}}] [have] {_SMASH} {{things}}",
        "{things} [have] [be] (die|gone|no more|(off|no longer on) (map|board|sheet|network))",
        "(rip|die|gone) {things}",
        f"{{edges}} {_BE} (cut|broke|end|over|drop)",
        "[{actor}] (cut|broke|end|drop) {edges}",
    ),
    "untie": ("{node} ([be] no longer|stop) {name} {end}",),
    "rename": (
        "{node} [have] [be|get] (rename [to|as|->]|named|aka|know as|go by) {name}",
        "{node} be call {name}",
        "[{actor}] [have] rename {node} [to|as|->] {name}",
        "{node} (change name to|[be] name (be|change to|become)|[be] new name [be]|take name) "
        "{name}",
    ),
    "become": ("{node} [have] (become|be|->) {name}",),
    "rename_seat": ("{seat} be (rename [to|as]|call) {name}",),
    "next": (
        f"{{who}} [will] [be|go|play|have] {_NEXT} [turn|scene] {_TIME}",
        "whose turn {who}",
        f"[we] [will] start {_TIME} with {{who}} {_TIME}",
        f"first (turn|scene) {_TIME} [be|go to] {{who}}",
        f"{{who}} [will|to] (start|open) [us off] {_TIME}",
        "{who} [will] (have|get|take) (next|first) (turn|scene) " + _TIME,
        f"[it be] {{who}} be (turn|scene|go) [be] {_TIME}",
        f"({_NEXT}|turn|start) {_TIME} [player] [be|go to|start with|with|-|,|->] {{who}} [be|"
        f"start|go first]",
    ),
    "leave": (
        f"{{seat}} [have|be] (leave|quit|drop out [of|from]|retire from) {_TABLE} [for good]",
        "player (leave|quit) {seat}",
        "(leave|quit) {seat}",
        "{seat} ([be] no longer play|won't be back|be gone for good)",
    ),
    "absent": (
        "{seat} [be] (absent|away|miss|not here|off sick|sit out) [this] [week|session|evening|"
        "time]",
        "(absent|away) {seat}",
        "{seat} (couldn't|can't|didn't|could not) create it",
    ),
    "present": ("{seat} (be back|return|be here|come back)",),
    "pen": (
        "{seat} [use|have|get|take|with|in] [a] {name} (pen|ink)",
        "{seat} [be] pen [be] {name}",
    ),
    "join": (
        f"[a] [new] player [,] {{name}} [,] [have] join {_TABLE}",
        "[a] new player [join] [,|-] {name}",
        f"{{name}} [have|be] (join [in]|sit down) [at] {_TABLE} [as a [new] player]",
        "(join|welcome) {name}",
        r"{name} (be [a] new player|\( new player \))",
    ),
    "draw": ("[{seat}] (new|(add|create) [a] [new]) edge {node} {name} {end}",),
    "create": (
        f"[a] new {_KIND} [,|-|call|named] {{name}}",
        f"[{{seat}}] (add|create) [a] [new] {_KIND} [,|-|call|named] {{name}}",
        r"(new|\+|[{seat}] (add|create)) {name}",
        "{name} ([have] be (add|create)|appear)",
    ),
}
_TAILS = {
    "gain_marks": f"({_DOER}|from {{doer}}) {_WAS}",
    **dict.fromkeys(("strengthen", "weaken", "destroy"), _DOER),
    **dict.fromkeys(("set_marks", "count_tokens"), _WAS),
}
_SYNTAX = re.compile(r"(\(\?=\\\+\))|\{(\w+)\}|([\[\]()|])|((?:\\.|[^\s\[\]()|{}])+)| ")
_GROUPS = {"[": "(?:", "]": ")?", "(": "(?:", ")": ")", "|": "|"}
# Chips are tokens only when they are counted: "Pim gets a chip" may be surgery.
_SPELT = {"token": "(?:token|(?<=D )chips?)"}


@cache
def _compiled(way: str, tail: str) -> re.Pattern[str]:
    seen: list[str] = []

    def piece(found: re.Match[str]) -> str:
        raw, slot, group, word = found.groups()
        if slot:
            seen.append(slot)
            return f"(?P<{slot}_{len(seen)}>{_SLOTS[slot]})"
        return raw or _GROUPS.get(group) or (f"{_SPELT.get(word, word)} " if word else "")

    return re.compile(_SYNTAX.sub(piece, f"{way} {tail}"))


def matches(signs: str) -> Iterator[tuple[str, list[dict[str, slice]]]]:
    """Each change that the signs could say, with the words in each slot of each way that fits."""
    for change, ways in _WAYS.items():
        tried = (_compiled(way, _TAILS.get(change, "")).fullmatch(signs) for way in ways)
        if fitting := [dict(_slots(found)) for found in tried if found]:
            yield change, fitting


def _slots(found: re.Match[str]) -> Iterator[tuple[str, slice]]:
    for name in filter(found.group, found.groupdict()):
        start, end = (found.string.count(" ", 0, at) for at in found.span(name))
        yield name.partition("_")[0], slice(start, end)
