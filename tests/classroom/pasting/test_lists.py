"""Typing and pasting into a wheel."""

from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as some

from felek.classroom.editing.cells import Column, as_rows, with_column
from felek.classroom.pasting.grid_values import with_values
from felek.classroom.pasting.list_layout import propose_list
from felek.classroom.pasting.list_reading import read_list
from felek.classroom.pasting.proposal import CLASS_ROLES, Role
from felek.classroom.pasting.table import table_of_text
from felek.core.names import split_names
from felek.core.refusal import Refusal
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.segments import Cut, Lose, Pass, Plain, Prize

UNEQUAL = WheelRules((Pass(), Pass(weight=2), Lose(5, weight=4)))
CLASS = WheelRules((Plain(label="Ada"), Plain(label="Can")), remove=True)


def proposed(text):
    return propose_list(table_of_text(text))


def paste(text, beside=CLASSIC):
    return read_list(proposed(text), beside).result


def shown(proposal, beside=CLASS):
    return [entry.text for entry in read_list(proposal, beside).entries if entry.is_used]


def weights(rules):
    return [segment.weight for segment in rules.segments]


def passes(heading, cells):
    return f"Tür\t{heading}\n" + "\n".join(f"Pas\t{cell}" for cell in cells.split("|"))


@pytest.mark.parametrize(
    "text",
    [
        "prize\t1000\t1\t3\tÇay\ncut\t25\nlose\t30\npass",
        "Tür\tMiktar\tİsabet\tAğırlık\tEtiket\r\nÖDÜL\t1.000\t1\t3\tÇay\r\nKesinti\t%25\t\t\t\r\n"
        "Kayıp\t-30,00\t\t1\t\r\nPas\t\t\t\t\r\n\r\n",
        'Label,Kind,Weight,Amount,Hits\n"Çay",Prize,3,"1,000",1\n,Cut,,25%\n,Lose,,30\n,Pass',
        "O\u0308du\u0308l;1000;1;3;C\u0327ay\ncut;25\nlose;30\npass",
        "prize;1000;1;3;Çay\ncut;-25%\nlose;30\npass",
    ],
)
def test_rows_are_read_as_a_spreadsheet_copies_them(text):
    expected = Prize(1000, 1, weight=3, label="Çay"), Cut(25), Lose(30), Pass()
    assert paste(text).segments == expected


@pytest.mark.parametrize(
    ("heading", "cells", "expected"),
    [
        ("Ağırlık", "3||1.000|2,00", [3, 1, 1000, 2]),
        ("Ağırlık", "%25|12,5%|0,125|1/6|120°", [6, 3, 3, 4, 8]),
        ("Ağırlık", "90°||", [2, 3, 3]),
        ("Ağırlık", "%33|%33|%33", [1, 1, 1]),
        ("Ağırlık", "%17|%33|%50", [17, 33, 50]),
        ("Ağırlık", "%13|%88", [1, 7]),
        ("Ağırlık", "0,1666666667|0,3333333333|0,5", [1, 2, 3]),
        ("Olasılık", "%60|%30|%10", [6, 3, 1]),
        ("Chance", "70|29|1", [70, 29, 1]),
        ("Chance", "12,5|0,5|", [1, 4, 3]),
        ("Chance", "1/6 = 16.7%|5/6 ≈ 83.3%", [1, 5]),
        ("Weight\tChance", "1\t%90|3\t%10", [1, 3]),
    ],
)
def test_pasted_weights_are_read_as_people_write_them(heading, cells, expected):
    assert weights(paste(passes(heading, cells))) == expected


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("prize\t2,5", '"2,5" is not a whole number'),
        ("prize\t-50", "An amount is from 1 to 1000, not -50"),
        ("prize", "A prize, a cut or a loss needs an amount"),
        ("prise\t9", "Kind: "),
        ("plain\t5\t\t\ta", "Only a prize, a cut or a loss has an amount"),
        ("plain", "This row has no name"),
        ("pass\t\t\t\t" + "x" * 61, "A label has at most 60"),
        ("pass\t\t\t1,5", '"1,5" is not a whole number, or a share'),
        ("pass\t\t\t%0", '"%0" is not'),
        ("pass\t\t\t1/0", '"1/0" is not'),
        ("pass\t\t\t1001", "A weight is from 1 to 1000, not 1001"),
    ],
)
def test_a_faulty_row_is_switched_off_with_its_reason_and_the_others_are_pasted(row, reason):
    entries, rules, summary = read_list(proposed(f"pass\n{row}\nlose\t5"), CLASSIC)
    assert rules.segments == (Pass(), Lose(5))
    assert entries[1].is_lost
    assert reason in entries[1].text
    assert summary == "2 segments will be on the wheel. 1 row cannot be used."


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Kind\tAmount", "needs two rows or more"),
        ("Ada", "needs two rows or more"),
        (passes("Weight", "%40|%30|%10"), "add up to 80%, and not"),
        (passes("Weight", "1/2|1/3"), "add up to 83.33%, and not"),
        (passes("Weight", "%60|%40|"), "add up to 100%, which leaves nothing"),
        (passes("Weight", "%50|2|%25"), "A whole weight cannot stand beside shares"),
        (passes("Weight", "|1/2000"), "Weights up to 1000 cannot give this share"),
    ],
)
def test_rows_that_make_no_wheel_cannot_be_accepted(text, reason):
    _, rules, summary = read_list(proposed(text), CLASSIC)
    assert rules is None
    assert reason in summary


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "nothing to paste"),
        ("•\n•", "nothing to paste"),
        ("a\n" * 1001, "at most 1,000 rows"),
        ("a," * 1001, "at most 1,000 rows"),
        ("a" * 2_000_001, "too much text"),
        (("a\t" * 101 + "\n") * 2, "too much text"),
    ],
    ids=range(6),
)
def test_a_paste_past_the_limits_is_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        proposed(text)


