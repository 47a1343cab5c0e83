"""Who is asking: the site that a page came from, and the address behind any proxies."""

import re
from collections.abc import Iterable
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from ..tools.catalog import UserError

DEFAULT_PORTS = {"http": 80, "https": 443}


class Door:
    def __init__(self, origins: Iterable[str] = (), proxies: Iterable[str] = ()) -> None:
        self.origins = {origin_of(url) for url in origins}
        try:
            self.proxies = [ip_network(proxy) for proxy in proxies]
        except ValueError as error:
            raise UserError(f"--trust-proxy takes an IP address or a network: {error}") from error

    def allows(self, origin: str, host: str) -> bool:
        return origin in self.origins or origin.partition("://")[2] == host.lower()

    def address(self, peer: str, forwarded_for: list[str]) -> str:
        """Each proxy appends whom it heard from, so all before the last stranger may be made up."""
        address, hops = ip_address(peer), ",".join(forwarded_for).split(",")
        while True:
            if isinstance(address, IPv6Address):
                address = address.ipv4_mapped or address
            if not hops or not any(address in proxy for proxy in self.proxies):
                break
            try:
                address = ip_address(hops.pop().strip())
            except ValueError:
                break
        # One household has a whole /64 to choose from.
        return str(address if address.version == 4 else ip_network((address, 64), strict=False))


def origin_of(url: str) -> str:
    """What a browser sends as `Origin` from a page at `url`."""
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        if parts.scheme not in DEFAULT_PORTS or not host or "*" in host:
            raise ValueError
    except ValueError:
        example = "https://example.com"
        raise UserError(f"--allow-origin takes an address like {example}, not {url!r}") from None
    origin = f"{parts.scheme}://{f'[{host}]' if ':' in host else host}"
    return origin if port in (None, DEFAULT_PORTS[parts.scheme]) else f"{origin}:{port}"


def relay_address(url: str) -> str:
    """What `build --relay` was given, as a base for the pages."""
    if not re.fullmatch(r"(http|ws)s?://[^\s/?#]+(/[^\s?#]*)?", url):
        raise UserError(f"--relay takes an address like https://duels.example.com, not {url!r}")
    return url.rstrip("/") + "/"
