"""Pasted questions, and those that come with Felek."""

import re
from contextlib import suppress
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as some

from felek.classroom.editing.questions import sample_questions
from felek.classroom.pasting.proposal import Role
from felek.classroom.pasting.question_layout import propose_questions
from felek.classroom.pasting.question_reading import read_questions
from felek.classroom.pasting.table import PICTURE, lowered, raised, table_of_text
from felek.core.refusal import Refusal
from felek.core.text import LANGUAGES, use_language
from felek.wheel.show.questions import Question, checked_question, with_choices_apart

BOTH = (Question("Başkent?", "Ankara"), Question("7 × 8?", "56"), Question("En uzun nehir?"))
BARE = tuple(Question(question.text) for question in BOTH)


def proposed(text):
    return propose_questions(table_of_text(text))


def pasted(text):
    return read_questions(proposed(text)).result


def not_used(text):
    return [entry.text for entry in read_questions(proposed(text)).entries if not entry.is_used]


@pytest.mark.parametrize(
    "text",
    [
        "Başkent?\tAnkara\n7 × 8?\t56\nEn uzun nehir?",
        "\ufeffSORU\tCEVAP\r\nBaşkent?\tAnkara\r\n\t\r\n7 × 8?\t56\r\nEn uzun nehir?\t\r\n",
        "1\tBaşkent?\tAnkara\n2\t7 × 8?\t56\n3\tEn uzun nehir?\t\n4\t\t\n5\t\t",
        "No\tAnswer\tQuestion\n1\tAnkara\tBaşkent?\n2\t56\t7 × 8?\n3\t\tEn uzun nehir?",
        "Tekrar\t\t\nSoru No\tSoru\tYanıt\n1\tBaşkent?\tAnkara\n2\t7 × 8?\t56\n3\tEn uzun nehir?",
        '\tBaşkent?\tAnkara\n\t7 × 8?\t56\n\t"En uzun nehir?"\t',
        "Soru;Cevap\nBaşkent?;Ankara\n7 × 8?;56\nEn uzun nehir?;",
        "7-A Tekrar;\n;\nSoru;Cevap\nBaşkent?;Ankara\n7 × 8?;56\nEn uzun nehir?;",
        "No,Question,Answer\n1,Başkent?,Ankara\n2,7 × 8?,56\n3,En uzun nehir?,",
        "7-A\tTekrar\nSoru\tCevap\nBaşkent?\tAnkara\n7 × 8?\t56\nEn uzun nehir?",
        "1. Başkent?\tAnkara\n2. 7 × 8?\t56\n3. En uzun nehir?",
        "1) Başkent?\nCevap: Ankara\n\n2) 7 × 8?\nCEVAP: 56\n\n3) En uzun nehir?",
        "Soru\tBaşkent?\t7 × 8?\tEn uzun nehir?\nCevap\tAnkara\t56",
        "S1) Başkent?\nC1) Ankara\nS2) 7 × 8?\nC2) 56\nS3) En uzun nehir?",
        "Tekrar\nS.1-\tBaşkent?\nC.1-\tAnkara\n\nS.2-\t7 × 8?\nC.2-\t56\n\nS.3-\tEn uzun nehir?",
        "Q1. Başkent?\nA1. Ankara\nQ2. 7 × 8?\nA2. 56\nQ3. En uzun nehir?",
        "Soru 1: Başkent?\nCevap 1: Ankara\nSoru 2: 7 × 8?\nCevap 2: 56\nSoru 3: En uzun nehir?",
    ],
)
def test_questions_with_answers(text):
    assert pasted(text) == BOTH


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
    assert pasted(text) == BARE


@pytest.mark.parametrize(
    "text",
    [
        "2. Dünya Savaşı ne zaman bitti?\nBaşkent?\n1. Selim kimdir?",
        "(x + a) (x + b) çarpımı nedir?\n2**3 * 4**2 = ?",
        "1.5 + 1 = ?\n2.5 + 1 = ?",
        "1 - 2 = ?\n2 - 1 = ?\n3-1 = ?",
        "Soru, cevaptan önce mi gelir?\nElma; armut, kiraz?",
        "Başkent?\nII. Mehmet kimdir?\nA. Haşim kimdir?",
        "- 3 + 5 = ?\n=2+2",
        '"Kar" sözcüğünün eş seslisi?\n<b>Kalın</b> & eğik?',
    ],
)
def test_what_only_looks_like_a_mark_stays(text):
    assert [each.text for each in pasted(text)] == text.splitlines()


