import pytest

from pincite_structurer.forms.strips import tidy


@pytest.mark.parametrize(
    "name", ["Café à emporter", "Болт стальной М8", "스테인리스 볼트", "Ø 8 – 10 mm"]
)
def test_words_of_an_alphabet_keep_their_spaces(name):
    assert tidy(f" {name} ") == name


def test_chinese_loses_its_spaces():
    assert tidy("螺  栓 （ M8 ）") == "螺栓（M8）"
