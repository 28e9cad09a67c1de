"""Finding the GGUF file for `local`, `local:PATH.gguf` or `local:ORG/REPO[/FILE.gguf]`."""

import os
from pathlib import Path
from threading import RLock
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path
lazy from huggingface_hub import hf_hub_download, list_repo_files
lazy from tqdm import tqdm

from researcher.errors import ModelError
from researcher.events import Event, Listener
lazy from researcher.models.embedded.convert import convert

DEFAULT = "HuggingFaceTB/SmolLM3-3B"
DEFAULT_FILE = f"{DEFAULT.replace('/', '--')}-Q4_0.gguf"
SHARDS = ("model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors")
NEEDED = ("config.json", "tokenizer.json", "tokenizer_config.json", *SHARDS)


def cache() -> Path:
    """Shared by every workspace, since models are large."""
    folder = Path(os.environ.get("RESEARCHER_CACHE") or user_cache_path("researcher"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def weights(name: str, on_event: Listener) -> Path:
    path = Path(name).expanduser()
    if name and path.is_file():
        with path.open("rb") as file:
            if file.read(4) != b"GGUF":
                raise ModelError(f"{path} is not a GGUF model")
        return path.resolve()
    in_hub = name.count("/") >= (2 if name.endswith(".gguf") else 1) and name[0] not in "/.~"
    if name and not in_hub:
        raise ModelError(f"there is no model file {name}; give a .gguf file or ORG/REPO")
    try:
        return _from_hub(name or DEFAULT, on_event)
    except ModelError:
        raise
    except Exception as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise ModelError(
            f"could not get {name or DEFAULT} ({cause}); check the name, the network and the "
            "free space, then run the command again"
        ) from error


def _from_hub(name: str, on_event: Listener) -> Path:
    if name == DEFAULT:
        return _converted(on_event)
    owner, repository, *rest = name.split("/")
    repository = f"{owner}/{repository}"
    # Remembering the choice lets later runs start with no network.
    choice = cache() / f"{name.replace('/', '--')}.txt"
    if not (choice.exists() and Path(choice.read_text()).exists()):
        file = "/".join(rest) or _best_file(repository)
        choice.write_text(str(_download(repository, file, on_event)))
    return Path(choice.read_text())


def _best_file(repository: str) -> str:
    files = sorted(
        file
        for file in list_repo_files(repository)
        if file.endswith(".gguf") and "mmproj" not in file and "-of-" not in file
    )
    if not files:
        raise ModelError(f"{repository} has no single-file GGUF model; name a repository that has")
    return min(files, key=lambda file: ("q8_0" not in file.lower(), "q4_k_m" not in file.lower()))


def _converted(on_event: Listener) -> Path:
    target = cache() / DEFAULT_FILE
    if target.exists():
        return target
    with FileLock(target.with_suffix(".lock")):
        if not target.exists():
            on_event(Event("note", f"Getting {DEFAULT}, once: a download of 6.2 GB"))
            files = [_download(DEFAULT, file, on_event) for file in NEEDED]
            draft = target.with_suffix(".part")
            try:
                convert(files[-1].parent, draft, on_event)
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
    return target


def _download(repository: str, file: str, on_event: Listener) -> Path:
    class Progress(tqdm):
        def __init__(self, *, total: int | None = None, initial: int = 0, **_: Any) -> None:
            super().__init__(total=total, initial=initial, disable=True)

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            on_event(Event("progress", f"Downloading {file}", int(self.n), self.total))

    Progress.set_lock(RLock())  # its own is one between processes, and is reported leaked at exit
    return Path(hf_hub_download(repository, file, tqdm_class=Progress))
