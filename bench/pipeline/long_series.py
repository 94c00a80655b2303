"""Links the address books of Bern, a part at a time and then all, and times the user's commands."""
import json
import tarfile
from pathlib import Path

from books import SHARED
from workspace import Workspace, new_workspace, print_header, print_row

TEACHER = SHARED / "corpus/labelled/bern-1879"
LAST_YEARS = (1910, 1926, 1940)


def teach(workspace: Workspace) -> None:
    workspace.run("ingest", str(TEACHER / "pages.txt"), "--book", "teacher", "--year", "1879",
                  "--series", "bern", "--form", "city-directory")
    gold = (TEACHER / "gold.jsonl").read_text(encoding="utf-8").splitlines()
    workspace.run("label", "teacher", workspace.write("answers.jsonl", "\n".join(gold[25::26])))
    workspace.run("extract", "teacher")


def year_of(volume: Path) -> str:
    return "".join(filter(str.isdigit, volume.stem))


def time_linking(workspace: Workspace) -> None:
    with tarfile.open(SHARED / "series/bern.tar.xz") as archive:
        archive.extractall(workspace.folder)
    waiting = sorted(workspace.folder.glob("bern/*.txt"))
    print_header("up to", "volumes", "mentions", "people", "seconds", "µs a mention", "MB")
    for last_year in LAST_YEARS:
        while waiting and int(year_of(waiting[0])) <= last_year:
            volume = waiting.pop(0)
            workspace.run("ingest", str(volume), "--series", "bern", "--year", year_of(volume))
            workspace.run("extract", volume.stem)
        cost = workspace.run("link", "bern", "--json", "--threads", "2")
        found = json.loads(cost.output)
        print_row(last_year, workspace.sql("SELECT count(*) - 1 FROM books"), found["mentions"],
                  found["people"], f"{cost.seconds:.1f}",
                  f"{1e6 * cost.seconds / found['mentions']:.0f}", f"{cost.megabytes:.0f}")


def time_commands(workspace: Workspace) -> None:
    mentions = workspace.sql("SELECT book || '/' || key FROM mentions "
                             "WHERE name LIKE 'Einstein, %' ORDER BY turn").split()
    print_header("command", "seconds")
    for command in (("people", "show", "bern", mentions[0]),
                    ("people", "doubtful", "bern", "--limit", "1"),
                    ("people", "split", "bern", mentions[-1]),
                    ("undo", "--series", "bern"),
                    ("link", "bern"),
                    ("values", "list", "bern", "street"),
                    ("values", "merge", "bern", "street", "Kramgasse", "Kramgasse")):
        print_row(f"`{' '.join(command[:2])}`", f"{workspace.run(*command).seconds:.2f}")
    print("\n" + workspace.run("people", "show", "bern", mentions[0]).output)


if __name__ == "__main__":
    with new_workspace() as scratch:
        teach(scratch)
        time_linking(scratch)
        time_commands(scratch)
