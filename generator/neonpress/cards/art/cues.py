"""Which things a text calls to mind.

These words are never printed, and hold in every language at once, so that the art follows from a
card's own words alone. One that ends in a hyphen also stands for any word that it begins.
"""

import re
from functools import lru_cache

_CUES = {
    "eye": "eye eyes eyeball- optic- retina- sight vision lens- camera- auge- blick",
    "fist": "fist- knuckle- punch- brawl- combat faust fäuste knöchel- nahkampf",
    "leg": "leg legs knee- foot feet ankle- sprint- athletic- bein beine knie- athletik",
    "spine": "spine- spinal nerve- backbone wirbel- rückgrat nerven-",
    "ribs": "rib ribs ribcage chest torso rippe- brust-",
    "arm": "arm elbow- forearm- shoulder- limb- robot- prosthe- unterarm-",
    "hand": "hand hands finger- palm- grip touch tattoo- hände tätowier-",
    "skull": "skull- jaw- tooth teeth molar- death intimidat- schädel- kiefer- einschüchter-",
    "brain": "brain- mind- memor- cortex neur- dream- mental cool gehirn- hirn- gedächtnis",
    "heart": "heart hearts pulse cardi- love humanity empathy herz- empathie menschlich-",
    "lungs": "lung lungs breath- gills lunge- atem-",
    "bone": "bone- marrow skelet- knochen-",
    "ear": "ear ears cochlea- hearing listen- lullaby ohr ohren gehör- schlaflied",
    "mask": "mask- face faces disguise- lie lies lying deception stealth maske- gesicht- täusch-",
    "voice": "voice- tongue- throat- talk- patter debat- charm performance stimme- zunge-",
    "cells": "cell cells skin flesh tissue biotech zelle- haut",
    "helix": "gene genes genetic- dna clone- gen klon-",
    "mite": "nanite- nanobot- swarm- tiny spider- insect- bug bugs schwarm winzig-",
    "molecule": "molecul- enzyme- pheromone- science molekül- wissenschaft-",
    "pills": "pill pills drug- dose- tablet- pain painkiller- pille- schmerz-",
    "syringe": "syringe- needle- inject- serum surg- medic- medkit- spritze- medizin- chirurg-",
    "flask": "flask- potion- poison- acid toxi- chemi- gift säure trank",
    "drop": "blood gland- venom sweat tears water survival blut drüse- überleben",
    "gears": "gears engine- motor- mechani- tool- repair- werkzeug-",
    "chip": "chip- implant- processor- circuit- electronic- elektronik",
    "drone": "drone- pilot- flight wing wings drohne-",
    "pistol": "gun guns pistol- rifle- firearm- sniper- trigger- schuss- gewehr- feuerwaffe-",
    "blade": "blade- knife knives razor- sword- claw- dagger- klinge- messer schwert-",
    "shield": "shield- armor- armour- plating consequence schild panzer- konsequenz-",
    "lock": "lock locks locked lockpick- key keys vault secur- schloss schlüssel-",
    "car": "car cars driv- rally wheel- bike- auto fahr-",
    "screen": "hack- program- software computer- terminal deck cyberdeck net virus netz",
    "bolt": "reflex- shock- lightning power battery spark- blitz-",
    "target": "target- aim aimbot hunt- homing ziel-",
    "watch": "time clock- seconds hour hours years recovery zeit sekunden",
    "weights": "muscle- strength strong gym muskel- kraft",
    "book": "book- read contract- research cultures composition spell- buch vertrag recherche",
    "people": "gang crew friend- family mob goon leadership contacts bande familie führung",
    "badge": "licence license passport identity cover lawyer- reputation ausweis- anwalt ruf",
    "coins": "money cash rich credit- debt- assets geld reich schulden vermögen",
    "tower": "city corporat- company business faction street- stadt konzern- fraktion",
    "mast": "radio signal- antenna- satellite- broadcast- funk- satellit-",
    "dice": "dice luck- gambl- würfel- glück-",
}
_THING_OF = {cue: thing for thing, cues in _CUES.items() for cue in cues.split()}
_OPENINGS = {cue[:3] for cue in _THING_OF}  # most words are ruled out by these alone
_WORD = re.compile("[a-zäöüß]+")


def called_to_mind(text: str) -> list[str]:
    """In the order of the text's words."""
    words = _WORD.findall(text.lower())
    return [thing for word in words if word[:3] in _OPENINGS and (thing := _thing(word))]


@lru_cache(maxsize=1 << 12)
def _thing(word: str) -> str | None:
    for cue in [word] + [f"{word[:length]}-" for length in range(min(len(word), 13), 2, -1)]:
        if cue in _THING_OF:
            return _THING_OF[cue]
    return None
