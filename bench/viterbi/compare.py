"""Decodes with hmmlearn the page that bench_viterbi decoded, and compares score and CPU time."""

import json
import math
import sys
import time

import numpy as np
from hmmlearn.hmm import CategoricalHMM

TARGET_RATIO = 1000


def main() -> None:
    ours = json.load(sys.stdin)
    transitions = np.array(ours["transitions"])
    # One more symbol stands for the page break, which only the two page states emit.
    emissions = np.pad(np.array(ours["emissions"]), ((0, 0), (0, 1)))
    emissions[[ours["beginning"], ours["ending"]], -1] = 1
    states, symbols = emissions.shape
    page = np.array([*ours["page"], symbols - 1]).reshape(-1, 1)

    peer = CategoricalHMM(n_components=states, n_features=symbols)
    peer.startprob_ = transitions[ours["beginning"]]
    peer.transmat_ = transitions
    peer.emissionprob_ = emissions
    start = time.process_time()
    score, _ = peer.decode(page, algorithm="viterbi")
    seconds = time.process_time() - start

    words = len(ours["page"])
    ratio = seconds / ours["seconds"]
    print(f"Viterbi: {states:,} states, {words:,} tokens, one thread")
    print(f"  ListReader {words / ours['seconds']:12,.0f} tokens/s, score {ours['score']:.3f}")
    print(f"  hmmlearn   {words / seconds:12,.0f} tokens/s, score {score:.3f}")
    print(f"  ratio      {ratio:12,.0f} (target {TARGET_RATIO:,})")
    if not math.isclose(score, ours["score"], rel_tol=1e-6):
        sys.exit("the path scores differ")


if __name__ == "__main__":
    main()
