"""Web addresses: finding them in text, hiding their secrets, and which the model may fetch."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from researcher.errors import SourceError

HIDDEN = "REDACTED"

_ANY_ADDRESS = r"://[^\s<>\"]+"
_WEB_ADDRESS = r"(?i)https?://[^\s<>\"`“”‘’«»，。；！？、（）「」]+"
# The second form is a password typed with a bare / or ?, which a port is not.
_LOGIN = r"^://(?:([^/?#:]*:)?[^/?#]*|([^/?#:\[]*:)(?!\d+[/?#])[^@]*)@"
_PARAMETER = r"(?<=[?&;#])([^=?&;#]+)=((?:(?!;\w+=)[^?&#])+(?<![.,:;!')\]}\\]))"
_SECRET_NAME = (
    r"(?i)(?:key|token|secret|password|passwd|pwd|signature|credentials?|jwt|sessionid)$"
    r"|(?:^|[-_.])(?:auth|authorization|sig|pass|session|sid|hmac|appid|secret|token)(?:$|[-_.])"
)
_SECRET_VALUE = r"(?:sk-|gh[pousr]_|github_pat_|glpat-|hf_|xox.-|AIza|AKIA|eyJ)[\w.-]{12}"


def is_address(location: str) -> bool:
    return re.match(r"(?i)https?://", location) is not None


def addresses_in(text: str) -> list[str]:
    """The http(s) addresses in a text, in order, without the punctuation around them."""
    return list(dict.fromkeys(_trimmed(found) for found in re.findall(_WEB_ADDRESS, text)))


def _trimmed(address: str) -> str:
    address = address.partition("](")[0]
    end = len(address)
    spare = {close: address.count(close) - address.count(o) for o, close in ("()", "[]", "{}")}
    while (last := address[end - 1]) in ".,;:!?'*" or spare.get(last, 0) > 0:
        spare[last] = spare.get(last, 0) - 1
        end -= 1
    return address[:end]


def redact(text: str) -> str:
    """The text, with passwords, keys and tokens taken out of every address in it."""
    return re.sub(_ANY_ADDRESS, _redacted, text) if "://" in text else text


def _redacted(match: re.Match[str]) -> str:
    parts = (re.sub(_LOGIN, rf"://\1\2{HIDDEN}@", part) for part in re.split("(?=://)", match[0]))
    return re.sub(_PARAMETER, _parameter, "".join(parts))


def _parameter(match: re.Match[str]) -> str:
    name, value = unquote(match[1]), unquote(match[2])
    secret = (
        re.search(_SECRET_NAME, name)
        or re.match(_SECRET_VALUE, value)
        or (name == "code" and len(value) >= 16)
    )
    return f"{match[1]}={HIDDEN}" if secret else match[0]


@dataclass(frozen=True)
class Policy:
    """What the model may fetch. It cannot build an address, so it cannot carry text out in one."""

    typed: Collection[str] = ()  # addresses that the user typed
    hosts: Collection[str] = ()  # --allow-host: a name, or a name and a port
    seen: Callable[[str], bool] = lambda _: False  # it stands in a source or a search result

    def permit(self, address: str) -> tuple[str, bool]:
        """The address to fetch, secrets restored, and whether the user typed it."""
        if not is_address(address):
            raise SourceError(f"{redact(address)} is not an http or https address")
        for shown in (str, redact):
            for typed in self.typed:
                if shown(typed).partition("#")[0] == address.partition("#")[0]:
                    return typed, True
        if self._on_allowed_host(address) or self.seen(address):
            return address, False
        raise SourceError(
            f"{redact(address)} may not be fetched: the user did not type it, it stands in no "
            "source or search result, and its host was not named with --allow-host"
        )

    def _on_allowed_host(self, address: str) -> bool:
        try:
            parts = urlsplit(address)
            port = parts.port or (443 if parts.scheme == "https" else 80)
        except ValueError:
            return False
        return any(h.lower() in (parts.hostname, f"{parts.hostname}:{port}") for h in self.hosts)
