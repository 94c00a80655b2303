"""Sets an invented volume in pages, spoils it as OCR would, and writes it with its gold labels."""
import json
import random
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Callable

Piece = str | tuple[str, str]  # plain text, or a label with its text
Json = dict[str, Any]

MISREADINGS = {"e": "c", "c": "e", "n": "u", "u": "n", "l": "1", "i": "l", "h": "b", "s": "a",
               "S": "8", "O": "0", "E": "F", "I": "l", "1": "l", "0": "O", "5": "S",
               ",": ".", ".": ",", ";": ":"}
SCORED_PAGES = 30


@dataclass
class Style:
    width: int = 60
    lines: int = 40
    noise: float = 0.006  # the share of characters that are misread or lost
    hyphenates: bool = True
    spaced: bool = False  # a blank line stands between all paragraphs
    indent: str = ""  # of an entry's later lines


@dataclass
class Volume:
    """Takes the paragraphs in order. `carried` has what the next entry inherits, by label."""
    chance: random.Random
    style: Style
    running_head: Callable[[int], str] = str
    carried: dict[str, str] = field(default_factory=dict)
    pages: list[str] = field(default_factory=lambda: [""])
    gold: list[Json] = field(default_factory=list)

    def prose(self, text: str) -> None:
        for line in self._wrap(self._misread(text), "").split("\n"):
            self._place(line, False)
        self.pages[-1] += "\n" if self.style.spaced else ""

    def display(self, text: str) -> None:
        """A line that is set apart, but is no record."""
        self._place(self._misread(text), True)

    def heading(self, *pieces: Piece) -> list[str]:
        """Gives the values as they were read."""
        return [each["text"] for each in self.paragraph([(list(pieces), {})], apart=True)[0]]

    def entry(self, pieces: list[Piece], dittos: dict[str, str] | None = None) -> dict[str, str]:
        fields = self.paragraph([(pieces, {**self.carried, **(dittos or {})})])[0]
        return {each["label"]: each["text"] for each in fields}

    def paragraph(self, records: list[tuple[list[Piece], dict[str, str]]],
                  apart: bool = False) -> list[list[Json]]:
        """Records that run on, each with what it inherits. "@" inherits the first one's field."""
        marked = " ".join(
            "\1" + "".join(self._misread(piece) if isinstance(piece, str)
                           else "\2" + (self._misread(piece[1]) or piece[1]) + "\3"
                           for piece in pieces) + "\4" for pieces, _ in records)
        marked = self._wrap(marked, self.style.indent)
        start = self._place(re.sub("[\1-\4]", "", marked), apart)
        places = iter(start + mark.start() - count
                      for count, mark in enumerate(re.finditer("[\1-\4]", marked)))
        page, found = len(self.pages), []
        for pieces, inherited in records:
            begin, fields = next(places), []
            for label in (piece[0] for piece in pieces if not isinstance(piece, str)):
                first, end = next(places), next(places)
                fields.append({"label": label, "start": first, "end": end, "page": page,
                               "text": self.pages[-1][first:end]})
            found.append(fields)
            values = [{"label": label, "value": found[0][0]["text"] if value == "@" else value}
                      for label, value in inherited.items()]
            record = {"page": page, "start": begin, "end": next(places), "fields": fields}
            if fields:
                self.gold.append({**record, "inherited": values})
        return found

    def turn_page(self) -> None:
        self.pages.append(self._misread(self.running_head(len(self.pages) + 1)) + "\n\n")

    def write(self, folder: Path, form: str) -> None:
        """Scores pages drawn evenly. Two more for each kind of heading are there to teach."""
        count = len(self.pages)
        scored = sorted({1 + (2 * n + 1) * count // (2 * SCORED_PAGES)
                         for n in range(SCORED_PAGES)})
        headed: dict[str, list[int]] = {}
        for record in self.gold:
            for each in record["fields"]:
                if each["label"].startswith("Heading") and record["page"] not in scored:
                    headed.setdefault(each["label"], []).append(record["page"])
        teaching = {pages[len(pages) * n // 3] for pages in headed.values() for n in (1, 2)}
        labelled = sorted({*scored, *teaching})
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "pages.txt").write_text("\f".join(self.pages))
        (folder / "form.yaml").write_text(form)
        (folder / "book.json").write_text(
            json.dumps({"labelled_pages": labelled, "scored_pages": scored}))
        (folder / "gold.jsonl").write_text(
            "".join(json.dumps(each) + "\n" for each in self.gold if each["page"] in labelled))

    def lose_line_breaks(self) -> None:
        self.pages = [page.replace("\n", " ") for page in self.pages]
        for record in self.gold:
            for each in record["fields"]:
                each["text"] = each["text"].replace("\n", " ")

    def _place(self, text: str, apart: bool) -> int:
        if self.pages[-1].count("\n") + text.count("\n") + 3 * apart >= self.style.lines:
            self.turn_page()
        if apart and self.pages[-1] and not self.pages[-1].endswith("\n\n"):
            self.pages[-1] += "\n" if self.style.spaced or self.chance.random() < 0.7 else ""
        start = len(self.pages[-1])
        has_blank = self.chance.random() < 0.6 if apart else False
        self.pages[-1] += text + ("\n\n" if has_blank or (self.style.spaced and text[-1:] in ".)]")
                                  else "\n")
        return start

    def _misread(self, text: str) -> str:
        def read(character: str) -> str:
            if self.chance.random() >= self.style.noise * (3 if character in ".," else 1):
                return character
            is_lost = character in ".," and self.chance.random() < 0.5
            return "" if is_lost else MISREADINGS.get(character, character)
        return "".join(map(read, text))

    def _wrap(self, text: str, indent: str) -> str:
        if "\n" in text:
            return "\n".join(self._wrap(each, indent) for each in text.split("\n"))
        lines = [""]
        for word in text.split(" "):
            room = self.style.width - len(re.sub("[\1-\4]", "", lines[-1])) - 1
            if len(re.sub("[\1-\4]", "", word)) <= room or not lines[-1]:
                lines[-1] += (" " if lines[-1] else "") + word
            elif self.style.hyphenates and room > 3 and word[1:room + 2].isalpha() \
                    and len(word) > room + 2:
                lines[-1] += " " + word[:room - 1] + "-"
                lines.append(indent + word[room - 1:])
            else:
                lines.append(indent + word)
        return "\n".join(lines)
