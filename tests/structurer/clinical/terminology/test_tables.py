import pytest
from typer.testing import CliRunner

from pincite_cli.rules import app
from pincite_structurer.clinical.terminology.lexicon import lexicon_of
from pincite_structurer.packs import PackError
from pincite_structurer.packs.loader import packs_from
from pincite_structurer.packs.sources import PackSources
from pincite_structurer.packs.watcher import PackWatcher
from tests.support.clinical import packs_with

CLEAN = """term,abbreviation,synonyms,category,code
喆啡胺,ZFA,镕痛宁|zephamine,drug,X01
骨针,,,device,
"""
EXPECTED = [
    ("喆啡胺", ("ZFA",), ("镕痛宁", "zephamine"), "drug", "X01"),
    ("骨针", (), (), "device", ""),
]


def terms_in(data):
    (glossary,) = (each for each in packs_with(terms_csv=data).glossaries if not each.is_builtin)
    return [tuple(term[1:]) for term in glossary.terms]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("separator", [",", "\t", ";"])
def test_encodings_and_separators_give_the_same_terms(encoding, separator):
    saved = CLEAN.replace(",", separator).replace("\n", "\r\n")
    assert terms_in(saved.encode(encoding)) == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("term,abbreviation,synonyms", " TERM , Abbr. ,SYNONYMS"),
        "本院术语表,,,,\n,,,,\n术语\n" + CLEAN.replace("\n骨", "\n\n,,,,\n骨"),
        "sep=,\n" + CLEAN,
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("镕痛宁|zephamine", '"镕痛宁, zephamine"'),
        CLEAN.replace("镕痛宁|zephamine", '"镕痛宁\nzephamine"'),
        CLEAN + "term,abbreviation,synonyms,category,code\n",
        "序号,编码,类别,名称（必填）,简称,别名\n1,X01,药品,喆啡胺,ZFA,镕痛宁；zephamine\n2,,器械,骨针,-,无\n合计\n",
        "name,abbr,synonym,type,id\n喆啡胺,ZFA,镕痛宁,Drug,X01\n喆啡胺,,zephamine,,X01\n骨针,,,device\n",
    ],
)
def test_a_table_as_people_keep_it_gives_the_same_terms(text):
    assert terms_in(text.encode()) == EXPECTED


def test_a_comma_in_a_name_divides_nothing():
    text = '中文名,英文名,别名\n疫苗甲,"Vaccine A, adsorbed","1,25-甲"\n'
    assert terms_in(text.encode())[0][2] == ("Vaccine A, adsorbed", "1,25-甲")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "terms.csv:1: no header names a column of terms"),
        ("喆啡胺,ZFA\n骨针,\n".encode(), "terms.csv:1: no header"),
        (b"PK\3\4\x14\0", "it is a workbook"),
        (b"term,synonyms\na1,b\nc1,d,e\n", "terms.csv:3: the row has more cells"),
        (b'term,synonyms\na1,"b\nc1,d\n', "terms.csv:2: a quotation mark is not closed"),
        (b"term,synonyms\na1,b\n,d\n", "terms.csv:3: the row has no term"),
        ("term\n甲乙\n丙\ufffd\n".encode(), "terms.csv:3: a character is garbled"),
    ],
)
def test_a_table_that_cannot_be_read_is_refused_with_its_line_and_cause(data, cause):
    with pytest.raises(PackError, match=cause):
        packs_with(terms_csv=data)


def test_a_dictionary_names_its_file_or_is_refused():
    with pytest.raises(PackError, match=r"own\.yaml:1: .*no table terms\.xlsx"):
        packs_with(own_yaml="dictionaries: {ward: {file: terms.xlsx}}")


def test_packs_load_again_from_their_files_with_their_dictionaries():
    packs = packs_with(terms_csv=CLEAN, own_yaml="dictionaries: {starter: {types: []}}")
    again = packs_from(PackSources.of_files(dict(reversed(packs.sources.files.items()))).own)
    assert (again.sha256, again.glossaries) == (packs.sha256, packs.glossaries)
    assert packs_with(other_csv=CLEAN).sha256 != packs_with(terms_csv=CLEAN).sha256


def test_the_command_counts_the_terms_and_passes_over_a_spreadsheets_lock(tmp_path):
    (tmp_path / "terms.CSV").write_bytes(CLEAN.encode("gb18030"))
    (tmp_path / "~$terms.CSV").write_bytes(b"\0\1")
    result = CliRunner().invoke(app, ["test", str(tmp_path)])
    assert (result.exit_code, result.output.splitlines()[0]) == (
        0,
        "The dictionary terms.CSV has 2 terms.",
    )


@pytest.mark.parametrize("headers", ["别名1,别名2", "Synonym 1,Synonym 2", "alias_1,alias_2"])
def test_numbered_columns_are_all_read(headers):
    (term,) = terms_in(f"term,{headers}\n喆啡胺,镕痛宁,zephamine\n")
    assert term[2] == ("镕痛宁", "zephamine")


def test_a_watched_table_is_ready_before_the_first_document(tmp_path):
    (tmp_path / "terms.csv").write_text(CLEAN, encoding="utf-8")
    watcher = PackWatcher(tmp_path, prepare=lexicon_of)
    for _ in range(2):
        built = lexicon_of.cache_info().misses
        lexicon_of(watcher.packs)
        assert lexicon_of.cache_info().misses == built
        (tmp_path / "terms.csv").write_text(CLEAN + "骨钉,,,,\n", encoding="utf-8")
        watcher.poll()
        watcher.poll()
