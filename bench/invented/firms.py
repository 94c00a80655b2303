"""Invented registers of firms. Each function gives its form."""
from matter import ROMAN, advert, preface
from printing import Piece, Style, Volume
from words import Words


def register_of_firms(book: Volume, words: Words) -> str:
    """German: districts, their towns, and a paragraph for each firm."""
    book.style = Style(width=48, lines=56)
    preface(book, words, "Vorwort.", 15)
    number, pick = book.chance.randint, book.chance.choice
    for name in words.distinct(words.places, 12):
        book.running_head = lambda page: f"{page} Kanton {name}"
        district = book.heading("Kanton ", ("Heading.District", name), ".")[0]
        for town in sorted(set(book.chance.sample(words.places, number(8, 30)))):
            book.carried = {"Firm.District": district,
                            "Firm.Town": book.heading(("Heading.Town", town), ".")[0]}
            for surname in words.sorted_surnames(pick([1, 2, 3, 5, 8, 12, 20, 70])):
                given = pick(words.given)
                pieces: list[Piece] = [("Firm.Name", pick([
                    f"{surname}, {given}", f"{surname} & Cie", f"{surname}, Gebrüder",
                    f"{surname} & {pick(words.surnames)}", f"{surname} A.-G"])), ". "]
                for owner in range(1, pick([1, 2, 2, 2, 3, 4])):
                    pieces += ["Inh.: " if owner == 1 else "",
                               (f"Firm.Owner[{owner}].Name", f"{pick(words.given)} {surname}"),
                               ", von ", (f"Firm.Owner[{owner}].Origin", pick(words.places)), "; "]
                pieces += [("Firm.Business", pick(words.trades) + pick(
                    ["ei", "geschäft", f"- und {pick(words.trades)}waren", "handlung en gros"])),
                    ". "]
                if book.chance.random() < 0.6:
                    pieces += [("Firm.Address", f"{pick(words.streets)} {number(1, 90)}"), ". "]
                if book.chance.random() < 0.15:
                    pieces += ["Prok.: ", ("Firm.Agent", f"{given} {pick(words.surnames)}"), ". "]
                book.entry([*pieces, "(", ("Firm.Registered",
                                           f"{number(1, 28)}. {pick(ROMAN)}. {number(83, 99)}"),
                            ".)"])
            if book.chance.random() < 0.08:
                advert(book, words)
    return ("Firm:\n  Name:\n  Owner: {many: true, Name: , Origin: }\n  Business:\n  Address:\n"
            "  Agent:\n  Registered:\n  Town:\n  District:\nHeading:\n  heading: true\n"
            "  Town: {fills: Firm.Town}\n  District: {fills: Firm.District}\n")


def handbook_of_companies(book: Volume, words: Words) -> str:
    """German: branches of trade, and a company's name over lines that each open with a cue."""
    book.style = Style(width=74, lines=48)
    number, pick = book.chance.randint, book.chance.choice
    for name in words.distinct(words.trades, 24):
        book.running_head = lambda page: f"{name}-Industrie. {page}"
        book.carried = {"Firm.Branch": book.heading(("Heading.Branch", f"{name}-Industrie"),
                                                    ".")[0]}
        for town in sorted(book.chance.sample(words.places, number(8, 60))):
            pieces: list[Piece] = [
                ("Firm.Name", pick([f"{town}er {name}werke", f"{pick(words.surnames)} & Co."])
                 + pick([" Akt.-Ges.", " A.-G.", ""])), " in ", ("Firm.Seat", town),
                ".\nGegründet: ", ("Firm.Founded", str(number(1850, 1910))),
                f". {words.passage(5, 40)}.\nKapital: M. ",
                ("Firm.Capital", f"{number(100, 990)} 000"), f" in {number(1, 9)}00 Aktien."]
            for label, cue, most in (("Director", "Direktion", 2), ("Board", "Aufsichtsrat", 5)):
                for at in range(1, number(1, most) + 1):
                    person = f"{words.first_name()} {pick(words.surnames)}"
                    pieces += [", " if at > 1 else f"\n{cue}: ", (f"Firm.{label}[{at}]", person)]
                pieces.append(".")
            book.entry(pieces)
    return ("Firm:\n  Name:\n  Seat:\n  Founded:\n  Capital:\n  Director: many\n  Board: many\n"
            "  Branch:\nHeading:\n  heading: true\n  Branch: {fills: Firm.Branch}\n")
