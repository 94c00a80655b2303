"""Runs the built program on a database of its own, and times it."""
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = str(ROOT / "build/listreader")


@dataclass
class Cost:
    seconds: float
    megabytes: float  # the peak of resident memory, without PostgreSQL's
    output: str


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.environment = os.environ | {"LISTREADER_DB": "",
                                         "LISTREADER_HOME": str(folder / "home")}

    def write(self, name: str, text: str) -> str:
        """The file is dated an hour ago, so that `sync` does not wait for it."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        os.utime(path, (time.time() - 3600,) * 2)
        return str(path)

    def start(self, *arguments: str) -> "subprocess.Popen[str]":
        return subprocess.Popen([PROGRAM, *arguments], env=self.environment, encoding="utf-8",
                                stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def run(self, *arguments: str) -> Cost:
        # A child of Python would count Python's memory as its own, so GNU time starts it.
        began = time.perf_counter()
        done = subprocess.run(["time", "-f", "%M", PROGRAM, *arguments], env=self.environment,
                              capture_output=True, encoding="utf-8", check=False)
        seconds = time.perf_counter() - began
        if done.returncode:
            raise SystemExit(f"listreader {' '.join(arguments)}: {done.stderr}")
        return Cost(seconds, int(done.stderr.split()[-1]) / 1024, done.stdout)

    def sql(self, query: str) -> str:
        return self.run("db", "psql", "-XAtc", query).output.strip()


@contextmanager
def new_workspace() -> Iterator[Workspace]:
    with tempfile.TemporaryDirectory(prefix="listreader-bench-") as folder:
        os.chmod(folder, 0o755)
        workspace = Workspace(Path(folder))
        try:
            workspace.run("status")
            yield workspace
        finally:
            workspace.run("db", "stop")


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(*names: object) -> None:
    print()
    print_row(*names)
    print_row(*["---"] * len(names))
