"""A tagged PDF read back as a screen reader meets it, and checked by veraPDF."""

import json
import os
import subprocess
from collections import defaultdict
from io import BytesIO
from typing import NamedTuple

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfinterp import PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import resolve1

from tests.support.pdf import TextInterpreter
from tests.support.programs import program


class Node(NamedTuple):
    role: str
    kids: list  # nodes, and the text of ink
    alt: str = ""
    scope: str = ""

    def all(self, *roles):
        """The elements of these roles within it, in reading order."""
        found = []
        for kid in self.kids:
            if isinstance(kid, Node):
                found += [kid] * (kid.role in roles) + kid.all(*roles)
        return found

    @property
    def text(self):
        """What is read out, less the figures."""
        said = (
            k if isinstance(k, str) else f" {k.text} " * (k.role != "Figure") for k in self.kids
        )
        return " ".join((self.alt or "".join(said)).split())

    @property
    def rows(self):
        return [[cell.text for cell in row.kids] for row in self.all("TR")]


class _Ink(PDFTextDevice):
    def __init__(self, resources):
        super().__init__(resources)
        self.text, self.page, self.mark = defaultdict(str), None, "unmarked"

    def begin_tag(self, tag, props=None):
        self.mark = (self.page, props["MCID"]) if props else "artifact"

    def end_tag(self):
        self.mark = "unmarked"

    def render_char(self, matrix, font, fontsize, scaling, rise, cid, *rest):
        self.text[self.mark] += font.to_unichr(cid)
        return 0


def read(pdf):
    """The document's tree, and all the text that is outside it."""
    document, resources = PDFDocument(PDFParser(BytesIO(pdf))), PDFResourceManager()
    ink = _Ink(resources)
    for page in PDFPage.create_pages(document):
        ink.page = page.pageid
        TextInterpreter(resources, ink).process_page(page)

    def node(element):
        kids = []
        for kid in map(resolve1, element["K"]):
            if isinstance(kid, int):
                kids.append(ink.text.pop((element["Pg"].objid, kid), ""))
            elif "MCID" in kid:
                kids.append(ink.text.pop((kid["Pg"].objid, kid["MCID"]), ""))
            elif "S" in kid:
                kids.append(node(kid))
        alt = (element.get("Alt") or element.get("ActualText") or b"").decode("utf-16")
        scope = element["A"]["Scope"].name if "A" in element else ""
        return Node(element["S"].name, kids, alt, scope)

    tree = node(resolve1(resolve1(document.catalog["StructTreeRoot"])["K"]))
    return tree, "".join(ink.text.values())


def ua_faults(folder, files):
    """For each file by name, the clauses of PDF/UA-1 that it breaks. One run checks them all."""
    for name, pdf in files.items():
        (folder / name).write_bytes(pdf)
    command = [program("verapdf"), "--flavour", "ua1", "--format", "json", *files]
    # The run is too short for Java's optimising compiler to pay for itself.
    briefly = os.environ | {"JAVA_OPTS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"}
    done = subprocess.run(command, cwd=folder, env=briefly, capture_output=True)
    report = json.loads(done.stdout)
    return {
        job["itemDetails"]["name"].rpartition("/")[2]: [
            f"{rule['clause']}-{rule['testNumber']}"
            for rule in job["validationResult"][0]["details"]["ruleSummaries"]
        ]
        for job in report["report"]["jobs"]
    }
