"""A Dask scheduler and worker processes on loopback, each in a folder of its own."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from distributed import Client

LOOPBACK = "127.0.0.1:0"


class Cluster:
    def __init__(self, folder, workers=2, threads=2, **environment):
        self.folder, self._environment, self._processes = Path(folder), environment, []
        self._threads = threads
        file = self.folder / "scheduler.json"
        try:
            # Its status page cannot be switched off, so it too is kept on loopback.
            self.scheduler = self._start(
                "scheduler", "--port", 0, "--scheduler-file", file, "--dashboard-address", LOOPBACK
            )
            self.address = self._address(file)
            self.workers = [self.start_worker() for _ in range(workers)]
            with Client(self.address, set_as_default=False) as client:
                client.wait_for_workers(workers, timeout=120)
        except BaseException:
            self.__exit__()
            raise

    def start_worker(self):
        options = ("--no-nanny", "--nthreads", self._threads, "--local-directory", ".")
        return self._start("worker", self.address, "--dashboard-address", LOOPBACK, *options)

    def _start(self, role, *options):
        home = self.folder / f"{role}-{len(self._processes)}"
        home.mkdir()
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *map(str, options)]
        with (home / "log").open("wb") as log:
            process = subprocess.Popen(
                [*command, "--host", "127.0.0.1", "--no-dashboard"],
                cwd=home,
                env=os.environ | self._environment,
                stdout=log,
                stderr=log,
            )
        self._processes.append(process)
        return process

    def _address(self, file):
        while self.scheduler.poll() is None:
            try:
                return json.loads(file.read_text())["address"]
            except OSError, ValueError:
                time.sleep(0.05)
        raise RuntimeError((self.folder / "scheduler-0/log").read_text())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._processes:
            process.kill()
            process.wait()
