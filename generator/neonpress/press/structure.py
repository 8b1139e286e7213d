"""What a PDF's ink means: the structure tree that PDF/UA asks for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

# These hold other elements and no ink. Text drawn straight into one gets an element of this role.
_HOLDERS = {"Document": "P", "Sect": "P", "L": "LI", "LI": "LBody", "Table": "TR", "TR": "TD"}
_HOLDERS |= {"TOC": "TOCI", "TOCI": "P"}
_CELLS = {"TD": "TD", "TH": "TH/A<</O/Table/Scope/Column>>", "TH-row": "TH/A<</O/Table/Scope/Row>>"}


@dataclass(frozen=True, slots=True, eq=False)
class Tag:
    """One element of a page's structure. Ink joins it each time that it is entered.

    The roles are PDF's (H1, P, L, LI, LBody, Table, TR, TH, TD, Figure, Sect...), with `TH-row` for
    a row's head, and `Foot` for a page's foot, which is read once, at the end. `alt` is read out in
    place of the ink.
    """

    role: str
    alt: str = ""


class Element:
    """A kid is an element, ink as (page, mark), or a link as (page, its annotation's name)."""

    __slots__ = ("alt", "holder", "kids", "number", "role")

    def __init__(self, role: str, alt: str = "") -> None:
        self.role, self.alt, self.number = role, alt, 0
        self.holder = role in _HOLDERS and not alt
        self.kids: list[Element | tuple[int, int | str]] = []


DECORATION = Element("Artifact", "nothing")


class Structure:
    """`current` is the element that is being drawn. Entering one gives `Tag` its meaning."""

    def __init__(self) -> None:
        self.current = self._document = Element("Document")
        self._entered: dict[Tag, Element] = {}
        self._feet: dict[str, Element] = {}
        self.marks: list[list[Element]] = []  # for each page, the owner of each piece of ink
        self.links: list[Element] = []

    def element(self, tag: str | Tag, alt: str = "") -> Element:
        """The element for this tag, within the current one."""
        parent = self.current
        if isinstance(tag, Tag):
            if tag not in self._entered:
                self._entered[tag] = self.element(tag.role, tag.alt)
            return DECORATION if parent is DECORATION else self._entered[tag]
        if tag == "Artifact" or (tag == "Foot" and alt in self._feet):
            return DECORATION
        if parent.alt or (tag == "P" and not (alt or parent.holder)):
            return parent
        if tag == "Foot":
            return self._feet.setdefault(alt, Element("P", alt))
        return self._added(parent, tag, alt)

    def _added(self, parent: Element, role: str, alt: str = "") -> Element:
        """A list or a table may hold only its own kinds, so anything else gets those round it."""
        own = _HOLDERS[parent.role] if parent.holder else "P"
        if own != "P" and role not in (own, "Lbl", "TH", "TH-row", "TOC"):
            return self._added(self._added(parent, own), role, alt)
        parent.kids.append(element := Element(role, alt))
        return element

    def owner(self, words: bool) -> Element:
        """Whose the next ink is. Only a shape is ever taken for decoration unasked."""
        if not self.current.holder:
            return self.current
        return self._added(self.current, "P") if words else DECORATION

    def mark(self, element: Element) -> str:
        """The operator that opens a piece of the element's ink on the last page."""
        if element is DECORATION:
            return "/Artifact BMC"
        marks = self.marks[-1]
        element.kids.append((len(self.marks) - 1, len(marks)))
        marks.append(element)
        return f"/{element.role.removesuffix('-row')}<</MCID {len(marks) - 1}>>BDC"

    def objects(
        self, root: int, first: int, pages: Sequence[int], numbers: Mapping[str, int]
    ) -> Iterator[tuple[int, str]]:
        """Each object and its number: the tree's `root`, and others counting from `first`."""
        self._document.kids += self._feet.values()
        _prune(self._document)
        waiting, count, headings = [(self._document, root)], first, list[str]()
        self._document.number = first
        while waiting:
            element, parent = waiting.pop()
            role, kids, page = element.role, [], None
            if role in ("H1", "H2", "H3"):  # no level may be skipped
                headings = [*(above for above in headings if above < role), role]
                role = f"H{len(headings)}"
            for kid in element.kids:
                if isinstance(kid, Element):
                    kid.number = count = count + 1
                    kids.append(f"{count} 0 R")
                    continue
                page = kid[0] if page is None else page
                if isinstance(kid[1], str):
                    kids.append(f"<</Type/OBJR/Obj {numbers[kid[1]]} 0 R>>")
                elif kid[0] == page:
                    kids.append(str(kid[1]))
                else:
                    kids.append(f"<</Type/MCR/Pg {pages[kid[0]]} 0 R/MCID {kid[1]}>>")
            waiting += [(k, element.number) for k in element.kids[::-1] if isinstance(k, Element)]
            more = "" if page is None else f"/Pg {pages[page]} 0 R"
            if element.alt:
                key = "Alt" if role == "Figure" else "ActualText"
                more += f"/{key}<feff{element.alt.encode('utf-16-be', 'replace').hex()}>"
            kind = _CELLS.get(role, role)
            yield element.number, f"<</S/{kind}/P {parent} 0 R{more}/K[{' '.join(kids)}]>>"
        owners = {link_key(i): f"{link.number} 0 R" for i, link in enumerate(self.links)}
        for i, marks in enumerate(self.marks):
            owners[page_key(i)] = f"[{' '.join([f'{each.number} 0 R' for each in marks])}]"
        tree = " ".join(f"{key} {owners[key]}" for key in sorted(owners))
        yield root, f"<</Type/StructTreeRoot/K {first} 0 R/ParentTree {count + 1} 0 R>>"
        yield count + 1, f"<</Nums[{tree}]>>"


def link_key(index: int) -> int:
    """Links take the even keys, and pages the odd: neither count is known while they are made."""
    return 2 * index


def page_key(index: int) -> int:
    return 2 * index + 1


def _prune(element: Element) -> bool:
    """Drop what holds nothing, but for the cells that keep a table regular."""
    element.kids = [k for k in element.kids if not isinstance(k, Element) or _prune(k)]
    return bool(element.kids or element.alt or element.role in _CELLS)
