"""Invented rolls of soldiers and graduates. Each function gives its form."""
from matter import ROMAN, preface
from printing import Piece, Style, Volume
from words import Words

MONTHS = "Jan. Feb. March April May June July Aug. Sept. Oct. Nov. Dec.".split()
ORDINALS = ("FIRST SECOND THIRD FOURTH FIFTH SIXTH SEVENTH EIGHTH NINTH TENTH ELEVENTH TWELFTH "
            "THIRTEENTH FOURTEENTH").split()
RANKS = [("Captains", 1, 3), ("First Lieutenants", 1, 4), ("Second Lieutenants", 1, 3),
         ("Sergeants", 4, 9), ("Corporals", 6, 12), ("Musicians", 0, 2), ("Privates", 50, 90)]


def date(book: Volume, first: int, last: int) -> str:
    number = book.chance.randint
    return f"{book.chance.choice(MONTHS)} {number(1, 28)}, {number(first, last)}"


def service(book: Volume, words: Words) -> str:
    pick = book.chance.choice
    return pick([f"mustered out {date(book, 1864, 1865)}", f"deserted {date(book, 1862, 1864)}",
                 f"discharged for disability {date(book, 1862, 1864)}",
                 f"killed at {pick(words.places)}, {date(book, 1862, 1864)}",
                 f"transferred to Co. {pick('ABCDEFGHIK')}", "re-enlisted as a veteran",
                 f"died of disease at {pick(words.places)}, Va."])


def roster_by_rank(book: Volume, words: Words) -> str:
    """Regiments with their histories, companies and ranks, each with its own alphabet."""
    book.style = Style(width=72, lines=44)
    preface(book, words, "PREFACE.", 30)
    for ordinal in ORDINALS[:9]:
        book.running_head = lambda page: (f"{page} RECORD OF THE VOLUNTEERS." if page % 2 == 0
                                          else f"{ordinal} REGIMENT. {page}")
        book.turn_page()
        regiment = book.heading(("Heading.Regiment", f"{ordinal} REGIMENT INFANTRY"), ".")[0]
        preface(book, words, "(Three Years.)", 14)
        for letter in "ABCDEFGHIK":
            company = book.heading("COMPANY ", ("Heading.Company", letter), ".")[0]
            for name, fewest, most in RANKS:
                surnames = words.sorted_surnames(book.chance.randint(fewest, most))
                if not surnames:
                    continue
                book.carried = {"Soldier.Regiment": regiment, "Soldier.Company": company,
                                "Soldier.Rank": book.heading(("Heading.Rank", name), ".")[0]}
                for surname in surnames:
                    age: list[Piece] = ["age ", ("Soldier.Age", str(book.chance.randint(17, 44))),
                                        "; "]
                    book.entry([("Soldier.Surname", surname), ", ",
                                ("Soldier.GivenName", words.first_name()), ", ",
                                *(age if book.chance.random() < 0.85 else []),
                                "res. ", ("Soldier.Residence", book.chance.choice(words.places)),
                                "; enl. ", ("Soldier.Enlisted", date(book, 1861, 1864)), "; ",
                                ("Soldier.Remarks", service(book, words)), "."])
    return ("Soldier: [Surname, GivenName, Age, Residence, Enlisted, Remarks, Regiment, Company, "
            "Rank]\nHeading:\n  heading: true\n  Regiment: {fills: Soldier.Regiment}\n"
            "  Company: {fills: Soldier.Company}\n  Rank: {fills: Soldier.Rank}\n")


def roster_in_columns(book: Volume, words: Words) -> str:
    """One regiment, a man to a line, with dittos for the rank and the town."""
    book.style = Style(width=110, lines=30, noise=0.004, hyphenates=False)
    book.running_head = lambda page: f"{page} HISTORY OF THE REGIMENT."
    preface(book, words, "CHAPTER I.", 60)
    book.running_head = lambda page: f"ROSTER. {page}"
    book.display("ROSTER.")
    for letter in "ABCDEFGHIKLM":
        book.carried = {"Soldier.Company": book.heading(("Heading.Company", f"Company {letter}"),
                                                        ".")[0]}
        book.display("Name.    Rank.    Residence.    Mustered in.    Remarks.")
        towns, above = words.distinct(words.places, 3), dict[str, str]()
        meant = dict[str, str]()
        ranks = [name[:-1] for name, _, most in RANKS for _ in range(min(most, 6))]
        officers = book.chance.choices(words.surnames, k=len(ranks))
        for number, surname in enumerate(officers + words.sorted_surnames(130)):
            pieces: list[Piece] = [("Soldier.Surname", surname), ", ",
                                   ("Soldier.GivenName", words.first_name()), " .... "]
            dittos = {}
            for label, value in (("Soldier.Rank", ranks[min(number, len(ranks) - 1)]),
                                 ("Soldier.Residence", book.chance.choice(towns))):
                if meant.get(label) == value:
                    dittos[label] = above[label]
                pieces += ['"' if label in dittos else (label, value), "   "]
                meant[label] = value
            pieces.append(("Soldier.Mustered", date(book, 1861, 1863)))
            if book.chance.random() < 0.6:
                pieces += ["   ", ("Soldier.Remarks", service(book, words).capitalize()), "."]
            above |= book.entry(pieces, dittos)
    return ("Soldier:\n  Surname:\n  GivenName:\n  Rank: {carry: ditto}\n"
            "  Residence: {carry: ditto}\n  Mustered:\n  Remarks:\n  Company:\n"
            "Heading:\n  heading: true\n  Company: {fills: Soldier.Company}\n")