def test_numbers_that_do_not_count_up_are_questions():
    assert pasted("12\tXII\n40\tXL") == (("12", "XII"), ("40", "XL"))


def test_an_answer_that_reads_like_a_heading_is_an_answer():
    assert pasted("Question ne demek?\tSoru") == (("Question ne demek?", "Soru"),)


@pytest.mark.parametrize(
    "text",
    [
        "1. Başkent?\nA) Bolu\nB) Ankara\nCevap: B\n2. 2 + 2?\nA) 4\nB) 5\nYANIT: A",
        "Başkent? A) Bolu B) Ankara Doğru cevap: B\n2 + 2? A) 4 B) 5 (Cevap: A)",
        "No\tSoru\tCevap\n1\tBaşkent?\tB\n\tA) Bolu\n\tB) Ankara\n2\t2 + 2?\tA\n\tA) 4\n\tB) 5",
        "**1.** Başkent?\n- A) Bolu\n- B) Ankara\n**Cevap:** B\n**2.** 2 + 2?\n*A) 4\nB) 5",
        "S: Başkent? A) Bolu B) Ankara\nC: B\nS: 2 + 2? A) 4 B) 5\nC: A",
        "Başkent?\nA) Bolu\n*B) Ankara\n\n2 + 2?\n*A) 4\nB) 5",
        "Başkent?\nCevap B\nA) Bolu\nB) Ankara\n2 + 2? Answer: A\nA) 4\nB) 5",
        "1. Başkent?\nA) Bolu\tB) Ankara\n2. 2 + 2?\nA) 4\tB) 5\nCevaplar\nSoru\t1\t2\nŞık\tB\tA",
        "1. Başkent?\nA) Bolu\tB) Ankara\n2. 2 + 2?\nA) 4\tB) 5\n1. B\n2. A",
        "1. Başkent? A) Bolu B) Ankara\n2. 2 + 2? A) 4 B) 5\nTestin cevap anahtarı: 1-B, 2-A",
        '"1. Başkent?\nA) Bolu\nB) Ankara"\t"2. 2 + 2?\nA) 4\nB) 5"\nAnswer key\n1\tB\t2\tA',
    ],
)
def test_choices_stay_with_their_question_and_the_answer_never_does(text):
    assert pasted(text) == (("Başkent?\nA) Bolu\nB) Ankara", "B"), ("2 + 2?\nA) 4\nB) 5", "A"))


@pytest.mark.parametrize(
    "text",
    [
        "Soru\tA\tB\tC\tDoğru Yanıt\nTek olan?\t2\t4\t1\tc",
        "Soru\tA şıkkı\tB şıkkı\tC şıkkı\tSüre\tCevap\nTek olan?\t2\t4\t1\t30\tC",
        "Question - max 95\tOption 1\tOption 2\tOption 3\tCorrect answer(s)\nTek olan?\t2\t4\t1\t3",
        "Tek olan?\tA) 2\tB) 4\t*C) 1",
    ],
)
def test_choices_in_columns_get_their_letters_and_the_right_one_is_the_answer(text):
    assert pasted(text) == (("Tek olan?\nA) 2\nB) 4\nC) 1", "C) 1"),)


def test_a_dash_after_every_question_divides_it_from_its_answer():
    assert pasted("Başkent? - Ankara\n7 × 8? - 56") == BOTH[:2]


def test_a_solution_is_hidden_with_its_answer():
    text = "1. a?\nCevap: 4\nÇözüm: 2 + 2\n= 4\n2. b?\nÇözüm: 1 + 1\nCevap: 2"
    assert pasted(text) == (("a?", "4\nÇözüm: 2 + 2\n= 4"), ("b?", "Çözüm: 1 + 1\n2"))


