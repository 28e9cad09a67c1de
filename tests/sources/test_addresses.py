import pytest

from researcher.errors import SourceError
from researcher.sources.addresses import Policy, addresses_in, redact
from researcher.sources.guard import is_public


@pytest.mark.parametrize(
    "text",
    [
        "https://ann:{}@a.example/x",
        "https://{}@a.example/x",
        "see (https://a.example/?id=1&api_key={}).",
        "https://a.example/?X-Amz-Signature={}&page=2",
        "https://a.example/?accessToken={}#top",
        "https://a.example/?page=1;token={};lang=en",
        "https://a.example/#access_token={}",
        "https://a.example/?next=https://ann:{}@b.example/",
        "https://a.example/?next=https://b.example/?key={}",
        "postgresql://ann:{}@localhost/db?password={}",
    ],
)
def test_secrets_are_taken_out(text):
    hidden = text.replace("{}", "REDACTED")
    assert redact(text.replace("{}", "s3.cr%2Ft")) == hidden == redact(hidden)


@pytest.mark.parametrize("password", ["p@ss", "p/ss", "p?ss"])
def test_a_password_that_was_not_escaped(password):
    assert redact(f"http://ann:{password}@a.example/") == "http://ann:REDACTED@a.example/"


@pytest.mark.parametrize(
    "text",
    [
        "key=1 and ann@a.example",
        "https://a.example:8000/@ann?author=ann&keywords=x&code=de&design=1",
        "http://[::1]:80/a@b",
    ],
)
def test_the_rest_is_left_alone(text):
    assert redact(text) == text


def test_addresses_are_found_without_their_punctuation():
    text = (
        "Is it in https://a.example/x.txt? (See http://b.example/A_(b), or <http://c.example>.) "
        "[http://d.example](http://d.example). 见https://e.example/书。"
    )
    assert addresses_in(text) == [
        "https://a.example/x.txt",
        "http://b.example/A_(b)",
        "http://c.example",
        "http://d.example",
        "https://e.example/书",
    ]


TYPED = "https://a.example/x?key=abc"
POLICY = Policy([TYPED], ["Docs.example", "p.example:81"], "https://seen.example/y".__eq__)


def test_what_the_policy_permits():
    assert POLICY.permit("https://a.example/x?key=REDACTED") == (TYPED, True)
    for address in ("https://seen.example/y", "http://docs.example/any", "http://p.example:81/"):
        assert POLICY.permit(address) == (address, False)


@pytest.mark.parametrize(
    "address",
    [
        "https://a.example/x?key=abc&note=text",
        "https://seen.example/y?note=text",
        "https://docs.example.other.example/",
        "https://docs.example@other.example/",
        "http://p.example/",
        "http://[broken",
        "file:///notes.txt",
        "notes.txt",
        "-",
    ],
)
def test_what_it_refuses(address):
    with pytest.raises(SourceError):
        POLICY.permit(address)


def test_which_addresses_are_public():
    private = "127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1"
    private += " ::1 :: fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::127.0.0.1"
    private += " 64:ff9b::10.0.0.1 2002:7f00:1::"
    public = ["93.184.216.34", "2606:2800::1", "::ffff:93.184.216.34", "64:ff9b::93.184.216.34"]
    assert [address for address in private.split() + public if is_public(address)] == public
