"""Invented directories. Each function gives its form."""
from itertools import groupby

from matter import advert
from printing import Piece, Style, Volume
from words import Words

DIRECTORY = ("Entry:\n  Name:\n    merged: true\n    whole: true\n    Surname: {carry: ditto}\n"
             "    GivenName:\n  Occupation: many\n  Employer:\n  Address:\n    many: true\n"
             "    whole: true\n    Street:\n    Number: {carry: CARRY}\n    Locality:\n"
             "Heading:\n  heading: true\n  Occupation: {fills: Entry.Occupation}\n"
             "  Street: {fills: Entry.Address.Street}\n"
             "  Locality: {fills: Entry.Address.Locality}\n")


def provincial_directory(book: Volume, words: Words) -> str:
    """French: each town opens a paragraph of facts, and each trade a paragraph of names."""
    book.style = Style(width=44, lines=60)
    book.running_head = lambda page: f"{page} DÉPARTEMENTS."
    number, pick = book.chance.randint, book.chance.choice
    for town in sorted(set(book.chance.sample(words.places, 260))):
        place = book.paragraph([
            ([("Heading.Locality", town.upper()), ","], {}),
            ([f"à {number(2, 40)} kil. de {pick(words.places)}, {number(300, 9000)} hab. "
              f"{words.passage(3, 25)}."], {})], apart=True)[0][0]["text"]
        for trade in words.distinct(words.trades, pick([2, 3, 5, 9, 25])):
            records: list[tuple[list[Piece], dict[str, str]]] = [
                ([("Heading.Occupation", trade.capitalize()), "."], {})]
            for surname in words.sorted_surnames(pick([1, 1, 2, 3, 4, 8])):
                given: list[Piece] = [" (", ("Entry.Name.GivenName", words.first_name()), ")"]
                records.append((["— ", ("Entry.Name.Surname", surname),
                                 *(given if book.chance.random() < 0.4 else []), "."],
                                {"Entry.Address.Locality": place, "Entry.Occupation": "@"}))
            book.paragraph(records)
    return DIRECTORY.replace("CARRY", "ditto").replace("Surname: {carry: ditto}", "Surname:")


def city_directory(book: Volume, words: Words) -> str:
    """American: residents with a ditto for the surname, then trades, and adverts on most pages."""
    book.style = Style(width=46, lines=52, noise=0.008)
    book.running_head = lambda page: f"CITY DIRECTORY {page}"
    number, pick = book.chance.randint, book.chance.choice

    def address() -> str:
        return f"{number(1, 999)} {pick(['', '', 'N ', 'W '])}{pick(words.streets)}" + \
            pick(["", "", " av"])

    for _, namesakes in groupby(words.sorted_surnames(6000)):
        above = ""
        for surname, given in sorted((each, words.first_name().replace(".", ""))
                                     for each in namesakes):
            employer: list[Piece] = [" ", ("Entry.Employer", pick(words.surnames[::61]) + pick(
                [" Mfg Co", " & Co", " Bros"]))]
            trade: list[Piece] = [("Entry.Occupation", pick(words.trades)),
                                  *(employer if book.chance.random() < 0.3 else []), ", "]
            read = book.entry([pick('""""“\'') if above else ("Entry.Name.Surname", surname), " ",
                               ("Entry.Name.GivenName", given), ", ",
                               *(trade if book.chance.random() < 0.8 else []),
                               pick(["h ", "r ", "bds "]), ("Entry.Address", address())],
                              {"Entry.Name.Surname": above} if above else {})
            above = above or read["Entry.Name.Surname"]
            if book.chance.random() < 0.012:
                advert(book, words)
    book.running_head = lambda page: f"BUSINESS DIRECTORY {page}"
    book.turn_page()
    for name in words.distinct(words.trades, 170):
        book.carried = {"Entry.Occupation": book.heading(("Heading.Occupation",
                                                          name.title() + "s"), ".")[0]}
        for surname in words.sorted_surnames(pick([1, 2, 3, 5, 9, 14, 40])):
            book.entry([("Entry.Name.Surname", surname), " ",
                        ("Entry.Name.GivenName", words.first_name().replace(".", "")), ", ",
                        ("Entry.Address", address())])
        if book.chance.random() < 0.2:
            advert(book, words)
    return DIRECTORY.replace("CARRY", "ditto")


def house_directory(book: Volume, words: Words) -> str:
    """German: streets, and a number only before the first of each house's residents."""
    book.style = Style(width=40, lines=60)
    for name in words.distinct(words.streets, 130):
        book.running_head = lambda page: f"{name} {page}"
        street = book.heading(("Heading.Street", name), ".")[0]
        if book.chance.random() < 0.6:
            book.prose(f"(Von der {book.chance.choice(words.streets)} bis zur "
                       f"{book.chance.choice(words.streets)}.)")
        book.carried = {"Entry.Address.Street": street}
        length = book.chance.choice([4, 8, 14, 30, 60])
        for house in [*range(1, length, 2), *range(2, length, 2)]:
            above = ""
            for surname in words.sorted_surnames(book.chance.randint(1, 5)):
                opening: list[Piece] = [] if above else [("Entry.Address.Number", str(house)), " "]
                read = book.entry([*opening, ("Entry.Name.Surname", surname), ", ",
                                   ("Entry.Name.GivenName", words.first_name()), ", ",
                                   ("Entry.Occupation", book.chance.choice(words.trades)), "."],
                                  {"Entry.Address.Number": above} if above else {})
                above = above or read["Entry.Address.Number"]
            if book.chance.random() < 0.04:
                book.prose(f"Hier kreuzt die {book.chance.choice(words.streets)}.")
    return DIRECTORY.replace("CARRY", "always")


def trade_directory(book: Volume, words: Words) -> str:
    """German: long headings that wrap, refer elsewhere, and come again at the top of a column."""
    book.style = Style(width=36, lines=90, noise=0.01)
    book.running_head = lambda page: f"Gewerbe-Verzeichnis {page}"
    number, pick = book.chance.randint, book.chance.choice
    letter = ""
    for name in words.distinct(words.trades, 260):
        if name[0] != letter:
            letter = name[0]
            book.display(letter + ".")
        title = name + pick(["", "", "", f" und {pick(words.trades)}", "-Geschäfte",
                             f", {pick(words.trades)} und {pick(words.trades)}waren"])
        if book.chance.random() < 0.15:
            book.display(f"{title} siehe {pick(words.trades)}.")
            continue
        value = book.heading(("Heading.Occupation", title), ".")[0]
        book.carried = {"Entry.Occupation": value}
        if book.chance.random() < 0.2:
            book.prose(f"(Siehe auch {pick(words.trades)}.)")
        for surname in words.sorted_surnames(pick([1, 1, 2, 3, 5, 9, 20, 70])):
            if book.pages[-1].count("\n") == 45:
                book.display(title + pick(["—Fortsetzung.", ", Forts.", " (Fortsetzung)."]))
            book.entry([("Entry.Name.Surname", surname), ", ",
                        ("Entry.Name.GivenName", words.first_name()), ", ",
                        ("Entry.Address", f"{pick(words.streets)} {number(1, 90)}")])
    return DIRECTORY.replace("CARRY", "ditto")
