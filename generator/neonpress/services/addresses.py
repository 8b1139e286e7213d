"""Where a server can be reached: from its own machine, and from phones on the same network."""

from ipaddress import ip_address

import ifaddr

# The networks of containers, virtual machines and VPNs, which a phone in the room is not on.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "virtual", "vmnet", "vbox", "lxc", "lxd",
            "tun", "tap", "tailscale", "wg", "wireguard", "zt")  # fmt: skip
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def url(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def join_link(site: str, table: str, key: str) -> str:
    """The key is in the fragment, which a browser sends to no server, and so to no log."""
    return f"{site}/#join/{table}/{key}"


def is_everywhere(listening: str) -> bool:
    return listening in _EVERYWHERE


def for_this_machine(listening: str) -> str:
    return _EVERYWHERE.get(listening, listening)


def for_phones(listening: str) -> str | None:
    """None if the server listens on loopback, or the machine is on no network."""
    if not is_everywhere(listening):
        return None if is_local(listening) else listening
    ranked: list[tuple[bool, bool, int, str]] = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for each in adapter.ips:
            address = ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            listened_on = address.version == ip_address(listening).version
            if listened_on and not (address.is_loopback or address.is_link_local):
                ranked.append((virtual, not address.is_private, len(ranked), str(address)))
    return min(ranked)[-1] if ranked else None


def is_local(host: str) -> bool:
    """Whether a name or an address means, to any device, that device itself."""
    try:
        return ip_address(host).is_loopback or is_everywhere(host)
    except ValueError:
        return host.lower().rstrip(".").rpartition(".")[2] == "localhost"
