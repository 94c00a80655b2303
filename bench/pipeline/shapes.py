"""Awkward books, each at full size and at a tenth of it. The records are invented."""
import json
import random
from collections.abc import Callable

from workspace import Cost, Workspace, new_workspace, print_header, print_row

Book = tuple[str, list[str]]  # the text, and answers as lines of JSON
SYLLABLES = ("al", "ber", "cam", "dor", "en", "fi", "gus")
STAGES = ("ingest", "induce", "label", "next", "extract", "export")


def make_book(entries: int, answered: int, ending: str = "\n", per_page: int = 10**9,
              identical: bool = False, kinds: int = 1) -> Book:
    """Each of the `kinds` of entry has four labels of its own."""
    chance = random.Random(1)
    pieces, answers, page, offset = [], [], 1, 0
    for number in range(entries):
        if identical:
            chance.seed(1)
        names = ["".join(chance.choices(SYLLABLES, k=3)).title() for _ in range(3)]
        values = [*names, str(chance.randint(1700, 1900))]
        kind = number % kinds
        start, fields = offset, []
        marker = f", {chr(97 + kind // 26)}{chr(97 + kind % 26)}. "
        for label, value, after in zip(("Given", "Surname", "Place", "Year"), values,
                                       (" ", marker, ", ", ".")):
            fields.append({"label": f"Entry.{label}{kind}", "page": page, "start": offset,
                           "end": offset + len(value), "text": value})
            pieces.append(value + after)
            offset += len(value + after)
        if number < answered:
            answers.append(json.dumps({"page": page, "start": start, "end": offset,
                                       "fields": fields}))
        ends_page = (number + 1) % per_page == 0
        pieces.append("\n\f" if ends_page else ending)
        page, offset = (page + 1, 0) if ends_page else (page, offset + 1)
    return "".join(pieces), answers


SHAPES: dict[str, Callable[[int], Book]] = {
    "one page of 10 MB": lambda tenths: make_book(27_000 * tenths, 10),
    "one line of 1 MB": lambda tenths: make_book(2_700 * tenths, 10, ending=" "),
    "100,000 identical lines": lambda tenths: make_book(10_000 * tenths, 3, per_page=50,
                                                        identical=True),
    "a form with 200 fields": lambda tenths: make_book(10_000, 10 * tenths, per_page=50,
                                                       kinds=5 * tenths),
    "5,000 answers": lambda tenths: make_book(1_000 * tenths, 500 * tenths, per_page=50),
}


def time_stages(workspace: Workspace, book: Book) -> list[Cost]:
    text, answers = book
    costs = [workspace.run("ingest", workspace.write("book.txt", text)),
             workspace.run("induce", "book"),
             workspace.run("label", "book", workspace.write("answers.jsonl", "\n".join(answers))),
             workspace.run("next", "book"),
             workspace.run("extract", "book"),
             workspace.run("export", "book", "-o", "/dev/null")]
    workspace.run("remove", "book", "--force")
    return costs


def main() -> None:
    print_header("seconds (times the tenth: time, memory)", *(f"`{stage}`" for stage in STAGES))
    with new_workspace() as workspace:
        for name, shape in SHAPES.items():
            tenth, full = (time_stages(workspace, shape(tenths)) for tenths in (1, 10))
            print_row(name, *(f"{large.seconds:.2f} ({large.seconds / small.seconds:.1f}, "
                              f"{large.megabytes / small.megabytes:.1f})"
                              for small, large in zip(tenth, full)))


if __name__ == "__main__":
    main()
