"""What invented volumes of several kinds have beside their lists."""
from printing import Volume
from words import Words

ROMAN = "I II III IV V VI VII VIII IX X XI XII".split()


def preface(book: Volume, words: Words, title: str, paragraphs: int) -> None:
    book.display(title)
    for _ in range(paragraphs):
        book.prose(words.paragraph())


def advert(book: Volume, words: Words) -> None:
    pick = book.chance.choice
    book.display(f"{pick(words.given)[0]}. {pick(words.surnames)} & Co.".upper())
    book.display(pick(words.trades).upper())
    book.prose(words.passage(4, 12))
    book.display(f"{book.chance.randint(1, 99)} {pick(words.streets)}. Tel. {len(book.gold)}")


def index(book: Volume, words: Words, title: str) -> None:
    book.running_head = lambda page: f"{title} {page}"
    book.turn_page()
    book.display(title)
    for surname in words.sorted_surnames(700):
        pages = sorted(book.chance.sample(range(1, 300), book.chance.randint(1, 3)))
        book.prose(f"{surname}, {words.first_name()}, {', '.join(map(str, pages))}.")
