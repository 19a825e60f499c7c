import pytest

from tests.memory.support import found, hits, keep

OTHERS = [
    "The corn price fell",
    "Pollen is high in the centre",
    "Центр города",
    "Kept 0xab12cd34ef",
]


@pytest.mark.parametrize(
    ("note", "questions"),
    [
        (
            "The meanReversion setup lost just under $100k",
            ["mean reversion", "$100,000", "meanreversion", "100K", "0.1 million", "MeanReversion"],
        ),
        ("A mean-reversion fund of $1,200,000,000", ["meanReversion", "1.2bn", "$1.2 billion"]),
        ("Sold ETHUSDC", ["ETH", "eth/usdc", "ethusdc"]),
        ("Sold ETH-USDC", ["ETHUSDC"]),
        ("Long 1000PEPEUSDT and eurusd on RSI14", ["pepe", "EUR", "rsi"]),
        ("Опросы недооценили явку на выборах", ["выборы", "явка", "опрос", "опросов"]),
        ("Рынок ждал снижения ставки", ["рынка", "ставок", "снижение"]),
        ("Die Umfragen lagen falsch", ["Umfrage", "falsche"]),
        ("Die Wahl war knapp", ["Wahlen"]),
        ("Las elecciones fueron reñidas", ["elección"]),
        ("Gli ultimi sondaggi", ["sondaggio"]),
        ("Sondaże myliły się w wyborach", ["wybory"]),
        ("Anketler yanıldı", ["anket"]),
        ("Οι εκλογές", ["εκλογών"]),
        ("نتائج الانتخابات", ["انتخابات"]),
    ],
)
def test_another_spelling_finds_the_note_and_no_other(journal, note, questions):
    for other in OTHERS:
        keep(journal, other)
    kept = keep(journal, note)
    assert {q: found(journal, q) for q in questions} == {q: [kept] for q in questions}


def test_a_word_that_only_begins_alike_finds_nothing(journal):
    for other in OTHERS:
        keep(journal, other)
    assert found(journal, "corner poll cent цена ab 12") == []


def test_a_hit_names_the_word_as_the_note_has_it(journal):
    keep(journal, "Die Umfragen lagen falsch")
    assert hits(journal, "Umfrage falsch")[0]["why"] == {"words": ["umfragen", "falsch"]}