@pytest.mark.parametrize(
    "text",
    [
        "a?\nCevap:\nİki\nb?\nCevap:\nÜç",
        "1. a? Cevap:\nİki\n2. b? Cevap:\nÜç",
        "a?\nCevap:\nİki\n\nb?\nCevap:\nÜç",
    ],
)
def test_an_answer_may_stand_on_the_line_under_its_word(text):
    assert pasted(text) == (("a?", "İki"), ("b?", "Üç"))


def test_a_question_keeps_its_lines_and_their_indentation():
    one, other = "Ne yazar?\nif x:\n    a()\nb()", "Ne yazar?\nif x:\n    a()\n    b()"
    text = f"1. {one}\nCevap: 1\n2. {other.replace('    ', chr(9))}\nCevap: 2"
    assert pasted(text) == ((one, "1"), (other, "2"))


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
    assert pasted(text) == BOTH


def test_a_line_is_no_answer_by_its_place_and_the_last_question_ends_like_the_others():
    text = "1. Üç elma var.\nKaçı kırmızı?\n2. Bir zar var.\nKaç yüzü var?\nKolay gelsin."
    assert pasted(text) == (
        ("Üç elma var.\nKaçı kırmızı?", ""),
        ("Bir zar var.\nKaç yüzü var?", ""),
    )
    assert not_used(text) == ["Below the list"]
    assert read_questions(proposed(text)).summary.endswith("No answers were found.")


def test_a_line_after_a_question_can_be_taken_from_it_or_given_to_it():
    proposal = proposed("1. a?\nA) 1\nB) 2\nSayfayı çevir.\n2. b?\nA) 3\nB) dört\nyüz\nelli")
    proposal.switch(1, on=False)
    proposal.switch(4, on=True)
    texts = [each.text for each in read_questions(proposal).result]
    assert texts == ["a?\nA) 1\nB) 2", "b?\nA) 3\nB) dört\nyüz\nelli"]


def test_a_numbered_list_inside_a_question_stays_in_it():
    text = "1) Sırala:\n1. Kes\n2. Pişir\n3. Ye\n2) a?\n3) b?"
    assert [each.text for each in pasted(text)] == ["Sırala:\n1. Kes\n2. Pişir\n3. Ye", "a?", "b?"]


def test_of_many_columns_none_is_the_answer_until_the_user_says_so():
    proposal = proposed("Başkent neresi?\tCoğrafya\tAnkara\n7 × 8 kaçtır?\tÇarpma\t56")
    assert [each.answer for each in read_questions(proposal).result] == ["", ""]
    proposal.give_role(2, Role.ANSWER)
    assert [each.answer for each in read_questions(proposal).result] == ["Ankara", "56"]


@pytest.mark.parametrize(
    "choices", ["A)\t4\nB)\t7", "A) 4\tB) 7", "\tA) 4\t\tB) 7", "A)\t4\tB)\t7", "A) 4   B) 7"]
)
def test_a_test_paper_gives_one_question_for_each_number(choices):
    paper = (
        f"Tarama\nAdı:\nSüre 20 dakikadır.\n1.\tHangisi asal?\n{choices}\n"
        "2.\tÜç elma var.\nI.\tBiri yendi.\nKaç elma kaldı?\na.\t2\nb.\t3\n"
        "Cevap anahtarı\n1-B 2-A"
    )
    assert pasted(paper) == (
        ("Hangisi asal?\nA) 4\nB) 7", "B"),
        ("Üç elma var.\nI. Biri yendi.\nKaç elma kaldı?\na. 2\nb. 3", "A"),
    )
    assert not_used(paper) == ["Above the list"] * 3 + ["Answer key"] * 2
    assert proposed(paper).name == "Tarama"


def test_a_title_is_given_and_other_columns_are_passed_over():
    proposal = proposed("Kesirler\nSoru\tKonu\tCevap\n1/2 + 1/2?\tToplama\t1")
    assert (proposal.name, proposal.roles) == (
        "Kesirler",
        [Role.QUESTION, Role.UNUSED, Role.ANSWER],
    )
    assert pasted("Soru\tPuan\na?\t5") == (("a?", ""),)


