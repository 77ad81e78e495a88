"""Manifests and ratings files whose spelling varies between rows or systems."""

import unicodedata

import pytest

from agent.cli.ratings_reader import read_ratings
from agent.school.spreadsheet_reader import read_table
from asr_adapters.errors import UserError


@pytest.mark.parametrize("rater", ["FIRST", "first.", "ｆｉｒｓｔ"])
def test_labels_with_different_spellings_are_equal(tmp_path, rater):
    path = tmp_path / "ratings.csv"
    rows = f"file,rater,speaker,class,level\na.wav,first,s1,7a,B1\nb.wav,{rater},S1,7A,A2\n"
    path.write_text(rows, "utf-8")
    ratings = read_ratings(path, None)
    assert [list(by_rater) for by_rater in ratings.ratings["level"].values()] == [
        ["first"],
        ["first"],
    ]
    assert {(row["speaker"], row["class"]) for row in ratings.rows.values()} == {("s1", "7a")}


def test_second_rating_by_one_rater_is_rejected_whatever_its_spelling(tmp_path):
    path = tmp_path / "ratings.csv"
    path.write_text("file,rater,level\na/1.wav,first,B1\n.\\a\\1.wav,FIRST,A2\n")
    with pytest.raises(UserError, match=r"line 3.*same rater"):
        read_ratings(path, None)


def test_rating_in_scientific_notation_is_a_number(tmp_path):
    path = tmp_path / "ratings.csv"
    path.write_text("file,fluency\na.wav,4E+00\n")
    assert list(read_ratings(path, "1-5").ratings["fluency"].values()) == [{"": 75}]


@pytest.mark.parametrize(
    ("encoding", "question"),
    [
        ("cp1250", "Łukasz, gdzie mieszkasz i co lubisz robić?"),
        ("cp1251", "Где вы живёте?"),
        ("gbk", "你住在哪里？"),
        ("cp932", "どこに住んでいますか"),
        ("mac_roman", "Missä sinä asut?"),
        ("cp1252", "What’s your favourite café?"),
    ],
)
def test_manifest_in_legacy_encoding_is_decoded(tmp_path, encoding, question):
    path = tmp_path / "manifest.csv"
    path.write_bytes(f"file;question\na.wav;{question}\n".encode(encoding))
    assert [row["question"] for row in read_table(path)] == [question]


@pytest.mark.parametrize("name", ["Muñoz", "Niño", "Peña", "Hélène", "Inês", "Þór"])
def test_single_accented_name_is_read_as_cp1252(tmp_path, name):
    path = tmp_path / "ratings.csv"
    content = f"file,speaker,rater,level\na.wav,s1,{name},3\nb.wav,s2,{name},2\n"
    path.write_bytes(content.encode("cp1252"))
    assert [row["rater"] for row in read_table(path)] == [name, name]


def test_short_utf8_manifest_is_not_read_as_cp1252(tmp_path):
    path = tmp_path / "manifest.csv"
    path.write_bytes("file;ID\r\n消腄櫛曳;1\n".encode())
    assert read_table(path)[0]["file"] == "消腄櫛曳"


@pytest.mark.parametrize(("disk_form", "table_form"), [("NFC", "NFD"), ("NFD", "NFC")])
def test_file_is_found_in_either_unicode_normalization(tmp_path, disk_form, table_form):
    (tmp_path / unicodedata.normalize(disk_form, "café.wav")).touch()
    path = tmp_path / "manifest.csv"
    path.write_text(unicodedata.normalize(table_form, "file,text\ncafé.wav,Zoë\n"), "utf-8")
    (row,) = read_table(path)
    assert row.file.exists()
    assert row["text"] == "Zoë"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
def test_manifest_exported_by_a_spreadsheet_is_parsed(tmp_path, encoding, separator):
    rows = [["Class 7"], [], [" File ", "Question"], ["café.wav", '"Why, then?"'], ["", ""]]
    path = tmp_path / "manifest.csv"
    path.write_bytes("\r\n".join(map(separator.join, rows)).encode(encoding))
    (row,) = read_table(path)
    assert (row.file, row["question"], row.line) == (tmp_path / "café.wav", "Why, then?", 4)


def test_unquoted_comma_is_rejected(tmp_path):
    path = tmp_path / "manifest.csv"
    path.write_text("file,text\na.wav,Hello, world\n")
    with pytest.raises(UserError, match=r"line 2.*quotes"):
        read_table(path)


def test_ratings_skip_total_row_and_accept_fullwidth_digits(tmp_path):
    path = tmp_path / "ratings.csv"
    path.write_text("file,fluency\na.wav,７０\nb.wav,60\nTotal,130\n", "utf-8")
    assert [*read_ratings(path, None).ratings["fluency"].values()] == [{"": 70}, {"": 60}]


def test_nan_rating_is_missing(tmp_path):
    path = tmp_path / "ratings.csv"
    path.write_text("file,level\na.wav,NaN\nb.wav,2.5\n")
    assert [job.source for job in read_ratings(path, None).ratings["level"]] == ["b.wav"]


@pytest.mark.parametrize("label", ["b1+", "B1 +", "B1+.", "Ｂ１＋"])
def test_cefr_label_is_read_in_any_spelling(tmp_path, label):
    path = tmp_path / "ratings.csv"
    path.write_text(f"file,level\na.wav,{label}\nb.wav,A2\n", "utf-8")
    assert [*read_ratings(path, None).ratings["level"].values()] == [{"": 3.75}, {"": 2.25}]


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        ("", "is empty"),
        (",,\r\n\r\n", "is empty"),
        ("file,level\n", "no rows below its header"),
        ("file,level\na.wav,inf\n", "line 2: level is 'inf'"),
        ("file,level\na.wav,#DIV/0!\n", "line 2: level is '#DIV/0!'"),
        ("file,level\na.wav,about 2.5\n", "line 2: level is 'about 2.5'"),
    ],
)
def test_rejection_of_ratings_names_the_cause(tmp_path, content, expected_message):
    path = tmp_path / "ratings.csv"
    path.write_text(content)
    with pytest.raises(UserError, match=expected_message):
        read_ratings(path, None)
