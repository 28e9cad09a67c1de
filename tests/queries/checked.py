"""Running a query as a user would, and its `check` in a shell."""

import os
import shutil
import subprocess

import pytest

from researcher.queries import parse_query


def needs(*programs):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")
    if b"GNU" not in subprocess.run(["grep", "--version"], capture_output=True).stdout:
        pytest.skip("grep is not GNU grep")


def output(command, locale="C.UTF-8", stdin=b""):
    environment = {**os.environ, "LC_ALL": locale}
    shell = isinstance(command, str)
    done = subprocess.run(command, shell=shell, input=stdin, capture_output=True, env=environment)
    assert not done.stderr, (command, done.stderr)
    return done.stdout.decode()


def run(kind, sources, **fields):
    return parse_query({"kind": kind, **fields}).run(sources)


def checked(kind, sources, locales=("C", "C.UTF-8"), **fields):
    """The finding, once its check, if it has one, has given its value."""
    finding = run(kind, sources, **fields)
    if finding.check:
        needs("grep", "perl")
        for locale in locales:
            assert output(finding.check, locale).strip() == str(finding.value), finding.check
    return finding


def pairs(finding):
    return [(row["label"], row["value"]) for row in finding.rows]


def readings(finding):
    return [reading.says for reading in finding.other_readings]