def test_rows_past_the_hundredth_are_switched_off_until_there_is_room():
    proposal = proposed("pass\n" * 100 + "bankrupt")
    assert "at most 100 segments" in read_list(proposal, CLASSIC).entries[-1].text
    proposal.switch(0, on=False)
    assert shown(proposal)[98:] == ["Pass", "Bankrupt"]


def test_a_title_is_named_and_a_line_break_is_a_space():
    text = 'Kermes\t\n\t\nTür\tEtiket\nPas\t"bir daha\r\ndene"\nPas\t\n'
    segments = (Pass(label="bir daha dene"), Pass())
    assert paste(text) == CLASSIC._replace(segments=segments, name="Kermes")


def test_a_share_that_joins_a_wheel_leaves_the_others_their_proportions():
    proposal = proposed("prize\t10\t\t%30")
    proposal.joins = True
    rules = read_list(proposal, UNEQUAL).result
    assert (rules.segments[3], weights(rules)) == (Prize(10, weight=3), [1, 2, 4, 3])


@pytest.mark.parametrize(
    ("text", "first", "expected"),
    [
        ("7\n\n9\n", 0, [7, 1, 9]),
        ("8\r\n9\r\n", 1, [1, 8, 9]),
        ("Ağırlık\n12,5%\n37,5%\n50%", 0, [1, 3, 4]),
        ("Chance\n20\n30\n50", 0, [2, 3, 5]),
        ("%50", 0, [3, 1, 2]),
        ("33,3%", 0, [3, 2, 4]),
        ("1/4", 2, [1, 2, 1]),
    ],
)
def test_a_column_of_numbers_fills_the_weights_downward(text, first, expected):
    assert weights(with_values(table_of_text(text), UNEQUAL, first, Column.WEIGHT)) == expected


def test_a_column_that_is_too_long_is_refused():
    with pytest.raises(Refusal, match="3 values, but only 2 segments"):
        with_values(table_of_text("1\n2\n3"), UNEQUAL, 1, Column.WEIGHT)


@pytest.mark.parametrize("column", Column)
def test_a_column_of_names_is_never_written_over_cells(column):
    assert with_values(table_of_text("Ece\nNur"), CLASS, 0, column) is None


