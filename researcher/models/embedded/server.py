"""llama.cpp in this process, with each fixed prompt prefix read once and then kept on disk."""

import atexit
import hashlib
import json
import os
import secrets
import threading
from collections.abc import Callable, Iterator
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import Any

import httpx
import psutil
import xllamacpp
from langchain_core.exceptions import ContextOverflowError

from researcher.errors import ModelError
from researcher.models.embedded.transcript import laid_out
from researcher.models.embedded.weights import DEFAULT_FILE, cache

CONTEXT = 8192
BATCH = 256  # tokens; progress is reported once a batch
WORTH_SAVING = 400  # tokens
PREFIXES_KEPT = 8  # each takes 56 KB a token for the default model

Turns = list[dict[str, str]]
Progress = Callable[[int, int], None]  # tokens read, of how many

_servers: dict[Path, Server] = {}
_starting = threading.Lock()


def server_for(path: Path) -> Server:
    """One a file in each process, however many chat models use it."""
    with _starting:
        if path not in _servers:
            _servers[path] = Server(path)
        return _servers[path]


class Server:
    def __init__(self, path: Path) -> None:
        self._prefixes = cache() / "prefixes"
        self._prefixes.mkdir(exist_ok=True, mode=0o700)
        self._identity = f"{path} {path.stat().st_mtime_ns} {xllamacpp.__version__}"
        self._loaded: list[int] = []
        self._busy = threading.Lock()
        key = secrets.token_urlsafe()  # without one, any page in a browser could use the port
        try:
            self._llama = xllamacpp.Server(_parameters(path, key, self._prefixes))
        except RuntimeError as error:
            raise ModelError(f"llama.cpp cannot load {path}: {error}") from error
        self.address = self._llama.listening_address
        self._http = httpx.Client(
            base_url=self.address,
            headers={"Authorization": f"Bearer {key}"},
            timeout=None,
            trust_env=False,  # never through a proxy
            verify=False,  # plain HTTP: loading certificates would only cost time
        )
        atexit.register(self._http.close)

    def complete(
        self, turns: Turns, fixed: int, progress: Progress, plain: bool = False, **options: Any
    ) -> dict:
        """Continue a conversation whose first `fixed` turns are the same from call to call."""
        prompt = self._tokens(turns, plain)
        if len(prompt) > CONTEXT - 256:
            raise ContextOverflowError(f"{len(prompt):,} tokens, where {CONTEXT:,} fit")
        probe = self._tokens([*turns[:fixed], {"role": "user", "content": "\ue000"}], plain)
        prefix = [
            ours
            for ours, _ in takewhile(lambda pair: eq(*pair), zip(prompt[:-1], probe, strict=False))
        ]
        with self._busy:
            if len(prefix) >= WORTH_SAVING and self._loaded[: len(prefix)] != prefix:
                self._load(prefix, progress)
            self._loaded = []
            result = self._generate(prompt, progress, options)
            self._loaded = prompt
        return result

    def _load(self, prefix: list[int], progress: Progress) -> None:
        """Each batch is saved, so that a run that is stopped leaves less for the next to read."""
        digest = hashlib.sha256(f"{self._identity} {prefix}".encode()).hexdigest()[:32]
        saved = self._prefixes / f"{digest}.bin"
        self._loaded = []
        if done := saved.exists() and self._slot("restore", saved).get("n_restored", 0):
            saved.touch()
        else:
            # Nothing of the last prompt may stay in the slot: the file outlives this workspace.
            self._http.post("/slots/0?action=erase")
        for start in range(done, len(prefix), BATCH):
            progress(start, len(prefix))
            self._post("/completion", prompt=prefix[: start + BATCH], n_predict=0)
            self._save(saved)
        if done < len(prefix):
            progress(len(prefix), len(prefix))

    def _save(self, file: Path) -> None:
        draft = file.with_suffix(f".{os.getpid()}")
        if self._slot("save", draft):
            draft.replace(file)
        draft.unlink(missing_ok=True)
        by_age = sorted(self._prefixes.iterdir(), key=lambda file: file.stat().st_mtime)
        for old in by_age[:-PREFIXES_KEPT]:
            old.unlink(missing_ok=True)

    def _slot(self, action: str, file: Path) -> dict:
        reply = self._http.post(f"/slots/0?action={action}", json={"filename": file.name})
        return reply.json() if reply.is_success else {}

    def _tokens(self, turns: Turns, plain: bool) -> list[int]:
        text = laid_out(turns) if plain else self._post("/apply-template", messages=turns)["prompt"]
        return self._post("/tokenize", content=text, add_special=True)["tokens"]

    def _generate(self, prompt: list[int], progress: Progress, options: dict[str, Any]) -> dict:
        text, weighed = "", []
        request = {"prompt": prompt, "stream": True, "return_progress": True, **options}
        for chunk in self._stream(request):
            text += chunk.get("content", "")
            weighed += chunk.get("completion_probabilities", [])
            read = chunk.get("prompt_progress") or {"processed": 0, "cache": 0, "total": 0}
            progress(read["processed"] - read["cache"], read["total"] - read["cache"])
            if chunk.get("stop"):
                return {**chunk, "content": text, "completion_probabilities": weighed}
        raise ModelError("the embedded model stopped in the middle of a reply")

    def _stream(self, request: dict[str, Any]) -> Iterator[dict]:
        with self._http.stream("POST", "/completion", json=request) as response:
            if response.is_error:
                _checked(json.loads(response.read()))
            # Not `iter_lines`, which also breaks at U+2028 in a reply.
            rest = b""
            for received in response.iter_bytes():
                *lines, rest = (rest + received).split(b"\n")
                yield from (_checked(json.loads(x[6:])) for x in lines if x.startswith(b"data: "))

    def _post(self, path: str, **request: Any) -> dict:
        return _checked(self._http.post(path, json=request).json())


def _checked(reply: dict) -> dict:
    if "error" in reply:
        raise ModelError(f"the embedded model failed: {reply['error'].get('message')}")
    return reply


def _parameters(path: Path, key: str, prefixes: Path) -> Any:
    parameters = xllamacpp.CommonParams()
    parameters.model.path = str(path)
    parameters.api_keys = [key]
    parameters.slot_save_path = f"{prefixes}{os.sep}"
    parameters.n_ctx = CONTEXT
    parameters.n_parallel = 1
    parameters.n_batch = parameters.n_ubatch = BATCH
    parameters.cache_ram_mib = 0
    parameters.verbosity = -1
    parameters.warmup = parameters.fit_params = parameters.ui = False
    parameters.enable_reasoning = 0
    if path.name == DEFAULT_FILE:  # other models' heads may not divide into 8-bit blocks
        # A few tokens after a long prefix are a sixth faster this way.
        parameters.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
        parameters.cache_type_k = xllamacpp.ggml_type.GGML_TYPE_Q8_0
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 64
    # Two cloud "cores" are often one core's two threads, and still do best with two.
    threads = min(allowed, max(psutil.cpu_count(logical=False) or 0, 2))
    parameters.cpuparams.n_threads = parameters.cpuparams_batch.n_threads = threads
    return parameters
