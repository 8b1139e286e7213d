"""Which pages may make a table: the one request that changes something with no key.

A browser names the page's origin in every POST, a form's too, and a program names none. That the
origin is the host asked for is not enough: a site can point its own name at a private address
(DNS rebinding). So the name must also be one that no outsider can own, or be vouched for by TLS.
"""

import socket
from collections.abc import Collection
from ipaddress import ip_address

from falcon import HTTPForbidden, Request

# Endings that home routers and mDNS give to machines, and under which nobody can register a name.
_PRIVATE = (".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal",
            ".fritz.box")  # fmt: skip


def check_origin(req: Request, allowed: Collection[str]) -> None:
    origin, host = req.get_header("Origin"), req.get_header("Host", default="").lower()
    if origin is None or "*" in allowed or origin in allowed or origin == f"https://{host}":
        return
    if origin != f"http://{host}" or not _is_private(req.host.lower().rstrip(".")):
        raise HTTPForbidden(
            description="A page at this address may not make tables here. Open Neonpress by its "
            "IP address, or have its host name this page with: neonpress serve --origin ADDRESS"
        )


def _is_private(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return "." not in name or name.endswith(_PRIVATE) or name == socket.gethostname().lower()
    return True
