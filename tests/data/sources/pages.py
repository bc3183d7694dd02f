"""Small pages and archives in the sources' formats."""

import hashlib
import io
import zipfile
from datetime import date

from pressbox.data.sources.history import Manifest

TEAMS = """team_key,season,source_id,name,mascot,city,state_code,division,region,primary_color_hex
a,2025,100,Ada,Bulldogs,Ada,OH,7,26,#660099
b,2025,ohhsfbdb:9,Linsly,,,WV,,,
c,2025,0,Non-varsity opponent,,,OH,,,
d,2024,100,Ada,,Ada,OH,AA,,purple
e,2024,ohhsfbdb:9,,,,,,,
"""
GAMES = (
    "season,game_date_key,team_a_key,team_b_key,team_a_score,team_b_score,"
    "team_a_result,team_b_result,is_team_a_home,is_team_b_home,is_playoff_game,notes\n"
)
GAME = "2025,20250822,a,b,21,14,W,L,1,0,0,\n"


def page(body):
    return f"<html><body>{body}</body></html>".encode()


def scoreboard(*lines):
    return page(f"<h2>2025 Football, Week 1 Scoreboard</h2><pre>\n<br>{'<br>'.join(lines)}</pre>")


def table(*rows, caption=""):
    body = "".join(f"<tr><td>{row.replace('|', '</td><td>')}</td></tr>" for row in rows)
    return f"<table><caption>{caption}</caption>{body}</table>"


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def archive(games, teams=TEAMS):
    """A zip and its manifest."""
    files = {"dim_teams.csv": teams, "fct_games.csv": games}
    files = {
        name: text if isinstance(text, bytes) else text.encode() for name, text in files.items()
    }
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as packed:
        for name, data in files.items():
            packed.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    body = out.getvalue()
    return body, Manifest(date(2025, 9, 9), sha256(body), len(body), *map(sha256, files.values()))
