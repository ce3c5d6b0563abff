"""A Hugo site with a page for each player, holding the rows of his page on ours."""

import csv
import json
from collections import defaultdict
from pathlib import Path

CONFIG = """\
baseURL = "/"
uglyURLs = true
disableKinds = ["home", "section", "taxonomy", "term", "RSS", "sitemap", "robotsTXT", "404"]
"""
LAYOUT = """\
<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><title>{{ .Title }}</title></head><body>
<h1>{{ .Title }}</h1><p>{{ .Params.rating }} {{ .Params.club }}</p>
<table>{{ range .Params.games }}
<tr><td><a href="../tournaments/{{ index . 0 }}.html">{{ index . 1 }}</a>
<td><a href="{{ index . 2 }}.html">{{ index . 3 }}</a>{{ range after 4 . }}<td>{{ . }}{{ end }}
{{ end }}</table></body></html>
"""


def read(table: Path) -> list[dict[str, str]]:
    with open(table, encoding="utf-8", newline="") as rows:
        return list(csv.DictReader(rows))


def write_source(tables: Path, source: Path) -> int:
    """Returns the number of pages."""
    players = {row["player"]: row for row in read(tables / "ratings.csv")}
    scores = {(row["tournament"], row["round"], row[f"player_{own}"]):
              f"{row[f'score_{own}']}-{row[f'score_{other}']}"
              for row in read(tables / "games.csv")
              for own, other in (("a", "b"), ("b", "a"))}
    games: dict[str, list[list[str]]] = defaultdict(list)
    for row in read(tables / "ledger.csv"):
        if row["kind"] == "game":
            lead = int(row["before"]) - int(row["opponent_before"])
            # Lists of the cells that are shown, which Hugo reads faster than maps.
            games[row["player"]].append([
                row["tournament"], row["date"], row["opponent"], players[row["opponent"]]["name"],
                row["round"], row["opponent_before"], row["outcome"],
                scores[row["tournament"], row["round"], row["player"]],
                f"{1 / (1 + 10 ** (-lead / 500)):.2f}", row["k"], row["change"], row["after"]])

    (source / "layouts" / "_default").mkdir(parents=True)
    (source / "layouts" / "_default" / "single.html").write_text(LAYOUT)
    (source / "config.toml").write_text(CONFIG)
    pages = source / "content" / "players"
    pages.mkdir(parents=True)
    for player, row in players.items():
        (pages / f"{player}.md").write_text(json.dumps(
            {"title": row["name"], "rating": row["rating"], "club": row["club"],
             "games": games[player]}))
    return len(players)
