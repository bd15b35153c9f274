"""The built-in wording, whether or not some document brings it out."""

import re
from pathlib import Path

import pytest

from pincite.analysis.digests import digest_of
from pincite.analysis.summary_text import rules_paragraph
from pincite.messages.causes import cause_in, table
from pincite.messages.wording import phrases
from pincite_structurer.analysis import analyze
from pincite_structurer.examples import content_of
from pincite_structurer.packs import builtin_packs
from pincite_structurer.packs.choices import labels_of
from tests.support.words import ENGLISH, slips_in

SERVICES = Path(__file__).parents[1] / "services"


def test_no_phrase_leaves_its_plural_to_the_reader():
    files = [*SERVICES.rglob("builtin/**/*.yaml"), *SERVICES.rglob("console/**/*.js")]
    texts = {path.name: path.read_text() for path in files} | dict(phrases("en"))
    assert len(files) > 100
    assert [name for name, text in texts.items() if re.search(r" [a-z]+\(e?s\)", text)] == []


@pytest.mark.parametrize("language", ["zh", "en"])
def test_labels_are_words(language):
    labels = labels_of(language, builtin_packs())
    text = "\n".join(label for _, each in labels.ListFields() for label in each.values())
    assert slips_in(text) == []
    assert language == "en" or ENGLISH.findall(text) == []


@pytest.mark.parametrize("language", ["zh", "en"])
def test_position_has_a_title_that_is_true_for_either_side(language):
    titles = labels_of(language, builtin_packs()).positions.values()
    partial = re.compile(r"对方|己方|我方|\b(?:they|we|us|our|other side)\b", re.IGNORECASE)
    assert sorted({title for title in titles if partial.search(title)}) == []


@pytest.mark.parametrize("language", ["zh", "en"])
def test_no_known_cause_reaches_a_reader_with_a_command(language):
    causes = (sentence.replace("{}", "7") for sentence in table("zh"))
    assert slips_in("\n".join(cause_in(language, cause) for cause in causes)) == []


def test_summary_claims_no_check_where_only_the_file_was_looked_at():
    analysis = analyze(content_of("Lunch is in the park on Friday. Bring a cup."))
    assert analysis.validation.checks and not digest_of(analysis).checked
    assert "No risk check applies" in rules_paragraph(analysis)
