"""Where a phone may reach this computer."""

import re

import ifaddr

# Adapters of virtual machines, containers and VPNs, as Linux, macOS and Windows name them.
VIRTUAL = re.compile(
    r"^(br-|bridge|docker|podman|lxc|lxd|veth|virbr|vbox|vmnet|u?tun|tap|wg|zt)"
    r"|virtual|vmware|tailscale|zerotier|wireguard|vpn",
    re.IGNORECASE,
)


def own_addresses() -> list[str]:
    """The likeliest comes first."""
    doubts = {}
    for adapter in ifaddr.get_adapters():
        for ip in (each.ip for each in adapter.ips):
            if isinstance(ip, str) and not ip.startswith(("127.", "169.254.")):
                # On a real network .1 is the router, so a computer that has it made that network.
                virtual = bool(VIRTUAL.search(adapter.nice_name))
                doubts[ip] = (virtual, ip.endswith(".1"), not ip.startswith("192.168."))
    return sorted(doubts, key=doubts.__getitem__) or ["127.0.0.1"]
