import pytest

from pincite.text.folding import fold, simplified


@pytest.mark.parametrize(
    ("traditional", "expected"),
    [
        ("因本合同發生的爭議，雙方可向法院起訴", "因本合同发生的争议，双方可向法院起诉"),
        ("大寫：參拾陸萬零參元", "大写：叁拾陆万零叁元"),
        ("參、參加並參照", "叁、参加并参照"),
        ("這裡的衞生説明", "这里的卫生说明"),
        ("著作权只需核对什么", "著作权只需核对什么"),
    ],
)
def test_traditional_characters_are_simplified_one_for_one(traditional, expected):
    assert simplified(traditional) == expected


def test_folding_keeps_every_offset_and_changes_nothing_the_second_time():
    text = "".join(map(chr, [*range(0x3400, 0xA000), *range(0x20000, 0x2A6E0)]))
    assert len(fold(text)) == len(text)
    assert fold(fold("爭議參拾萬於此")) == fold("爭議參拾萬於此")