def roster_in_paragraphs(book: Volume, words: Words) -> str:
    """A county history: each rank opens a paragraph of names, and a company's heading names two."""
    book.style = Style(width=70, lines=36, noise=0.003, spaced=True)
    book.running_head = lambda page: f"{page} HISTORY OF THE COUNTY."
    for ordinal in ORDINALS:
        preface(book, words, f"CHAPTER {book.chance.choice(ROMAN)}.", 10)
        for letter in sorted(book.chance.sample("ABCDEFGHIK", 5)):
            company, regiment = book.heading(
                "Company ", ("Heading.Company", letter), ", ",
                ("Heading.Regiment", f"{ordinal.title()} Infantry"), ".")
            for name, fewest, most in RANKS[3:]:
                records: list[tuple[list[Piece], dict[str, str]]] = [
                    ([("Heading.Rank", name), ":"], {})]
                for surname in words.sorted_surnames(book.chance.randint(fewest, most) // 2 + 1):
                    note: list[Piece] = [", ", ("Soldier.Remarks", service(book, words))]
                    records.append(([("Soldier.GivenName", words.first_name()), " ",
                                     ("Soldier.Surname", surname),
                                     *(note if book.chance.random() < 0.3 else []), ";"],
                                    {"Soldier.Company": company, "Soldier.Regiment": regiment,
                                     "Soldier.Rank": "@"}))
                book.paragraph(records)
    return ("Soldier: [GivenName, Surname, Remarks, Regiment, Company, Rank]\n"
            "Heading:\n  heading: true\n  Regiment: {fills: Soldier.Regiment}\n"
            "  Company: {fills: Soldier.Company}\n  Rank: {fills: Soldier.Rank}\n")


def army_list(book: Volume, words: Words) -> str:
    """Regiments in no order, with battle honours below, and men in order of seniority."""
    book.style = Style(width=60, lines=50, noise=0.012)
    book.running_head = lambda page: f"{page} INFANTRY."
    number, pick = book.chance.randint, book.chance.choice
    for count in range(4, 110):
        regiment = book.heading(("Heading.Regiment", f"{count}th ({pick(words.places)}) Regiment "
                                 "of Foot"), ".")[0]
        for _ in range(number(0, 3)):
            book.display(" ".join(f'"{pick(words.places).upper()}."' for _ in range(number(1, 3))))
        for name, fewest, most in [("Colonel", 1, 1), ("Majors", 2, 2), ("Captains", 6, 12),
                                   ("Lieutenants", 8, 20), ("Ensigns", 4, 8), ("Surgeon", 0, 1)]:
            for place in range(number(fewest, most)):
                if place == 0:
                    book.carried = {"Officer.Regiment": regiment, "Officer.Rank":
                                    book.heading(("Heading.Rank", name), ".")[0]}
                dated: list[Piece] = [" ", ("Officer.Date", date(book, 1820, 1850))]
                book.entry([("Officer.Name", f"{words.first_name()} {pick(words.surnames)}"),
                            *(dated if book.chance.random() < 0.7 else [])])
        book.display(f"Agents, Messrs. {pick(words.surnames[::200])} & Co.")
    return ("Officer: [Name, Date, Regiment, Rank]\nHeading:\n  heading: true\n"
            "  Regiment: {fills: Officer.Regiment}\n  Rank: {fills: Officer.Rank}\n")


def roll_of_graduates(book: Volume, words: Words) -> str:
    """Faculties and bare years, which each page repeats as continued."""
    book.style = Style(width=56, lines=40)
    preface(book, words, "PREFACE", 12)
    pick = book.chance.choice
    for name in ("Arts", "Divinity", "Law", "Medicine"):
        faculty = book.heading("Faculty of ", ("Heading.Faculty", name))[0]
        for year in range(1830, 1900):
            book.carried = {"Graduate.Faculty": faculty,
                            "Graduate.Year": book.heading(("Heading.Year", str(year)))[0]}
            book.running_head = lambda page: f"{page} GRADUATES\n\n{year}—Continued."
            for surname in words.sorted_surnames(book.chance.randint(3, 30)):
                death: list[Piece] = ["; d. ", ("Graduate.Died", str(year + len(surname) * 5))]
                book.entry([pick(["", "", "*"]), ("Graduate.GivenName", words.first_name()), " ",
                            ("Graduate.Surname", surname), ", ",
                            ("Graduate.Occupation", pick(words.trades)), ", ",
                            ("Graduate.Residence", pick(words.places)),
                            *(death if book.chance.random() < 0.4 else []), "."])
    return ("Graduate: [GivenName, Surname, Occupation, Residence, Died, Faculty, Year]\n"
            "Heading:\n  heading: true\n  Faculty: {fills: Graduate.Faculty}\n"
            "  Year: {fills: Graduate.Year}\n")
