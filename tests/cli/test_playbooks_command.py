import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from pincite_cli.playbooks import app

MANUAL = Path(__file__).parents[2] / "docs" / "playbooks.md"


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_playbook_in_the_manual_is_valid(tmp_path, encoding):
    playbook = re.search(r"(?s)```yaml\n(.*?)```", MANUAL.read_text("utf-8"))[1]
    (tmp_path / "ours.yaml").write_text(playbook, encoding)
    result = run("test", tmp_path / "ours.yaml")
    assert result.exit_code == 0 and "is valid" in result.output


def test_the_manual_lists_every_built_in_playbook():
    names = [line.split()[0] for line in run("list").output.splitlines()]
    assert "commercial" in names
    assert [name for name in names if f"| `{name}` |" not in MANUAL.read_text("utf-8")] == []


def test_what_is_shown_can_be_saved_and_used_as_ones_own(tmp_path):
    (tmp_path / "copy.yaml").write_text(run("show", "common_law").output, "utf-8")
    result = run("test", tmp_path / "copy.yaml")
    assert result.exit_code == 0, result.output
    assert re.search(r"([1-9]\d+) of \1 examples hold", result.output)


def test_an_example_that_fails_is_named_with_its_line_and_what_it_gave(tmp_path):
    (tmp_path / "ours.yaml").write_text(
        "positions:\n  bond:\n    title: Bond\n    says: bond\n    required: true\n"
        "    examples:\n      standard: [Seller shall deliver.]\n"
    )
    result = run("test", tmp_path / "ours.yaml")
    assert result.exit_code == 1
    assert "ours.yaml:7:" in result.output and "it is missing" in result.output


def test_a_file_that_is_not_there_is_wrong_usage():
    result = run("test", "nowhere.yaml")
    assert result.exit_code == 2 and "nowhere.yaml" in result.output
