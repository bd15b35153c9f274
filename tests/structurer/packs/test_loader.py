import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from pincite_structurer.packs import PackError, builtin_packs, load_packs
from pincite_structurer.packs.consistency import inconsistencies
from pincite_structurer.packs.internal_names import is_internal
from pincite_structurer.packs.json_schema import json_schema
from pincite_structurer.packs.sources import BUILTIN, read_sources
from tests.support.packs import packs_of

PUBLISHED = Path(__file__).parents[3] / "docs" / "pack.schema.json"


def test_built_in_packs_name_only_what_exists_and_every_pattern_compiles():
    packs = builtin_packs()
    assert list(inconsistencies(packs, packs.pack.patterns)) == []


def test_published_schema_is_the_one_that_the_loader_uses():
    assert PUBLISHED.read_text("utf-8") == json_schema(), "run: pincite rules schema"


def test_published_schema_takes_a_partial_override_and_refuses_a_misspelt_key():
    validator = jsonschema.Draft202012Validator(json.loads(json_schema()))
    assert validator.is_valid({"rules": {"damages_high": {"severity": "low", "title": "High"}}})
    assert not validator.is_valid({"rules": {"damages_high": {"severty": "low"}}})


def test_published_schema_takes_every_built_in_pack():
    validator = jsonschema.Draft202012Validator(json.loads(json_schema()))
    for source in read_sources(BUILTIN):
        validator.validate(json.loads(json.dumps(source.parse(), default=str)))


def test_every_built_in_pattern_and_word_list_is_known_to_be_internal():
    pack = builtin_packs().pack
    assert [name for name in (*pack.patterns, *pack.words) if not is_internal(name)] == []


def test_an_override_changes_only_the_keys_that_it_gives():
    before = builtin_packs().rules["instalments_sum"]
    after = packs_of("rules: {instalments_sum: {severity: info, title: {en: Sums}}}")
    rule = after.rules["instalments_sum"]
    assert (rule.severity, rule.title.en, rule.title.zh) == ("info", "Sums", before.title.zh)
    assert rule.messages == before.messages
    assert builtin_packs().rules["instalments_sum"].severity != "info"


def test_a_list_is_replaced_unless_it_keeps_the_dots():
    built_in = builtin_packs().provisions["payment"].headings
    replaced = packs_of("provisions: {payment: {headings: [对价]}}")
    extended = packs_of("provisions: {payment: {headings: [对价, ...]}}")
    assert replaced.provisions["payment"].headings == ("对价",)
    assert extended.provisions["payment"].headings == ("对价", *built_in)


def test_a_later_file_overrides_an_earlier_one():
    rule = "rules: {instalments_sum: {severity: %s}}"
    assert packs_of(rule % "low", rule % "info").rules["instalments_sum"].severity == "info"


def test_words_that_old_yaml_reads_as_other_things_stay_words():
    packs = packs_of("words: {mine: [no, on, 010, 12]}")
    assert packs.words("mine") == ("no", "on", "010", "12")


def test_hash_follows_the_content():
    one, same, other = (packs_of(f"words: {{mine: [{word}]}}").sha256 for word in "aab")
    assert one == same != other != builtin_packs().sha256


