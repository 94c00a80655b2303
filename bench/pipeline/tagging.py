"""From stored pages to stored fields, training included, against CRFsuite's tagging alone."""
import json
import sys
import time

import pycrfsuite
from books import GENEALOGY, SHARED, answers, grown
from workspace import new_workspace, print_header, print_row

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


def main() -> None:
    text, given = grown(GENEALOGY, CHARACTERS), answers(GENEALOGY, 400)
    rate, tags, tokens = peer_rate(text, given)
    print_header(f"{tokens:,} tokens", "seconds", "tokens a second", "against CRFsuite")
    print_row(f"CRFsuite, {tags} tags", f"{tokens / rate:.2f}", f"{rate:,.0f}", "1.0")
    with new_workspace() as workspace:
        book = workspace.write("book.txt", text)
        labels = workspace.write("answers.jsonl", "\n".join(given))
        for threads in ("1", "2"):
            times = []
            for name in (f"{threads}-{attempt}" for attempt in range(3)):
                workspace.run("ingest", book, "--book", name)
                workspace.run("induce", name)
                times.append(workspace.run("label", name, labels, "--threads", threads).seconds
                             + workspace.run("extract", name, "--threads", threads).seconds)
            seconds = sorted(times)[1]
            print_row(f"`label` + `extract --threads {threads}`", f"{seconds:.2f}",
                      f"{tokens / seconds:,.0f}", f"{tokens / seconds / rate:.1f}")


if __name__ == "__main__":
    main()