@given(some.lists(some.integers(1, 6), min_size=2, max_size=6), some.integers(1, 11))
def test_a_typed_share_is_the_chance_and_the_others_keep_their_proportions(before, twelfths):
    rules = WheelRules(tuple(Pass(weight=weight) for weight in before))
    after = weights(with_column(rules, 0, Column.WEIGHT, [f"{twelfths}/12"]))
    assert Fraction(after[0], sum(after)) == Fraction(twelfths, 12)
    assert len(set(map(Fraction, after[1:], before[1:]))) == 1


def test_a_copied_wheel_is_pasted_back_whole_and_holds_no_formula():
    rules = WheelRules(
        (Prize(5, 2, weight=7, label="=1+1", colour="#d32f2f"), Cut(9, label='"a", b'), Pass())
    )
    assert "\t=" not in as_rows(rules)
    assert paste(as_rows(rules)) == rules


def labels(text):
    rules = paste(text)
    assert rules.is_picker
    return [(segment.label, segment.weight) for segment in rules.segments]


@pytest.mark.parametrize(
    "text",
    [
        "Ada Kaya\r\n\r\n Can  Er\r\nIşıl Su\r\n",
        "1\tAda Kaya\n2\tCan Er\n3\tIşıl Su",
        "1. Ada Kaya\n2. Can Er\n4) Işıl Su",
        "1-Ada Kaya\n2-Can Er\n3-Işıl Su",
        "• Ada Kaya\n• Can Er\n•\tIşıl Su",
        "Nöbetçiler\n1 Ada Kaya\n2 Can Er\n3 Işıl Su",
        "Ada Kaya\t53\nCan Er\t1\nIşıl Su\t7",
        "Ada Kaya\t85\t90\nCan Er\t70\t60\nIşıl Su\t70\t65",
        "No\tİsim\tNo\tİsim\n1\tAda Kaya\t3\tIşıl Su\n2\tCan Er",
        "\t\tEkim\nNo\tAdı Soyadı\t1\t2\n57\tAda Kaya\t+\t-\n9\tCan Er\n12\tIşıl Su\t+\t+",
        "1\tAda Kaya\t3\tIşıl Su\n2\tCan Er",
        "5. Sınıf\nSıra No Okul No Adı Soyadı Cinsiyeti Pansiyon\n1 57 Ada Kaya Kız\n"
        "2 90 Can Er Erkek\n5. Sınıf\n3 12 Işıl Su Kız\nSayfa 2",
        "1\t57\tAda\tKaya\n2\t90\tCan\tEr\n3\t12\tIşıl\tSu",
        "Ada Kaya, Can Er, Işıl Su",
        "Ada Kaya,\nCan Er,\nIşıl Su",
        "Ad\tAda\tCan\tIşıl\nSoyad\tKaya\tEr\tSu\nBoy\t150\t148",
        "Okul No\t57\t90\t12\nAdı Soyadı\tAda Kaya\tCan Er\tIşıl Su",
        'No,"Adı\nSoyadı",Not\n57,"Ada\nKaya",\n90,Can Er,"Gözlük,\n\nön sıra"\n12,Işıl Su,',
        "Ada Kaya\tCan Er\tIşıl Su",
        "ADI SOYADI\nAda Kaya\nCan Er\nIşıl Su",
        "#,Last name,First name,Mark\n1,Kaya,Ada,90\n2,Er,Can,\n3,Su,Işıl,75",
        "T.C.\nBir Ortaokulu\n\nSıra No;Okul No;Ad;Soyad\n1;57;Ada;Kaya\n2;90;Can;Er\n"
        "Sıra No;Okul No;Ad;Soyad\n3;12;Işıl;Su\nKız öğrenci sayısı: 2;;;",
        "No\tAdı\tSoyadı\n1\tAda\tKaya\n2\tCan\tEr\n3\tIşıl\tSu\n"
        "Kız Öğrenci Sayısı :\t2\tErkek Öğrenci Sayısı : 1",
        "1. Ada Kaya\n2. Can Er\n3. Işıl Su\n\nSINIF MEVCUDU: 3",
    ],
)
def test_a_class_list_in_any_shape_is_a_picker_of_whole_names(text):
    assert labels(text) == [("Ada Kaya", 1), ("Can Er", 1), ("Işıl Su", 1)]


