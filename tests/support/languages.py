"""Translations made for a test."""

import json
import re

from neonpress.core.words import PLACEHOLDER
from neonpress.games import load_content
from neonpress.reading.packs.translating import units_by_file

_ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
# What is not prose: a form's value, and a link's target.
_WORD = re.compile(r"(\w+=|\]\([^)]*\))|[A-Za-z]+")
LONGER = 0.4


def translation_file(folder, texts, language="fr"):
    path = folder / f"{language}.json"
    path.write_text(json.dumps({"language": language, "translation": texts}), encoding="utf-8")
    return path


def translated(folder, texts, language="fr"):
    return load_content([translation_file(folder, texts, language)])


def made_up(text):
    """40% longer, spaces counted, and with an accent in every word, so that English stands out."""

    def word(found):
        if found[1]:
            return found[1]
        more = max(1, round((len(found[0]) + (" " in text)) * LONGER))
        return (found[0] + (found[0].lower() * 2)[: more - 1]).translate(_ACCENTED) + "é"

    def placeholder(found):
        name, nouns, forms = found.groups()
        if nouns:
            return f"{{{name}:{made_up(nouns if '/' in nouns else f'{nouns}/{nouns}s')}}}"
        return f"{{{name}|{made_up(forms)}}}" if forms else found[0]

    parts, start = [], 0
    for found in PLACEHOLDER.finditer(text):
        parts += [_WORD.sub(word, text[start : found.start()]), placeholder(found)]
        start = found.end()
    return "".join([*parts, _WORD.sub(word, text[start:])])


def made_up_language(content, folder):
    units = [unit for units in units_by_file(content).values() for unit in units]
    texts = {
        f"{unit.key}@{unit.stamp}": (
            made_up(unit.english) if unit.manner == "text" else list(map(made_up, unit.english))
        )
        for unit in units
        if unit.manner != "more"
    }
    return translation_file(folder, texts, "qps")
