"""Selects the name column of a roster that has several."""

from agent.school.rosters.roster_import import read_roster


def test_roster_with_full_and_preferred_name_columns_keeps_the_surname():
    content = b"Name,First Name,Preferred First Name\nAnn Test,Ann,Annie\n"
    assert [row.entry.name for row in read_roster("7b.csv", content).rows] == ["Ann Test"]