@pytest.mark.parametrize(
    ("text", "reason", "others"),
    [
        ("a?\tb\n\n\tc", "Question 2: The question is empty.", 1),
        ("1. a?\n2.\n3. c?", "Question 2: The question is empty.", 2),
        ("7. Işık?\n\n8. b?\n9. ışık?\n10. c?", "Question 9: This question is in the list", 3),
        ("a?\nb?\t" + "c" * 401, "Question 2: .* 400 characters, not 401", 1),
        ("\n".join(f"Kaç {n}?" for n in range(301)), "Question 301: A show has at most 300", 300),
        ("1. a?\n2. b?\nAnswers\n1. c\n3. d", "This line of the answer key fits no question", 2),
    ],
    ids=range(6),
)
def test_a_faulty_row_is_named_by_its_own_number_and_the_others_are_pasted(text, reason, others):
    entries, questions, _ = read_questions(proposed(text))
    (lost,) = (entry.text for entry in entries if entry.is_lost)
    assert re.match(reason, lost)
    assert len(questions) == others


def test_a_question_that_had_a_picture_is_off_until_it_is_switched_on():
    proposal = proposed(f"1. a?\n2. {PICTURE} = 4 ise x?\n3. Alanı?\n{PICTURE}")
    assert read_questions(proposal).summary.startswith(
        "1 question will be pasted. No answers were found. These are left out: 2, 3."
    )
    proposal.switch(1, on=True)
    assert read_questions(proposal).result[1].text == "[…] = 4 ise x?"


def test_raised_and_lowered_text_stays_so():
    assert [raised(text) for text in ("3", "−12 ", "n + 1", "1/2")] == [
        "³",
        "⁻¹² ",
        "ⁿ⁺¹",
        "^(1/2)",
    ]
    assert [lowered(text) for text in ("2", "AB")] == ["₂", "_(AB)"]


def test_a_choice_is_never_broken_after_its_letter():
    assert with_choices_apart("Kaç? A) 1 C) 3\nB) 2 D) 4", "_") == "Kaç?\nA)_1\nB)_2\nC)_3\nD)_4"


_PIECES = [
    "\t",
    "\n",
    "\n",
    " ",
    '"',
    "1",
    "2. ",
    "1. ",
    "A) ",
    "B) ",
    "*",
    "Soru",
    "a?",
    "Cevaplar",
]


@given(
    some.lists(some.sampled_from([*_PIECES, " Cevap: gizli", "(Cevap: gizli)"]), max_size=30).map(
        "".join
    )
)
def test_no_marked_answer_is_ever_outside_a_covered_column(text):
    with suppress(Refusal):
        proposal = proposed(text)
        open_columns = [n for n in range(len(proposal.roles)) if not proposal.holds_answers(n)]
        texts = [row.cells[n] for row in proposal.rows for n in open_columns]
        assert "gizli" not in "".join([*texts, *(e.text for e in read_questions(proposal).entries)])


def test_a_thousand_rows_are_the_limit_however_many_lines_each_has():
    test = "".join(f"{n}. Kaç {n}?\nA) 1\nB) 2\nC) 3\nD) 4\nCevap: A\n" for n in range(1, 301))
    assert len(pasted(test)) == 300
    with pytest.raises(Refusal, match="at most 1,000 rows"):
        proposed("a?\n" * 1001)


def test_the_most_and_the_longest_questions_can_be_pasted():
    text = "\n".join(f"{n}\t{n:?>400}\t{'c' * 400}" for n in range(1, 301))
    assert len(pasted(text)) == 300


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


@pytest.mark.parametrize(
    "key", ["1-C 2-0,5 3-2 ve 4", "1) C  2) 0,5  3) 2 ve 4", "1. C, 2. 0,5; 3. 2 ve 4"]
)
def test_a_key_may_have_several_answers_on_a_line(key):
    questions = pasted(f"1. Bir?\n2. İki?\n3. Üç?\nCevaplar\n{key}")
    assert [each.answer for each in questions] == ["C", "0,5", "2 ve 4"]


def test_choices_need_no_space_after_their_letter():
    assert with_choices_apart("Asal? A)4 B)-7 C) 9") == "Asal?\nA) 4\nB) -7\nC) 9"
    assert with_choices_apart("(A)² + (B)² nedir?") == "(A)² + (B)² nedir?"


