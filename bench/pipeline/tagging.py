"""From stored pages to stored fields, training included, against CRFsuite's tagging alone."""
import json
import statistics
import sys
import time

import pycrfsuite
from books import GENEALOGY, SHARED, answers, grown
from workspace import Cost, Workspace, new_workspace, print_header, print_row

ADDRESS_BOOK = SHARED / "volumes/bern-1912"
CHARACTERS = 10_000_000
PEER_PAGES = 200  # its rate is steady, and its features for every page would take gigabytes


def peer_rate(text: str, given: list[str]) -> tuple[float, int, int]:
    """Its tokens a second and its number of tags, and the tokens of the whole text."""
    sys.path.append(str(SHARED / "tools"))
    import crf_peer
    import curve

    peer = crf_peer.CrfPeer(curve.Book(GENEALOGY), "random", 0)
    peer.start()
    peer.label([json.loads(line) for line in given])
    tagger = peer.trained()
    pages = []
    for page in text.split("\f")[:PEER_PAGES]:
        tokens = [token.span() for token in crf_peer.TOKEN.finditer(page)]
        pages.append(pycrfsuite.ItemSequence(list(crf_peer.token_features(page, tokens))))
    began = time.perf_counter()
    for features in pages:
        tagger.tag(features)
    rate = sum(map(len, pages)) / (time.perf_counter() - began)
    return rate, len(tagger.labels()), len(crf_peer.TOKEN.findall(text))


def time_extraction(workspace: Workspace, text: str, given: list[str],
                    *options: str) -> dict[int, Cost]:
    """By threads: the median time of `label` + `extract`, and the most memory of `extract`."""
    book = workspace.write("book.txt", text)
    labels = workspace.write("answers.jsonl", "\n".join(given))
    costs: dict[int, list[Cost]] = {1: [], 2: []}
    for attempt in range(3):
        for threads, taken in costs.items():
            name = f"{threads}-{attempt}"
            workspace.run("ingest", book, "--book", name, *options)
            workspace.run("induce", name)
            labelling = workspace.run("label", name, labels, "--threads", str(threads))
            taken.append(workspace.run("extract", name, "--threads", str(threads)))
            taken[-1].seconds += labelling.seconds
    return {threads: Cost(statistics.median(cost.seconds for cost in taken),
                          max(cost.megabytes for cost in taken), "")
            for threads, taken in costs.items()}


def main() -> None:
    text, given = grown(GENEALOGY, CHARACTERS), answers(GENEALOGY, 400)
    rate, tags, tokens = peer_rate(text, given)
    with new_workspace() as workspace:
        costs = time_extraction(workspace, text, given)
    print_header(f"{tokens:,} tokens", "seconds", "tokens a second", "against CRFsuite")
    print_row(f"CRFsuite, {tags} tags", f"{tokens / rate:.2f}", f"{rate:,.0f}", "1.0")
    for threads, cost in costs.items():
        print_row(f"`label` + `extract --threads {threads}`", f"{cost.seconds:.2f}",
                  f"{tokens / cost.seconds:,.0f}", f"{tokens / cost.seconds / rate:.1f}")

    directory = grown(ADDRESS_BOOK, CHARACTERS)
    with new_workspace() as workspace:
        denser = time_extraction(workspace, directory, answers(ADDRESS_BOOK, 400),
                                 "--form", str(ADDRESS_BOOK / "form.yaml"))
    print_header("", "seconds on one thread", "two threads against one",
                 "peak memory against the text, on one thread", "on two")
    for name, book, taken in (("the genealogy", text, costs),
                              ("an address book", directory, denser)):
        megabytes = len(book.encode()) / 2**20
        print_row(name, f"{taken[1].seconds:.2f}", f"{taken[1].seconds / taken[2].seconds:.2f}",
                  *(f"{cost.megabytes / megabytes:.1f} ({cost.megabytes:.0f} MB)"
                    for cost in taken.values()))


if __name__ == "__main__":
    main()
