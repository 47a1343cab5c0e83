"""Which sites may use the server, which proxies it trusts, and how it counts addresses."""

import re
from collections.abc import Iterable
from ipaddress import IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit

from ..errors import UserError

DEFAULT_PORTS = {"http": 80, "https": 443}


class Access:
    def __init__(self, origins: Iterable[str] = (), proxies: Iterable[str] = ()) -> None:
        self.origins = {origin_of(url) for url in origins}
        try:
            networks = [ip_network(proxy) for proxy in proxies]
        except ValueError as error:
            raise UserError(f"--trust-proxy takes an IP address or a network: {error}") from error
        # A server that listens on :: sees an IPv4 proxy in IPv6's form.
        mapped = [f"::ffff:{n[0]}/{96 + n.prefixlen}" for n in networks if n.version == 4]
        self.proxies = [*map(str, networks), *mapped]

    def allows(self, origin: str, host: str) -> bool:
        return origin in self.origins or origin.partition("://")[2] == host.lower()


def address_group(host: str) -> str:
    """The address that limits are counted by.

    For IPv6 it is the /64, since one home has a whole one.
    """
    try:
        address = ip_address(host)
    except ValueError:  # a proxy may forward any text
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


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
    """Check the address given to `build --relay`, and end it with a slash."""
    if not re.fullmatch(r"(http|ws)s?://[^\s/?#]+(/[^\s?#]*)?", url):
        raise UserError(f"--relay takes an address like https://duels.example.com, not {url!r}")
    return url.rstrip("/") + "/"
