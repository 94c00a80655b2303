"""Names, trades, places and sentences for invented volumes, dealt afresh from real books."""
import random
import re
from collections import Counter
from pathlib import Path


class Words:
    def __init__(self, data: Path, language: str, chance: random.Random) -> None:
        self.chance = chance

        def read(*books: str) -> str:
            return "\n".join((data / book / "pages.txt").read_text() for book in books)

        word = "[A-ZÄÖÜÉ][a-zäöüéèêç]{3,}"
        if language == "de":
            text = read("volumes/bern-1912")
            self.surnames = re.findall(f"(?m)^({word}), ", text)
            self.given = re.findall(f"(?m)^[-—] ({word}), ", text)
            self.trades = re.findall(f"(?m)^[-—] {word}, ({word}), ", text)
            self.streets = re.findall(r"\b([A-Z][a-zäöü]+(?:strasse|gasse|weg)) \d", text)
            self.places = [each[:4] + chance.choice(["ingen", "wil", "dorf", "bach", "au", "berg"])
                           for each in self.surnames]
            self.text = [chance.choice(self.trades + self.places[:999]) if n % 3 == 0
                         else chance.choice("der die das und von mit für in zu des ist wird sind "
                                            "nach auf durch welche eingetragen jedoch".split())
                         for n in range(3000)]
        elif language == "fr":
            text = read("corpus/labelled/paris-didot-1851", "corpus/next-volume/paris-didot-1854")
            salon = read("corpus/labelled/salon-des-refuses-1863")
            stems = re.findall(f"(?m)^({word})", text + salon.title())
            self.surnames = stems + [chance.choice(stems)[:4] + chance.choice(stems)[-3:]
                                     for _ in range(4000)]
            self.given = re.findall(rf"\(({word})[-)]", salon)
            self.trades = re.findall(r", ([a-zé][a-zéè]{4,}(?: (?:de|en) [a-zéè]{3,})?), ", text)
            self.streets = re.findall(f", ((?:St-)?{word}(?:-{word})?), \\d", text)
            self.places = [each[:4] + chance.choice(["ville", "court", "ac", "y", "-sur-Loire"])
                           for each in self.surnames]
            self.text = re.findall(r"\b(?:[a-zéèàê]{2,}|[dl]'[a-zé]+)\b", salon + text[:9000])
        else:
            text = read("volumes/shropshire-1851")
            self.surnames = re.findall(f"(?m)^({word}) {word}, [a-z]", text)
            self.given = re.findall(f"(?m)^{word} ({word}), [a-z]", text)
            self.trades = re.findall(f"(?m)^{word} {word}, ([a-z]+(?: [a-z]+)?),", text)
            self.streets = re.findall(f", ({word}) (?:street|road|lane)", text)
            self.places = re.findall(f"(?:parish of|township of|miles from) ({word})", text)
            novel = read("corpus/unlabelled/walter-forbes-prose")
            self.text = re.sub(r"(?m)^.*[A-Z]{4}.*$", "", novel).split()  # less its running heads

    def sorted_surnames(self, count: int) -> list[str]:
        return sorted(self.chance.choices(self.surnames, k=count))

    def distinct(self, words: list[str], count: int) -> list[str]:
        common = [word for word, _ in Counter(words).most_common(3 * count)]
        return sorted(self.chance.sample(common, min(count, len(common))))

    def first_name(self) -> str:
        initial: str = self.chance.choice(self.given)[0] + "."
        name: str = self.chance.choice(self.given)
        return self.chance.choice([name, name, name, f"{name} {initial}", initial,
                                   f"{name[0]}. {initial}"])

    def passage(self, fewest: int, most: int) -> str:
        start = self.chance.randrange(len(self.text) - most)
        words = " ".join(self.text[start:start + self.chance.randint(fewest, most)])
        words = words.strip("\"'.,;:-!?_ ") or "and so on"
        return words[0].upper() + words[1:]

    def title(self, fewest: int, most: int) -> str:
        words = re.sub(r"[^\w ,']", "", self.passage(fewest, most)).replace("_", "")
        words = " ".join(words.split()).capitalize()
        if self.chance.random() < 0.5:
            words += self.chance.choice([" ", ", "]) + self.chance.choice(self.places)
        return words.strip()

    def paragraph(self) -> str:
        return " ".join(self.passage(8, 30) + "." for _ in range(self.chance.randint(2, 7)))
