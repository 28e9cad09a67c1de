import pytest

from tests.queries.checked import checked, run


@pytest.fixture(autouse=True)
def in_the_users_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("kind", "fields", "command"),
    [
        ("count", {"pattern": "a b", "unit": "lines"}, "grep -cF -- 'a b' doc.txt"),
        ("count", {"pattern": "a"}, "grep -aoF -- a doc.txt | wc -l"),
        ("count", {"pattern": "^a", "regex": True, "unit": "lines"}, "grep -cE -- '^a' doc.txt"),
        (
            "count",
            {"pattern": "A", "ignore_case": True, "unit": "lines", "within": "line 2"},
            "sed -n 2,2p doc.txt | LC_ALL=C grep -ciF -- A",
        ),
        (
            "locate",
            {"pattern": "a", "which": "last"},
            "grep -anoF -- a doc.txt | tail -n 1 | cut -d: -f1",
        ),
        ("size", {"unit": "words"}, "LC_ALL=C.UTF-8 wc -w < doc.txt"),
    ],
)
def test_the_common_checks_are_simple(saved, kind, fields, command):
    assert checked(kind, saved("a b\nc a\n"), **fields).check == command


@pytest.mark.parametrize("name", ["-n.txt", "it's $(touch made).txt", "touch made |", "a=b.txt"])
@pytest.mark.parametrize("pattern", ["$(touch made)", "`touch made` '", "@{[ `touch made` ]} /"])
def test_names_and_patterns_stay_text(saved, tmp_path, name, pattern):
    for text in (pattern, pattern.replace(" ", "\n", 1)):  # for grep, then for Perl
        finding = checked("count", saved(text + "\n", name), ["C"], pattern=pattern)
        assert finding.value == 1
        assert finding.check
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize("regex", [r"it\'s", r"[$@]\w", r"x$|s$", r"\$x/", r"\\", r"[^\s/']{2,}"])
def test_a_regex_means_the_same_to_perl(saved, regex):
    finding = checked("count", saved("it's $x/ @y \\ x\nits\n"), pattern=regex, regex=True)
    assert finding.value
    assert finding.check.startswith("perl")


def test_grep_gives_way_where_the_locale_would_matter(saved):
    sources = saved("Tür TÜR éa a\n")
    assert checked("count", sources, pattern="tür", ignore_case=True).value == 2
    assert checked("count", sources, pattern="a", whole_word=True).value == 1


def test_a_nul_ends_no_line(saved):
    text = "plain words\n" * 2000 + "x\0x\n"
    assert checked("count", saved(text), pattern="x", unit="lines").value == 1


@pytest.mark.parametrize(
    "fields",
    [
        {"pattern": "x*", "regex": True},
        {"pattern": "[[:alpha:]]", "regex": True},
        {"pattern": "die strasse", "ignore_case": True},
        {"pattern": "\x1b[0m"},
        {"pattern": "x" * 3000},
    ],
)
def test_no_check_rather_than_a_wrong_or_unreadable_one(saved, fields):
    assert run("count", saved("die Straße, die\nStrasse\n"), **fields).check is None
