"""Set up .venv if need be, then run researcher or its tests. It needs only Python and pip.

python3 run.py ask --file samples/lighthouse.txt "How many lines contain lamp?"
python3 run.py test
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    pins = ROOT / "constraints.txt"
    wanted = hashlib.sha256(pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv, once; this takes a minute or two.", file=sys.stderr)
    settings = VENV / "pyvenv.cfg"
    ours = "version = {}.{}.".format(*sys.version_info)
    if not (PYTHON.exists() and ours in settings.read_text()):  # or an older Python made it
        venv.create(VENV, clear=True, with_pip=True)
    command = [PYTHON, "-m", "pip", "install", "--prefer-binary", "-c", pins, "-e", f".{extras}"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as pip:
        for line in pip.stdout:
            if line.startswith(("Collecting", "Installing collected")):
                print(" ", line.partition(" (from")[0].partition(":")[0].strip(), file=sys.stderr)
    if pip.returncode:
        sys.exit("error: pip could not install researcher; its message is above")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 15):  # noqa: UP036
        sys.exit("error: researcher needs Python 3.15 or later")
    if arguments[:1] == ["test"]:
        install("[dev]")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    else:
        install("")
        command = [str(PYTHON), "-m", "researcher", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
