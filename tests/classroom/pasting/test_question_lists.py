"""Pasted questions, and those that come with Felek."""

import re
from fractions import Fraction
from itertools import product

import pytest

from felek.classroom.pasting.question_lists import read_pasted, sample_questions
from felek.core.refusal import Refusal
from felek.core.text import LANGUAGES, use_language
from felek.wheel.show.questions import Question, checked_question

BOTH = (Question("Başkent?", "Ankara"), Question("7 × 8?", "56"), Question("En uzun nehir?"))
BARE = tuple(Question(question.text) for question in BOTH)


@pytest.mark.parametrize(
    "text",
    [
        "Başkent?\tAnkara\n7 × 8?\t56\nEn uzun nehir?",
        "\ufeffSORU\tCEVAP\r\nBaşkent?\tAnkara\r\n\t\r\n7 × 8?\t56\r\nEn uzun nehir?\t\r\n",
        "1\tBaşkent?\tAnkara\n2\t7 × 8?\t56\n3\tEn uzun nehir?\t\n4\t\t\n5\t\t",
        "No\tAnswer\tQuestion\n1\tAnkara\tBaşkent?\n2\t56\t7 × 8?\n3\t\tEn uzun nehir?",
        "Tekrar\t\t\nSoru No\tSoru\tYanıt\n1\tBaşkent?\tAnkara\n2\t7 × 8?\t56\n3\tEn uzun nehir?",
        '\tBaşkent?\tAnkara\n\t7 × 8?\t56\n\t"En uzun\nnehir?"\t',
        "Soru;Cevap\nBaşkent?;Ankara\n7 × 8?;56\nEn uzun nehir?;",
        "No,Question,Answer\n1,Başkent?,Ankara\n2,7 × 8?,56\n3,En uzun nehir?,",
        "7-A\tTekrar\nSoru\tCevap\nBaşkent?\tAnkara\n7 × 8?\t56\nEn uzun nehir?",
        "1. Başkent?\tAnkara\n2. 7 × 8?\t56\n3. En uzun nehir?",
        "1) Başkent?\nCevap: Ankara\n\n2) 7 × 8?\nCEVAP: 56\n\n3) En uzun nehir?",
    ],
)
def test_questions_with_answers(text):
    assert read_pasted(text)[::2] == (BOTH, "")


@pytest.mark.parametrize(
    "marks",
    [
        *(("", "", ""), ("1. ", "2. ", "3. "), ("1.\t", "2.\t", "3.\t"), ("1\t", "2\t", "3\t")),
        *(("9) ", "10) ", "11) "), ("1- ", "2- ", "3-"), ("• ", "• ", "• "), ("•\t",) * 3),
        *(("Soru 1: ", "Soru 2: ", "Soru 3: "), ("Sorular\n", "", ""), ("Test\n1. ", "2. ", "3. ")),
    ],
)
def test_a_document_s_list(marks):
    text = "\n".join(mark + each.text for mark, each in zip(marks, BARE, strict=True))
    assert read_pasted(text).questions == BARE


@pytest.mark.parametrize(
    "text",
    [
        "2. Dünya Savaşı ne zaman bitti?\nBaşkent?\n3. Selim kimdir?",
        "1.5 + 1 = ?\n2.5 + 1 = ?",
        "1 - 2 = ?\n2 - 1 = ?\n3-1 = ?",
        "Soru, cevaptan önce mi gelir?\nElma; armut, kiraz?",
        "Başkent?\nII. Mehmet kimdir?\nA. Haşim kimdir?",
        "- 3 + 5 = ?\n=2+2",
        '"Kar" sözcüğünün eş seslisi?\n<b>Kalın</b> & eğik?',
    ],
)
def test_what_only_looks_like_a_mark_stays(text):
    assert [each.text for each in read_pasted(text).questions] == text.splitlines()


def test_numbers_that_do_not_count_up_are_questions():
    assert read_pasted("12\tXII\n40\tXL").questions == (("12", "XII"), ("40", "XL"))


def test_an_answer_that_reads_like_a_heading_is_an_answer():
    assert read_pasted("Question ne demek?\tSoru").questions == (("Question ne demek?", "Soru"),)


def test_choices_stay_with_their_question():
    pasted = read_pasted("1. Başkent?\nA) Ankara\nB) İzmir\nCevap: A\n2. 2 + 2?\nA) 4\nB) 5")
    assert pasted.questions == (("Başkent? A) Ankara B) İzmir", "A"), ("2 + 2? A) 4 B) 5", ""))


@pytest.mark.parametrize(
    "text",
    [
        "1.\tBaşkent?\r\nCevap: Ankara\r\n2.\t7 × 8?\r\nCevap:\t56\r\n3.\tEn uzun nehir?\r\n",
        "•\tBaşkent?\nCevap: Ankara\n•\t7 × 8?\nCevap: 56\n•\tEn uzun nehir?",
        "7. Sınıf Tekrar\n\n1.\tBaşkent?\tAnkara\n2.\t7 × 8?\t56\n3.\tEn uzun nehir?",
        "1. Ünite\n1. Başkent? (Cevap: Ankara)\n2. 7 × 8? Yanıt: 56\n3. En uzun nehir?",
        "1- Başkent?\n2- 7 × 8?\n3- En uzun nehir?\n\nCEVAP ANAHTARI\n1- Ankara\n2-56",
        "1.\tBaşkent?\n2.\t7 × 8?\n3.\tEn uzun nehir?\nAnswers:\n1.\tAnkara\n2.\t56",
        "Başkent?\n7 × 8?\nEn uzun nehir?\nCevaplar\n2) 56\n1) Ankara",
    ],
)
def test_a_document_s_answers_never_become_questions(text):
    assert read_pasted(text)[::2] == (BOTH, "")


