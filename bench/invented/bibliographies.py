"""Invented bibliographies and catalogues. Each function gives its form."""
from matter import ROMAN, index, preface
from printing import Piece, Style, Volume
from words import Words

BIBLIOGRAPHY = ("Reference:\n  Number:\n  Author: {many: true, carry: ditto}\n  Title:\n"
                "  Journal:\n  Volume:\n  Place:\n  Publisher:\n  Year:\n  Pages:\n  Format:\n"
                "  Note:\n  Subject:\n  Part:\nHeading:\n  heading: true\n"
                "  Author: {fills: Reference.Author}\n  Subject: {fills: Reference.Subject}\n"
                "  Part: {fills: Reference.Part}\n")


def imprint(book: Volume, words: Words, journals: list[str], cities: list[str]) -> list[Piece]:
    number, pick = book.chance.randint, book.chance.choice
    year = ("Reference.Year", str(number(1820, 1905)))
    if book.chance.random() < 0.35:
        first = number(1, 400)
        return [("Reference.Journal", pick(journals)), ", ",
                ("Reference.Volume", pick(ROMAN + [str(number(1, 60))] * 9)), " (", year, "), p. ",
                ("Reference.Pages", f"{first}-{first + number(1, 40)}"), "."]
    publisher: list[Piece] = [("Reference.Publisher", pick(words.surnames[::97])), ", "]
    return [("Reference.Place", pick(cities + [pick(words.places)])), ", ",
            *(publisher if book.chance.random() < 0.5 else []), year, ". ",
            ("Reference.Format", pick(["8vo", "8vo", "4to", "12mo", "fol"])), ". ",
            ("Reference.Pages", str(number(12, 700))), " p."]


def bibliography_by_subject(book: Volume, words: Words) -> str:
    """Authors ascend under each subject, a rule repeats the author, and some works have notes."""
    book.style = Style(width=64, lines=42)
    preface(book, words, "INTRODUCTION.", 25)
    journals = [f"{kind} of the {place} {body}" for kind, place, body in zip(
        ["Journal", "Proc.", "Trans."] * 4, words.distinct(words.places, 12),
        ["Society", "Hist. Soc.", "Institute", "Academy"] * 3)]
    for subject in words.distinct(words.trades, 60):
        book.running_head = lambda page: f"{page} BIBLIOGRAPHY." if page % 2 else \
            f"{subject.upper()}. {page}"
        book.carried = {"Reference.Subject": book.heading(("Heading.Subject", subject.upper()),
                                                          ".")[0]}
        for surname in words.sorted_surnames(book.chance.randint(5, 60)):
            author = ""
            for _ in range(book.chance.choice([1, 1, 1, 1, 2, 2, 3, 6])):
                opening: list[Piece] = ["—— "] if author else [
                    ("Reference.Author", f"{surname}, {words.first_name().rstrip('.')}"), ". "]
                read = book.entry([*opening, ("Reference.Title", words.title(3, 16)), ". ",
                                   *imprint(book, words, journals, ["London", "New York"])],
                                  {"Reference.Author": author} if author else {})
                author = author or read["Reference.Author"]
                if book.chance.random() < 0.2:
                    book.prose(words.passage(5, 30) + ".")
    index(book, words, "INDEX.")
    return BIBLIOGRAPHY


def bibliography_by_author(book: Volume, words: Words) -> str:
    """Each author is a heading, in a proofread text."""
    book.style = Style(width=70, lines=40, noise=0, hyphenates=False, spaced=True, indent="  ")
    book.running_head = lambda page: ""
    preface(book, words, "PREFACE.", 20)
    journals = [f"{place} Magazine" for place in words.distinct(words.places, 9)]
    for surname in words.sorted_surnames(900):
        born = book.chance.randint(1760, 1860)
        author = book.heading(("Heading.Author", f"{surname.upper()}, {words.first_name()}"),
                              book.chance.choice(["", f" ({born}-{born + 60})"]))[0]
        book.carried = {"Reference.Author": author}
        if book.chance.random() < 0.25:
            book.prose(words.passage(10, 50) + ".")
        for _ in range(book.chance.choice([1, 1, 1, 2, 2, 3, 5, 12])):
            book.entry([("Reference.Title", words.title(2, 14)), ". ",
                        *imprint(book, words, journals, ["London", "Boston"])])
    return BIBLIOGRAPHY


