"""Keeps a download away from loopback and private addresses that the user did not type."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

import httpx

from researcher.errors import SourceError
from researcher.sources.addresses import redact


def is_public(address: str) -> bool:
    """Whether an IP address is on the public internet, looking inside IPv6 forms of IPv4."""
    ip = ip_address(address.partition("%")[0])
    if isinstance(ip, IPv6Address):
        if ip in ip_network("64:ff9b::/96"):
            ip = IPv4Address(int(ip) & 0xFFFFFFFF)
        elif inner := ip.ipv4_mapped or ip.sixtofour:
            ip = inner
        elif ip not in ip_network("2000::/3"):
            return False
    return ip.is_global and not ip.is_multicast


def resolve(host: str) -> list[str]:
    try:
        return [str(found[4][0]) for found in socket.getaddrinfo(host, None)]
    except (OSError, UnicodeError) as error:
        raise httpx.ConnectError(f"the name {host} was not found") from error


class Guard:
    """Watches one download, through all its redirects."""

    def __init__(self, url: httpx.URL, typed: bool) -> None:
        self._trusted = url if typed else None
        self._url = url
        self._direct = True
        self.private = typed  # the typed server may be private, until it is seen to be public

    def admit(self, url: httpx.URL) -> None:
        """Check a request before connecting. Behind a proxy, this is all that can be checked."""
        self._url = url
        if url.scheme not in ("http", "https"):
            raise SourceError(f"it redirects to {self._shown()}, which is not a web address")
        if not self._on_typed_server():
            for address in resolve(url.raw_host.decode()):
                self._require_public(address)

    def trace(self, event: str, info: dict[str, Any]) -> None:
        """httpx's hook: check the address connected to, as a name may resolve anew each time."""
        if event.endswith("connect_tcp.started"):
            port = self._url.port or (443 if self._url.scheme == "https" else 80)
            self._direct = (info["host"], info["port"]) == (self._url.raw_host.decode(), port)
        elif event.endswith("connect_tcp.complete") and self._direct:
            connection = info["return_value"]
            address = connection.get_extra_info("server_addr")[0]
            if self._on_typed_server():
                self.private = not is_public(address)
            elif not is_public(address):
                connection.close()
                self._require_public(address)

    def _on_typed_server(self) -> bool:
        trusted, url = self._trusted, self._url
        if trusted is None or not self.private:
            return False
        # A usual port is None, so a move from http to https stays on the same server.
        return (url.host, url.port) == (trusted.host, trusted.port)

    def _require_public(self, address: str) -> None:
        if not is_public(address):
            raise SourceError(
                f"{self._shown()} is a loopback or private address, "
                "which is fetched only where the user typed it"
            )

    def _shown(self) -> str:
        return redact(str(self._url))