def test_a_plain_line_under_each_numbered_question_is_its_answer():
    assert read_pasted("1. Başkent?\nAnkara\n2. 7 × 8?\n56").questions == BOTH[:2]
    orders = read_pasted("1. Suyun formülünü yaz.\nH2O\n2. Çarp: 7, 8\n56")
    assert orders.questions == (("Suyun formülünü yaz.", "H2O"), ("Çarp: 7, 8", "56"))


@pytest.mark.parametrize(
    "choices", ["A)\t4\nB)\t7", "A) 4\tB) 7", "\tA) 4\t\tB) 7", "A)\t4\tB)\t7", "A) 4   B) 7"]
)
def test_a_test_paper_gives_one_question_for_each_number(choices):
    paper = (
        f"Tarama\nAdı:\nSüre 20 dakikadır.\n1.\tHangisi asal?\n{choices}\n"
        "2.\tÜç elma var.\nI.\tBiri yendi.\nKaç elma kaldı?\na.\t2\nb.\t3\n"
        "Cevap anahtarı\n1-B 2-A"
    )
    assert read_pasted(paper) == (
        (
            ("Hangisi asal? A) 4 B) 7", "B"),
            ("Üç elma var. I. Biri yendi. Kaç elma kaldı? a. 2 b. 3", "A"),
        ),
        "Tarama",
        "These lines were passed over: Adı:; Süre 20 dakikadır.",
    )


def test_a_title_is_given_and_what_is_passed_over_is_named():
    pasted = read_pasted("Kesirler\nSoru\tKonu\tCevap\n1/2 + 1/2?\tToplama\t1")
    assert pasted == ((("1/2 + 1/2?", "1"),), "Kesirler", "These columns were passed over: Konu.")
    assert read_pasted("Soru\tPuan\na?\t5")[::2] == (
        (("a?", ""),),
        "These columns were passed over: Puan.",
    )
    assert read_pasted("a?\tb\nc?\td\te").remarks.startswith("row 2: ")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a?\tb\n\n\tc", "row 3: The question is empty."),
        ("1. a?\n2.\n3. c?", "row 2: The question is empty."),
        ("1. Işık?\n2. b?\n3. ışık?", "row 3: This question is in the list already."),
        ("a?\nb?\t" + "c" * 401, "row 2: .* 400 characters, not 401"),
        ("\n".join(f"Kaç {n}?" for n in range(301)), "row 301: A show has at most 300"),
        ("Soru\tCevap", "no questions under the header"),
        (" \n", "nothing to paste"),
        ("1. a?\n2. b?\nAnswers\n1. c\n3. d", "row 5: An answer in the key must begin"),
    ],
    ids=range(8),
)
def test_a_faulty_row_is_named(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_pasted(text)


def test_the_most_and_the_longest_questions_can_be_pasted():
    text = "\n".join(f"{n}\t{n:?>400}\t{'c' * 400}" for n in range(1, 301))
    assert len(read_pasted(text).questions) == 300


def test_an_accent_apart_from_its_letter_is_not_counted():
    assert checked_question("s\u0327" * 400, "o\u0308") == ("ş" * 400, "ö")


def chance(outcomes, is_wanted):
    outcomes = list(outcomes)
    return Fraction(sum(map(is_wanted, outcomes)), len(outcomes))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sample_s_answers_are_right(language):
    coin, die = "HT", range(1, 7)
    # Each with the numbers that its question gives, in their order.
    expected = [
        ("", chance(coin, lambda side: side == "H")),
        ("6", chance(die, lambda n: n == 6)),
        ("4", chance(die, lambda n: n > 4)),
        ("7", chance(die, lambda n: n == 7)),
        ("10", chance(die, lambda n: n < 10)),
        ("1", chance(die, lambda n: n != 1)),
        ("6", chance(die, lambda n: 6 % n == 0)),
        ("3 5", chance("r" * 3 + "b" * 5, lambda ball: ball == "r")),
        ("2 3 5", chance("r" * 2 + "b" * 3 + "g" * 5, lambda ball: ball != "b")),
        ("12 18", chance("g" * 12 + "b" * 18, lambda pupil: pupil == "g")),
        ("", chance(range(1, 8), lambda day: day in (6, 7))),
        ("1 10 3", chance(range(1, 11), lambda n: n % 3 == 0)),
        ("1 20", chance(range(1, 21), lambda n: any(root * root == n for root in range(n + 1)))),
        ("1 12", chance(range(1, 13), lambda n: sum(n % d == 0 for d in range(1, n + 1)) == 2)),
        ("45", chance(range(360), lambda degree: degree < 45)),
        ("", chance(product(coin, coin), lambda sides: "T" not in sides)),
        ("", chance(product(coin, coin), lambda sides: "H" in sides)),
        ({"en": "", "tr": "6"}[language], chance(product(die, die), lambda two: two == (6, 6))),
        ("5", chance(product(die, die), lambda two: sum(two) == 5)),
        ("3", chance(product(coin, die), lambda two: two == ("H", 3))),
    ]
    use_language(language)
    try:
        questions = sample_questions()
    finally:
        use_language("en")
    given = [(" ".join(re.findall(r"\d+", text)), answer) for text, answer in questions]
    assert given == [(numbers, str(answer)) for numbers, answer in expected]
