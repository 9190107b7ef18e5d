"""Typing and pasting into a wheel."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as some

from felek.classroom.editing.cells import Column, as_rows, with_column
from felek.classroom.pasting.wheels import Cell, paste
from felek.core.refusal import Refusal
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.segments import Cut, Lose, Pass, Plain, Prize

UNEQUAL = WheelRules((Pass(), Pass(weight=2), Lose(5, weight=4)))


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
    assert paste(text, CLASSIC).rules.segments == expected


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
        ("Chance", "1/6 = 16.7%|5/6 = 83.3%", [1, 5]),
        ("Weight\tChance", "1\t%90|3\t%10", [1, 3]),
    ],
)
def test_pasted_weights_are_read_as_people_write_them(heading, cells, expected):
    assert weights(paste(passes(heading, cells), CLASSIC).rules) == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "nothing to paste"),
        ("Kind\tAmount", "nothing to paste"),
        ("pass\nprize\t2,5", 'row 2: "2,5" is not a whole number'),
        ("prize\t-50", "row 1: An amount is from 1 to 1000, not -50"),
        ("pass\nprize", "row 2: A prize, a cut or a loss needs an amount"),
        ("kind\tsize\npass\tbig", "The column size is unknown"),
        ("kind\tlabel\npass\ta\tb", 'row 2: "b" is in a column that has no heading'),
        ("Ada\t85\t90\nCan\t70\t60", 'row 1: "90" is in a column that has no heading'),
        ("Ada\t1\nCan\t1,5", 'row 2: "1,5" is not'),
        ("Ada\n" + "x" * 61, "row 2: A label has at most 60"),
        ("Label\tAmount\na\t5\nb", "row 2: Only a prize, a cut or a loss has an amount"),
        ("pass\n" * 101, "at most .* segments"),
        (passes("Weight", "%40|%30|%10"), "add up to 80%, and not"),
        (passes("Weight", "1/2|1/3"), "add up to 83.33%, and not"),
        (passes("Weight", "%60|%40|"), "add up to 100%, which leaves nothing"),
        (passes("Weight", "1|1,5"), 'row 3: "1,5" is not a whole number, or a share'),
        (passes("Weight", "1|%0"), 'row 3: "%0" is not'),
        (passes("Weight", "1|1/0"), 'row 3: "1/0" is not'),
        (passes("Weight", "1001|1"), "row 2: A weight is from 1 to 1000, not 1001"),
        (passes("Weight", "%50|2|%25"), "row 3: A whole weight cannot stand beside shares"),
        (passes("Weight", "|1/2000"), "row 3: Weights up to 1000 cannot give this share"),
    ],
)
def test_rows_that_could_mean_something_else_are_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        paste(text, CLASSIC)


def test_a_title_is_named_and_a_line_break_is_a_space():
    text = 'Kermes\t\n\t\nTür\tEtiket\nPas\t"bir daha\r\ndene"\nPas\t\n'
    assert paste(text, CLASSIC) == (
        CLASSIC._replace(segments=(Pass(label="bir daha dene"), Pass())),
        True,
        "Kermes",
        "",
    )


def test_a_single_row_is_added_after_the_selected_one():
    rules = paste("prize\t10\t\t%30", UNEQUAL, Cell(0, Column.LABEL)).rules
    assert (rules.segments[1], weights(rules)) == (Prize(10, weight=3), [1, 3, 2, 4])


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
def test_one_column_fills_that_of_the_selected_cell(text, first, expected):
    assert weights(paste(text, UNEQUAL, Cell(first, Column.WEIGHT)).rules) == expected


def test_a_column_that_is_too_long_is_refused():
    with pytest.raises(Refusal, match="3 values, but only 2 segments"):
        paste("1\n2\n3", UNEQUAL, Cell(1, Column.WEIGHT))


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
    assert paste(as_rows(rules), CLASSIC).rules == rules


def labels(text):
    rules = paste(text, CLASSIC).rules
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
        "8-C Sınıfı\nAda Kaya\nCan Er\nIşıl Su",
        "1\t57\tAda\tKaya\n2\t90\tCan\tEr\n3\t12\tIşıl\tSu",
        "Ada Kaya, Can Er, Işıl Su",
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
        "Yeşil\t3\nMor\t2\nGri",
        "1\tYeşil\t%50\n2\tMor\t1/3\n3\tGri\t",
        "Yeşil 3\nMor, 2\nGri",
        "Yeşil;3\nMor;2\nGri;1",
        "Renk\tAdet\nYeşil\t3\nMor\t2\nGri\t1\nToplam\t6",
        "Top\tOlasılık\nYeşil\t0,5\nMor\t120°\nGri",
        "Top\tOy\nYeşil\t3\nMor\t2\nGri\t1",
    ],
)
def test_a_number_after_a_label_is_its_weight(text):
    assert labels(text) == [("Yeşil", 3), ("Mor", 2), ("Gri", 1)]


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
        "Ödül|Ceza|Şarkı",
        '"Ada|Can',
    ],
)
def test_what_is_part_of_a_label_stays(text):
    assert labels(text.replace("|", "\n")) == [(label, 1) for label in text.split("|")]


def test_what_was_not_used_is_named():
    text = "Liste\nNo\tAd\tCinsiyeti\n1\tAda\tKız\n2\tCan\tErkek\n2 öğrenci"
    assert paste(text, CLASSIC).remarks == "Not on the wheel: No; Cinsiyeti; 2 öğrenci"
    assert "Row 2 does not begin with a kind" in paste("prize\t5\nprise\t9\npass", CLASSIC).remarks


def test_a_picker_grows_to_take_a_column_of_labels_and_is_copied_whole():
    rules = WheelRules(
        (Plain(label="a", colour="#102030"), Plain(label="b", weight=2)), remove=True
    )
    grown = paste("1. Can\n\n2. Ece", rules, Cell(1, Column.LABEL)).rules
    assert grown.segments[1:] == (Plain(label="Can", weight=2), Plain(label="Ece"))
    assert paste(as_rows(grown), rules).rules == grown