def test_a_passage_stands_in_front_of_as_many_questions_as_it_is_added_to():
    proposal = proposed("Test\nAda'nın 6 kalemi var.\n1. Yarısı?\n2. İki katı?\n3. Başkent?")
    proposal.extend_passage(1)
    proposal.extend_passage(1)
    entries, questions, _ = read_questions(proposal)
    assert [each.text for each in questions] == [
        *("Ada'nın 6 kalemi var.\nYarısı?", "Ada'nın 6 kalemi var.\nİki katı?", "Başkent?")
    ]
    assert entries[1].text == "Added to 2 questions below"
    proposal.switch(2, on=False)
    assert read_questions(proposal).result[1].text == "Başkent?"
    proposal.switch(1, on=False)
    assert read_questions(proposal).result[0].text == "İki katı?"


def test_a_passage_between_two_questions_moves_down_and_takes_no_answer_along():
    proposal = proposed("1. Bir?\nCevap: 1\nOku.\nAda 6 yaşında.\n2. Yaşı?\nCevap: 6\n3. Üç?")
    proposal.extend_passage(1)
    assert read_questions(proposal).result[:2] == (
        *(Question("Bir?", "1"), Question("Oku.\nAda 6 yaşında.\nYaşı?", "6")),
    )
    proposal.extend_passage(3)
    assert read_questions(proposal).result[1] == Question("Oku.\nAda 6 yaşında.\n2 Yaşı?\nÜç?")
    assert not proposal.can_extend_passage(3)


def test_the_numbers_of_questions_that_are_left_out_end_the_summary():
    summary = read_questions(proposed(f"1. Bir?\nCevap: 1\n2. {PICTURE}?\n3. Üç?")).summary
    assert summary.endswith("1 question has no answer. These are left out: 2.")


@pytest.mark.parametrize("sign", ",;")
def test_a_quoted_cell_keeps_its_line_breaks_and_other_quotation_marks_stay(sign):
    text = 'Soru|Cevap\r\n"Hangisi ""asal""?\nA) 4\nB) 7"|"B\nYedi"\r\n"Çalıkuşu" kimin?|Güntekin'
    assert pasted(text.replace("|", sign)) == (
        Question('Hangisi "asal"?\nA) 4\nB) 7', "B\nYedi"),
        Question('"Çalıkuşu" kimin?', "Güntekin"),
    )


def test_a_numbered_answer_belongs_only_to_the_question_of_its_number():
    assert pasted("S1) Asal?\nA) 4\nB) 7\nC1) B\nS2) Toplam?\nA1: 5\nCevap: 5") == (
        Question("Asal?\nA) 4\nB) 7", "B"),
        Question("Toplam?\nA1: 5", "5"),
    )
    apart = "S1) Başkent?\nS2) 7 × 8?\nC1) Ankara\nC2) 56"
    assert (pasted(apart), not_used(apart)) == (BARE[:2], ["Below the list"] * 2)


@pytest.mark.parametrize("place", [0, 2])
def test_steps_that_are_numbered_like_the_questions_stay_in_theirs(place):
    questions = [Question(f"{n} + 1?", str(n + 1)) for n in range(3)]
    questions.insert(place, Question("Sırala:\n1. Demle\n2. Kaynat", "2, 1"))
    lines = (f"{n}. {each.text}\nCevap: {each.answer}" for n, each in enumerate(questions, 1))
    assert pasted("\n".join(lines)) == tuple(questions)


def test_steps_in_the_last_question_stay_in_it_if_they_have_roman_numerals():
    last = "Sırala:\nI. Demle\nII. Kaynat"
    text = f"1. Başkent?\nCevap: Ankara\n2. {last}\nCevap: II, I"
    assert pasted(text) == (BOTH[0], Question(last, "II, I"))


@pytest.mark.parametrize("end", ["?", "."])
def test_the_questions_of_a_numbered_section_are_no_steps(end):
    text = "1. Bölüm\n1. Su|\n2. Buz|\n3. Kar|\n2. Bölüm\n1. Taş|\n2. Kum|".replace("|", end)
    assert [each.text[:2] for each in pasted(text)][:3] == ["Su", "Bu", "Ka"]


def test_a_question_s_own_mark_is_never_rewritten():
    assert pasted("Soru\tCevap\nS1: açık mı?\tEvet") == (Question("S1: açık mı?", "Evet"),)
