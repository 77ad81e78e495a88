"""Converts an assignment's API rows, CSV export and results page to comparable values."""

import csv
import html
import io
import re

_DIMENSION_COLUMNS = slice(8, 15)


def _extract_text(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def _parse_number(text):
    return float(text) if text else None


def parse_csv(content):
    """Return the rows by name. The keys of a row are the API's, with labels for `flags`."""
    reader = csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    dimensions = reader.fieldnames[_DIMENSION_COLUMNS]
    return {
        row["Name"]: {
            "student_id": row["Student ID"],
            "name": row["Name"],
            "status": row["Status"],
            "level": _parse_number(row["Level"]),
            "se": _parse_number(row["Standard error"]),
            "cefr": row["CEFR"],
            "placement": row["Placement"],
            "borderline": row["Borderline"] == "yes",
            "scores": {name.lower(): _parse_number(row[name]) for name in dimensions},
            "flags": row["Flags"].split("; ") if row["Flags"] else [],
            "reviewed": row["Reviewed"] == "yes",
            "attempt_count": int(row["Attempts"]),
            "scoring_version": row["Scoring model"],
        }
        for row in reader
    }


def parse_page(markup):
    """Return the rows of the results table, each with its cells' text and its attempt's ID."""
    header, *rows = re.findall(r"<tr>(.*?)</tr>", markup, re.DOTALL)
    column_names = re.findall(r"<th[^>]*>(.*?)</th>", header)
    parsed_rows = []
    for row in rows:
        cells = map(_extract_text, re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row, re.DOTALL))
        link = re.search(r"/school/attempts/([\w-]+)", row)
        parsed_rows.append(
            dict(zip(column_names, cells, strict=True)) | {"attempt_id": link and link[1]}
        )
    return parsed_rows


def format_page_row(grade, attempt_id):
    """Return the row that `parse_page` must yield for `grade`, a row of `parse_csv`."""
    name = f"{grade['name']} {grade['student_id']}"
    if grade["attempt_count"] > 1:
        name += f" ({grade['attempt_count']} attempts)"
    level = grade["status"] if grade["level"] is None else f"{grade['cefr']} {grade['level']:.2f}"
    if grade["se"]:
        level += f" ± {grade['se']:.2f}"
    flags = "; ".join(grade["flags"]) + (" (reviewed)" if grade["reviewed"] else "")
    return {
        "Name": name,
        "Level": level,
        "Group": grade["placement"],
        **{
            dimension.capitalize(): "–" if score is None else f"{score:.0f}"
            for dimension, score in grade["scores"].items()
        },
        "Flags": flags.strip(),
        "attempt_id": attempt_id,
    }
