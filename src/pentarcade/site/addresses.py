"""Finds this computer's addresses on the local network, for a phone to open."""

import re

import ifaddr

# Adapters of virtual machines, containers and VPNs, as Linux, macOS and Windows name them.
VIRTUAL = re.compile(
    r"^(br-|bridge|docker|podman|lxc|lxd|veth|virbr|vbox|vmnet|u?tun|tap|wg|zt)"
    r"|virtual|vmware|tailscale|zerotier|wireguard|vpn",
    re.IGNORECASE,
)


def own_addresses() -> list[str]:
    """The addresses, with the one most likely to work first."""
    ranks = {}
    for adapter in ifaddr.get_adapters():
        for ip in (each.ip for each in adapter.ips):
            if isinstance(ip, str) and not ip.startswith(("127.", "169.254.")):
                # An address that ends in .1 is usually a router's, so here it suggests a virtual
                # network.
                virtual = bool(VIRTUAL.search(adapter.nice_name))
                ranks[ip] = (virtual, ip.endswith(".1"), not ip.startswith("192.168."))
    return sorted(ranks, key=ranks.__getitem__) or ["127.0.0.1"]
