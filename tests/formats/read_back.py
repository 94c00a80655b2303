"""Prints what independent programs read in an export. Usage: read_back.py FILE.xlsx|FILE.ged"""

import gzip
import os
import subprocess
import sys
import tempfile
from xml.etree import ElementTree


def print_workbook(path: str) -> None:
    """A line for each row: its sheet, and its cells as Python writes them."""
    import openpyxl
    from openpyxl.utils.escape import unescape

    for sheet in openpyxl.load_workbook(path):
        for row in sheet.iter_rows():
            assert all(cell.data_type != "f" for cell in row), "a formula"
            cells = [unescape(c.value) if isinstance(c.value, str) else c.value for c in row]
            print(sheet.title, *(repr(cell) for cell in cells if cell is not None), sep="|")


def import_into_gramps(path: str) -> ElementTree.Element:
    with tempfile.TemporaryDirectory() as home:
        done = subprocess.run(
            ["gramps", "--yes", "--import", path, "--export", f"{home}/tree.gramps"],
            env={**os.environ, "GRAMPSHOME": home, "HOME": home, "LC_ALL": "C.UTF-8"},
            capture_output=True, text=True, check=True)
        if "No errors detected" not in done.stdout + done.stderr:
            sys.exit(done.stdout + done.stderr)
        with gzip.open(f"{home}/tree.gramps") as file:
            return ElementTree.parse(file).getroot()


def print_family_tree(path: str) -> None:
    """A line for each person and each family, with their events and citations."""
    root = import_into_gramps(path)
    by_handle = {item.get("handle"): item for item in root.iter()}

    def linked(item: ElementTree.Element, tag: str) -> list[ElementTree.Element]:
        return [by_handle[link.get("hlink")] for link in item.findall("{*}" + tag)]

    def name(person: ElementTree.Element) -> str:
        parts = (person.findtext("{*}name/{*}" + part) for part in ("first", "surname"))
        return "/".join(part for part in parts if part)

    def event(item: ElementTree.Element) -> str:
        dates = [value for part in item if "}date" in part.tag for value in part.attrib.values()]
        places = [place.findtext("{*}ptitle") for place in linked(item, "place")]
        parts = [item.findtext("{*}type"), item.findtext("{*}description"), *dates, *places]
        return " ".join(part for part in parts if part)

    def cited(citation: ElementTree.Element) -> str:
        title = linked(citation, "sourceref")[0].findtext("{*}stitle")
        quotes = [note.findtext("{*}text") for note in linked(citation, "noteref")]
        return f"{title}, {citation.findtext('{*}page')}: {quotes[0]}"

    for person in root.findall("{*}people/{*}person"):
        print("person", name(person), person.findtext("{*}gender"),
              *map(event, linked(person, "eventref")), *map(cited, linked(person, "citationref")),
              sep="|")
    for family in root.findall("{*}families/{*}family"):
        members = (", ".join(map(name, linked(family, role)))
                   for role in ("father", "mother", "childref"))
        print("family", *members, *map(event, linked(family, "eventref")), sep="|")


if __name__ == "__main__":
    (print_workbook if sys.argv[1].endswith(".xlsx") else print_family_tree)(sys.argv[1])