@pytest.mark.parametrize(
    "text",
    [
        "1\tYeşil\t%50\n2\tMor\t1/3\n3\tGri\t",
        "Yeşil %50\nMor 1/3\nGri",
        "Etiket;Ağırlık\nYeşil;3\nMor;2\nGri;1",
        "Renk\tAdet\nYeşil\t3\nMor\t2\nGri\t1",
        "Top\tOlasılık\nYeşil\t0,5\nMor\t120°\nGri",
    ],
)
def test_a_share_or_a_number_under_its_heading_is_a_weight(text):
    assert labels(text) == [("Yeşil", 3), ("Mor", 2), ("Gri", 1)]


@pytest.mark.parametrize(
    "text", ["Yeşil\t3\nMor\t1", "Yeşil 3\nMor 1", "Yeşil;3\nMor;1", "Top\tOy\nYeşil\t3\nMor\t1"]
)
def test_a_bare_number_is_a_weight_only_when_the_user_says_so(text):
    proposal = proposed(text)
    assert weights(read_list(proposal, CLASSIC).result) == [1, 1]
    proposal.give_role(1, Role.WEIGHT)
    assert shown(proposal) == ["Yeşil · 75.0%", "Mor · 25.0%"]


@pytest.mark.parametrize(
    "text",
    [
        "1|2|3",
        "-5|0|2,5",
        "Grup 1|Grup 2|Grup 3",
        "1. Grup|2. Grup",
        "5 puan|10 puan|20 yıldız",
        "7-A|7-B|8-A",
        "Ada|Can|Can 2|Ece",
        "Kaya, Ada|Er, Can",
        "Şekil|Renk|Sayı|Tür",
        "Yes|No",
        "Sınıfa şarkı söyle|Fıkra anlat|Alkışla",
        "Red 3|Blue 2",
        "Ödül|Ceza|Şarkı",
        '"Ada|Can',
    ],
)
def test_what_is_part_of_a_label_stays(text):
    assert labels(text.replace("|", "\n")) == [(label, 1) for label in text.split("|")]


def test_every_row_and_column_is_in_the_proposal():
    text = "Liste\nNo\tAd\tCinsiyeti\n1\tAda\tKız\n2\tCan\tErkek\n2 öğrenci"
    proposal = proposed(text)
    assert ["\t".join(row.cells).strip() for row in proposal.rows] == text.splitlines()
    assert (proposal.name, proposal.roles) == ("Liste", [Role.UNUSED, Role.NAME, Role.UNUSED])
    texts = [entry.text for entry in read_list(proposal, CLASS).entries]
    assert texts == ["Above the list", "Headings", "Ada", "Can", "Below the list"]


@pytest.mark.parametrize(
    ("title", "name"), [("AL - 9. Sınıf / Ç Şubesi (ALANI YOK)", "9/Ç"), ("7-A listesi",) * 2]
)
def test_a_list_is_named_after_its_class(title, name):
    assert proposed(f"T.C.\n{title}\n2026-2027\n1. Ada\n2. Can").name == name


def test_unknown_columns_are_put_right_with_two_choices():
    proposal = proposed("Ref\tFamily\tGiven\tCredits\nK1\tEr\tCan\t5\nK2\tSu\tIşıl\t5")
    proposal.give_role(1, Role.SURNAME)
    proposal.give_role(2, Role.NAME)
    assert shown(proposal) == ["Can Er", "Işıl Su"]


def test_namesakes_are_told_apart_in_a_class_but_equal_labels_stay_equal():
    assert shown(proposed("Ad\tNo\nEce\t31\nNur\t8\nECE\t7")) == ["Ece (31)", "Nur", "ECE (7)"]
    proposal = proposed("Ada\nEce\nEce")
    assert shown(proposal, CLASSIC) == ["Ada", "Ece", "Ece"]
    proposal.joins = True
    assert shown(proposal) == ["Ada (2)", "Ece", "Ece (2)"]


def test_a_class_list_is_given_no_kinds():
    proposal = propose_list(table_of_text("Ad\tTür\nAda\tPas\nCan\tPas"), CLASS_ROLES)
    assert read_list(proposal, CLASS).result == CLASS


def test_a_picker_is_copied_whole():
    rules = WheelRules((Plain(label="a", colour="#102030"), Plain(label="b", weight=2)))
    assert paste(as_rows(rules), rules) == rules


