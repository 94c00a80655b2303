"""Writes the invented volumes. Usage: make.py DATA_FOLDER OUT_FOLDER SEED"""
import random
import sys
from pathlib import Path
from typing import Callable

import bibliographies
import directories
import firms
import rosters
from printing import Style, Volume
from words import Words

Kind = Callable[[Volume, Words], str]

KINDS: dict[str, list[Kind]] = {
    "en": [rosters.roster_by_rank, rosters.roster_in_columns, rosters.roster_in_paragraphs,
           rosters.army_list, rosters.roll_of_graduates, bibliographies.bibliography_by_subject,
           bibliographies.bibliography_by_author, bibliographies.bibliography_by_year,
           bibliographies.library_catalogue, directories.city_directory],
    "fr": [bibliographies.numbered_bibliography, directories.provincial_directory],
    "de": [directories.house_directory, directories.trade_directory, firms.register_of_firms,
           firms.handbook_of_companies]}
ALSO_UNBROKEN = [rosters.roster_by_rank, directories.city_directory, firms.register_of_firms]


def main(data: Path, shelf: Path, seed: str) -> None:
    for language, kinds in KINDS.items():
        for kind in kinds:
            chance = random.Random(kind.__name__ + seed)
            volume = Volume(chance, Style())
            form = kind(volume, Words(data, language, chance))
            name = kind.__name__.replace("_", "-")
            volume.write(shelf / name, form)
            if kind in ALSO_UNBROKEN:
                volume.lose_line_breaks()
                volume.write(shelf / f"unbroken-{name.split('-')[0]}", form)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