@pytest.mark.parametrize(
    ("pack", "problem"),
    [
        ("rules:\n  mine: {\n", "own1.yaml:3: "),
        ("- a list", "own1.yaml:1: a pack is a mapping"),
        ("rule: {}", "own1.yaml:1: rule: no such key is known"),
        ("words:\n  a: [x]\n  a: [y]", "own1.yaml:3: the key a stands twice"),
        (
            "rules:\n  damages_high:\n    cure: x\n    severity: grave",
            "own1.yaml:4: rules.damages_high.severity: Input should be 'info'",
        ),
        (
            "fields:\n  po:\n    after: [PO]",
            "own1.yaml:2: fields.po.label: this key is required",
        ),
        (
            "rules:\n  mine:\n    title: x\n    severity: low\n    check: {requires: paymnet}",
            "own1.yaml:5: rules.mine.check: no pack defines paymnet. Is it payment?",
        ),
        (
            "rules:\n  mine: {title: x, severity: low, check: {field: term}}",
            "own1.yaml:2: rules.mine.check: field goes with min, max or one_of",
        ),
        (
            "rules:\n  damages_hihg: {title: x, severity: low}",
            "own1.yaml:2: rules.damages_hihg: it has no check, and no built-in rule has this name.",
        ),
        (
            "fields:\n  po: {label: PO}",
            "own1.yaml:2: fields.po: it has no `after`, and no built-in field has this name.",
        ),
        (
            "rules:\n  damages_high:\n    params: {shar: 1}",
            "own1.yaml:3: rules.damages_high.params.shar: no pack defines shar.",
        ),
        (
            "patterns:\n  checks.damages.daily: 逐日",
            "own1.yaml:2: patterns.checks.damages.daily: this version reads no such name. Delete",
        ),
        (
            "words:\n  checks.loans.cues: [息钱]",
            "own1.yaml:2: words.checks.loans.cues: this version reads no such name. Delete",
        ),
        (
            "words:\n  binding.roles: [..., 承运人]\n  mine: ['{{binding.roles}}']",
            "own1.yaml:2: words.binding.roles: this version reads no such name. Delete",
        ),
        ("words:\n  clauses.gone: [附则]", "words.clauses.gone: this version reads no such name"),
        (
            "patterns:\n  mine: '{{checks.damages.daily}}'",
            "own1.yaml:2: patterns.mine: this version has no checks.damages.daily. Write its words",
        ),
        ("patterns:\n  mine: '(open'", "own1.yaml:2: patterns.mine: this is not a regular expr"),
        (
            "fields:\n  po:\n    label: x\n    after: [PO]\n    pattern: '['",
            "own1.yaml:5: fields.po",
        ),
        ("patterns:\n  mine: '{{nothing}}'", "own1.yaml:2: patterns.mine: no pack defines nothing"),
        ("words:\n  a: ['{{b}}']\n  b: ['{{a}}']", "it leads back to itself"),
        ("types:\n  a: {label: x, based_on: a}", "own1.yaml:2: types.a: it leads back to itself"),
        (
            "patterns:\n  clauses.annex_mention: 附件",
            "own1.yaml:2: patterns.clauses.annex_mention: it",
        ),
        ("words: &all\n  a: *all", "own1.yaml: it refers to itself"),
        ("rules: {mine: {applies_from: 2026-02-30}}", "own1.yaml: day is out of range"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(pack, problem):
    with pytest.raises(PackError) as caught:
        packs_of(pack)
    assert problem in caught.value.message


def test_a_threshold_must_keep_its_kind():
    name, key = next(
        (name, key)
        for name, rule in builtin_packs().rules.items()
        for key, value in rule.params.items()
        if isinstance(value, float)
    )
    packs_of(yaml.dump({"rules": {name: {"params": {key: 1}}}}))
    with pytest.raises(PackError, match="give a number"):
        packs_of(yaml.dump({"rules": {name: {"params": {key: "20%"}}}}))


def test_a_folder_is_read_to_any_depth_without_its_hidden_files(tmp_path):
    (tmp_path / "team").mkdir()
    (tmp_path / "team" / "a.YML").write_text("words: {mine: [保函]}", "utf-8-sig")
    (tmp_path / "b.yaml").write_text("words: {yours: [信用证]}", "utf-16")
    (tmp_path / "empty.yaml").write_text("# nothing yet\n")
    (tmp_path / ".a.yaml").write_text("{broken")
    (tmp_path / "notes.txt").write_text("{broken")
    packs = load_packs(tmp_path)
    assert packs.words("mine") + packs.words("yours") == ("保函", "信用证")


def test_a_pack_in_another_encoding_is_refused_with_the_cure(tmp_path):
    (tmp_path / "a.yaml").write_text("words: {mine: [保函]}", "gbk")
    with pytest.raises(PackError, match=r"a\.yaml: .*Save it as UTF-8"):
        load_packs(tmp_path)


def test_a_missing_folder_is_no_empty_folder(tmp_path):
    with pytest.raises(PackError, match="PINCITE_PACKS"):
        load_packs(tmp_path / "nowhere")


def loaded(tmp_path, text):
    (tmp_path / "own.yaml").write_text(text, "utf-8")
    return load_packs(tmp_path)


def test_word_list_names_a_concept_with_the_packs_additions(tmp_path):
    packs = loaded(
        tmp_path,
        'lexicon: {party.b: [加盟商, stockist]}\nwords: {ours: [我方, "{{party.b.zh}}"]}\n'
        "patterns: {labelled: '{{party.b}}:'}",
    )
    assert {"我方", "乙方", "加盟商"} <= set(packs.words("ours"))
    assert "stockist" not in packs.words("ours")
    assert packs.pattern("labelled").fullmatch("Stockist:")


def test_concept_that_nothing_knows_or_uses_is_refused_with_a_hint(tmp_path):
    with pytest.raises(PackError, match=r"own.yaml:1: .*Is it action\.terminate\?"):
        loaded(tmp_path, "lexicon: {action.terminat: [撤约]}")


def test_new_concept_is_accepted_once_an_entry_uses_it(tmp_path):
    pack = 'lexicon: {our.pets: [宠物]}\nprovisions: {pets: {label: Pets, cues: ["{{our.pets}}"]}}'
    packs = loaded(tmp_path, pack)
    assert packs.any_of(packs.provisions["pets"].cues).search("不得饲养宠物")