@pytest.mark.parametrize(
    "text", ["1-Ada\n2-Can", "İsim\n1) Ada\n2) Can", "• Ada\n• Can", "1. Grup\n2. Grup", "7-A\n8-A"]
)
def test_a_field_for_players_reads_the_same_names(text):
    assert split_names(text) == shown(proposed(text))


_PIECES = [
    "\t",
    "\n",
    "\n",
    " ",
    ";",
    '"',
    "1",
    "2",
    "3.",
    "%50",
    "Ad",
    "No",
    "Tür",
    "Pas",
    "Ece",
    "•",
]


@given(some.lists(some.sampled_from(_PIECES), max_size=30).map("".join), some.data())
def test_any_text_and_any_choice_of_roles_gives_an_entry_for_each_row(text, data):
    with suppress(Refusal):
        proposal = proposed(text)
        column = data.draw(some.integers(0, len(proposal.roles) - 1))
        proposal.give_role(column, data.draw(some.sampled_from(Role)))
        assert len(shown(proposal)) <= len(read_list(proposal, CLASS).entries) == len(proposal.rows)


def test_a_seating_plan_gives_a_pupil_for_each_cell_of_the_chosen_columns():
    proposal = proposed("Ada Er\tCan Su\tEce Ak\n\tNur Ay\tAda Er\nEfe Öz\t\t")
    for column in (1, 2):
        proposal.give_role(column, Role.ANOTHER_NAME)
    assert shown(proposal) == ["Ada Er\nCan Su\nEce Ak", "Nur Ay\nAda Er (2)", "Efe Öz"]
    assert weights(read_list(proposal, CLASS).result) == [1] * 6


def test_a_row_of_names_that_overfills_the_wheel_is_left_out_whole():
    proposal = proposed("\n".join(f"A{n}\tB{n}\tC{n}" for n in range(34)))
    for column in (1, 2):
        proposal.give_role(column, Role.ANOTHER_NAME)
    entries, rules, _ = read_list(proposal, CLASS)
    assert (len(rules.segments), entries[-1].text) == (99, "A wheel has at most 100 segments.")


@pytest.mark.parametrize(
    "text",
    ["7-B\n1. Ada\t4. Nur\n2. Can\t5. Efe\n3. Ece", "1) Ada\t2) Can\n3) Ece\t4) Nur\n5) Efe"],
)
def test_numbered_names_that_are_set_in_columns_are_one_list(text):
    assert sorted(shown(proposed(text))) == ["Ada", "Can", "Ece", "Efe", "Nur"]


def test_school_numbers_that_happen_to_count_up_leave_nobody_out():
    proposal = proposed("7-B\n12 Ada\n101 Can\n102 Ece\n230 Nur")
    proposal.give_role(0, Role.SCHOOL_NUMBER)
    assert shown(proposal) == ["7-B", "Ada", "Can", "Ece", "Nur"]


def test_a_total_under_shares_is_named_and_leaves_them_their_weight():
    entries, rules, _ = read_list(proposed("Çay\t120°\nSu\t60°\nSüt\t180°\nToplam\t360°"), CLASSIC)
    assert (weights(rules), entries[-1].is_lost) == ([2, 1, 3], True)


def test_labels_that_read_like_headings_do_not_turn_a_table_that_has_its_header():
    assert labels("Etiket\tAğırlık\tNot\nRenk\t2\ta\nTür\t1\tb") == [("Renk", 2), ("Tür", 1)]


def test_names_between_commas_on_several_lines_are_parted_by_choosing_their_columns():
    proposal = proposed("Ada, Can Er, Ece,\nNur,Efe")
    assert shown(proposal) == ["Ada, Can Er, Ece", "Nur, Efe"]
    for column in (1, 2):
        proposal.give_role(column, Role.ANOTHER_NAME)
    assert shown(proposal) == ["Ada\nCan Er\nEce", "Nur\nEfe"]


def test_a_number_before_a_comma_can_be_made_the_school_number():
    proposal = proposed("12,Can Er\n57,Can Er")
    proposal.give_role(0, Role.SCHOOL_NUMBER)
    assert shown(proposal) == ["Can Er (12)", "Can Er (57)"]