def bibliography_by_year(book: Volume, words: Words) -> str:
    """Proofread, with marks for bold and italic, and words for the same author and journal."""
    book.style = Style(width=70, lines=50, noise=0, hyphenates=False, spaced=True, indent="    ")
    book.running_head = lambda page: ""
    preface(book, words, "PREFACE", 15)
    journals = [f"{place} Gazette" for place in words.distinct(words.places, 5)]
    number, pick = book.chance.randint, book.chance.choice
    for year in range(1800, 1890):
        book.carried = {"Reference.Year": book.heading("=", ("Heading.Year", str(year)), "=")[0]}
        above: dict[str, str] = {}
        for surname in words.sorted_surnames(number(2, 25)):
            above.pop("Reference.Author", "")
            for _ in range(pick([1, 1, 1, 2, 3])):
                dittos = {label: text for label, text in above.items()
                          if label == "Reference.Author"
                          or (label == "Reference.Journal" and book.chance.random() < 0.3)}
                opening: list[Piece] = (
                    [pick(["Id.", "Idem.", "The same."])] if "Reference.Author" in dittos else
                    ["=", ("Reference.Author", f"{surname}, {words.first_name()}"), "="])
                above |= book.entry([
                    *opening, " ", ("Reference.Title", words.title(3, 14)), ". _",
                    "Ibid." if "Reference.Journal" in dittos
                    else ("Reference.Journal", pick(journals)), "_, vol. ",
                    ("Reference.Volume", str(number(1, 60))), ", p. ",
                    ("Reference.Pages", str(number(1, 600))), "."], dittos)
    return BIBLIOGRAPHY.replace("Journal:", "Journal: {carry: ditto}") + \
        "  Year: {fills: Reference.Year}\n"


def numbered_bibliography(book: Volume, words: Words) -> str:
    """French, with two levels of numbered headings, and a dash after the number for an author."""
    book.style = Style(width=58, lines=46)
    book.running_head = lambda page: f"— {page} —"
    preface(book, words, "AVANT-PROPOS", 20)
    journals = [f"Bull. de la Soc. de {place}" for place in words.distinct(words.places, 12)]
    number = 0
    for roman in ROMAN[:8]:
        part = book.heading(f"{roman}. — ", ("Heading.Part", words.title(1, 3).upper()))[0]
        for place in range(1, book.chance.randint(4, 14)):
            subject = book.heading(f"{place}° ", ("Heading.Subject", words.title(1, 4)), ".")[0]
            book.carried = {"Reference.Part": part, "Reference.Subject": subject}
            for surname in words.sorted_surnames(book.chance.randint(3, 50)):
                author, is_anonymous = "", book.chance.random() < 0.1
                for _ in range(1 if is_anonymous else book.chance.choice([1, 1, 1, 2, 4])):
                    number += 1
                    opening: list[Piece] = [] if is_anonymous else ["— "] if author else [
                        ("Reference.Author", f"{surname.upper()} ({words.first_name()})"), ". "]
                    read = book.entry([("Reference.Number", str(number)), ". ", *opening,
                                       ("Reference.Title", words.title(3, 14)), ". ",
                                       *imprint(book, words, journals, ["Paris", "Lyon"])],
                                      {"Reference.Author": author} if author else {})
                    author = author or read.get("Reference.Author", "")
    index(book, words, "TABLE DES AUTEURS")
    return BIBLIOGRAPHY


def library_catalogue(book: Volume, words: Words) -> str:
    """Names in parts, with a rule that stands for all of a work's authors."""
    book.style = Style(width=52, lines=58)
    book.running_head = lambda page: f"CATALOGUE. {page}"
    journals = [f"{place} Review" for place in words.distinct(words.places, 9)]
    for surname in words.sorted_surnames(1500):
        authors: list[Piece] = [("Reference.Author[1].Surname", surname.upper()), " (",
                                ("Reference.Author[1].GivenName", words.first_name()), ")"]
        if book.chance.random() < 0.15:
            authors += [" and ", ("Reference.Author[2].Surname",
                                  book.chance.choice(words.surnames).upper()),
                        " (", ("Reference.Author[2].GivenName", words.first_name()), ")"]
        above: dict[str, str] = {}
        for _ in range(book.chance.choice([1, 1, 1, 2, 2, 3, 6])):
            opening: list[Piece] = [book.chance.choice(["——", "———", "-----", "—", "___"])]
            read = book.entry([*(opening if above else authors), " ",
                               ("Reference.Title", words.title(2, 12)), ". ",
                               *imprint(book, words, journals, ["London", "Oxford"])], above)
            above = above or {label: text for label, text in read.items() if "Author" in label}
    return BIBLIOGRAPHY.replace(
        "carry: ditto}", "Surname: {carry: ditto}, GivenName: {carry: ditto}}") \
        .replace("  Author: {fills: Reference.Author}\n", "")
