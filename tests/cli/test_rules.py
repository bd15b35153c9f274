import re
from pathlib import Path

from typer.testing import CliRunner

from pincite_cli.rules import app
from pincite_structurer.packs import PackError

MANUAL = Path(__file__).parents[2] / "docs" / "rule-packs.md"


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_the_packs_in_the_manual_are_valid_and_their_examples_hold(tmp_path):
    for number, pack in enumerate(re.findall(r"(?s)```yaml\n(.*?)```", MANUAL.read_text("utf-8"))):
        (tmp_path / f"{number}.yaml").write_text(pack, "utf-8")
    result = run("test", tmp_path)
    assert result.exit_code == 0, result.output
    assert re.search(r"valid\. ([1-9]\d?) of \1 examples hold", result.output)


def test_an_example_that_fails_is_named_with_its_line_and_what_it_gave(tmp_path):
    (tmp_path / "po.yaml").write_text(
        "fields:\n  po:\n    label: PO\n    after: [PO]\n    examples:\n"
        "      - {text: 'PO: 17', value: '17'}\n      - {text: 'PO: 18', value: '19'}\n"
    )
    result = run("test", tmp_path)
    assert result.exit_code == 1
    assert "po.yaml:7: fields.po.examples.1: the value is '18'" in result.output
    assert "1 of 2 examples hold" in result.output


def test_a_broken_pack_fails_with_its_place(tmp_path):
    (tmp_path / "a.yaml").write_text("\nrulez: {}")
    failure = run("test", tmp_path).exception
    assert isinstance(failure, PackError)
    assert failure.message.startswith("a.yaml:2: rulez")


def test_a_folder_without_packs_does_not_pass(tmp_path):
    assert run("test", tmp_path).exit_code == 2


def test_the_list_shows_what_is_in_force(tmp_path):
    (tmp_path / "a.yaml").write_text("rules: {instalments_sum: {enabled: false}}")
    assert re.search(r"rule +instalments_sum .*\(off\)", run("list", tmp_path).output)


def test_the_list_shows_the_lexicons_concepts():
    assert re.search(r"concept +action\.terminate +\d+ words: 解除", run("list").output)
