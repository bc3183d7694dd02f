"""SQL names its columns, so that adding one cannot shift the others."""

import ast
import re
from pathlib import Path

import pytest

import pressbox

PACKAGE = Path(pressbox.__file__).parent
UNNAMED = re.compile(
    r"(?:\bSELECT(?: DISTINCT)?|\bRETURNING|,) (?:\w+\.)?\*(?=,| FROM\b|$)"
    r"|\bINTO \S+ (?:VALUES|SELECT|WITH)\b"
)
RELEASED = {"001_league.sql", "003_contest.sql"}  # never edited


def strings(source):
    """Yield each string in Python source, with `x` for whatever an f-string fills in."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.JoinedStr):
            yield "".join(
                part.value if isinstance(part, ast.Constant) else "x" for part in node.values
            )
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def has_unnamed_columns(texts):
    return any(UNNAMED.search(" ".join(text.split())) for text in texts)


@pytest.mark.parametrize(
    ("source", "unnamed"),
    [
        ('"SELECT * FROM games"', True),
        ('"SELECT id, g.*" " FROM games g"', True),
        ('"DELETE FROM games RETURNING *"', True),
        ('f"INSERT OR IGNORE INTO {table}" " VALUES (?)"', True),
        ('"""INSERT INTO games\n  SELECT id FROM other"""', True),
        ('"SELECT count(*), 2 * week FROM games"', False),
        ('f"INSERT INTO games ({columns}) VALUES (?)"', False),
    ],
)
def test_the_check_tells_named_columns_from_unnamed(source, unnamed):
    assert has_unnamed_columns(strings(source)) == unnamed


def test_every_statement_in_the_package_names_its_columns():
    texts = {path: strings(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}
    texts |= {path: [path.read_text("utf-8")] for path in PACKAGE.rglob("*.sql")}
    found = {path.name for path, own in texts.items() if has_unnamed_columns(own)}
    assert found == RELEASED
