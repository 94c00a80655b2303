"""The nightly job over generated books of 115 kB, in two series that have 400 labels each."""
import json
import sys
import time

from books import GENEALOGY, answers, text_of, variant
from workspace import Workspace, new_workspace, print_header, print_row

SERIES = ("a", "b")


def fill_inbox(workspace: Workspace, books: int) -> None:
    text = text_of(GENEALOGY)
    labels = workspace.write("answers.jsonl", "\n".join(answers(GENEALOGY, 400)[1:]))
    for series in SERIES:
        workspace.run("ingest", workspace.write(f"inbox/{series}/{series}.txt", text),
                      "--series", series)
        workspace.run("label", series, labels)
    for number in range(len(SERIES), books):
        workspace.write(f"inbox/{SERIES[number % 2]}/{number}.txt", variant(text, number))


def sync_arguments(workspace: Workspace) -> list[str]:
    return ["sync", str(workspace.folder / "inbox"), "--out", str(workspace.folder / "out"),
            "--threads", "1", "--json"]


def time_night(workspace: Workspace, name: str) -> float:
    cost = workspace.run(*sync_arguments(workspace))
    updated = json.loads(cost.output)["updated"]
    print_row(name, updated, f"{cost.seconds:.1f}", f"{60 * updated / cost.seconds:.0f}",
              f"{cost.megabytes:.0f}")
    return cost.seconds


def main() -> None:
    books = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    print_header("night", "books updated", "seconds", "books a minute", "MB of memory")
    with new_workspace() as workspace:
        fill_inbox(workspace, books // 10)
        time_night(workspace, f"{books // 10} new books, one worker")
    with new_workspace() as workspace:
        fill_inbox(workspace, books)
        alone = time_night(workspace, f"{books} new books, one worker")
        size = int(workspace.sql("SELECT pg_database_size(current_database())"))
        time_night(workspace, "nothing changed")
        workspace.run("label", "a", workspace.write("one.jsonl", answers(GENEALOGY, 400)[0]))
        time_night(workspace, f"one more answer in a series of {books // 2}")
    with new_workspace() as workspace:
        fill_inbox(workspace, books)
        began = time.perf_counter()
        for worker in [workspace.start(*sync_arguments(workspace)) for _ in range(2)]:
            worker.communicate()
        together = time.perf_counter() - began
        runs = int(workspace.sql("SELECT count(*) FROM runs"))
        print_row(f"{books} new books, two workers", runs, f"{together:.1f}",
                  f"{60 * runs / together:.0f}", "")
    print(f"\nTwo workers are {alone / together:.2f} times as fast as one. "
          f"The database takes {size / books / 1e6:.2f} MB a book.")


if __name__ == "__main__":
    main()
