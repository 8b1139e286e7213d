"""A key as a link that a phone can open, and as a code for it to scan."""

from io import BytesIO
from typing import Annotated, NotRequired

from falcon import Request

from neonpress.services import addresses
from neonpress.tables.models import Invited

_ONLY_HERE = (
    "Phones cannot reach this server, since it listens only on this machine. "
    "Stop it, and start it again with: neonpress serve --host 0.0.0.0"
)
_NO_NETWORK = "This machine is on no network. Join the Wi-Fi that the phones are on, and try again."


class Invitation(Invited):
    """A way in to a table."""

    link: Annotated[str, "The page's address with that key in it. Whoever has it can sit down."]
    qr: Annotated[str, "The link as a QR code: the text of an SVG."]
    advice: Annotated[NotRequired[str], "If no phone could open the link, what to do about it."]


def invitation(req: Request, table: str, invited: Invited) -> Invitation:
    site, advice = _site(req)
    link = addresses.join_link(site, table, invited["key"])
    made: Invitation = {
        "key": invited["key"],
        "role": invited["role"],
        "seat": invited["seat"],
        "link": link,
        "qr": _qr(link),
    }
    return made | {"advice": advice} if advice else made


def _site(req: Request) -> tuple[str, str]:
    """The address that the asker used, unless a phone would take that to mean itself."""
    asked = f"{req.forwarded_scheme}://{req.netloc}"
    if not addresses.is_local(req.host):
        return asked, ""
    listening = req.env["SERVER_NAME"]
    if near := addresses.for_phones(listening):
        return addresses.url(near, req.env["SERVER_PORT"]), ""
    return asked, _NO_NETWORK if addresses.is_everywhere(listening) else _ONLY_HERE


def _qr(link: str) -> str:
    import segno

    # On white, since a camera may not read a code off a dark page.
    code, svg = segno.make_qr(link, error="m"), BytesIO()
    code.save(svg, kind="svg", scale=8, light="#fff", xmldecl=False, omitsize=True, nl=False)
    return svg.getvalue().decode()
