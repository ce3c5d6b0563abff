"""fuzz_seeds.py DIR: writes the fuzzers' first inputs to DIR/TARGET/, mostly from the fixtures."""
import gzip
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "fixtures"
LAYOUTS = FIXTURES / "layouts"

CELLS = ["samedi 15 mars 2025", "March 4th, 2025 9:30", "04/03/25", "45731,5", '="007"', "1 200",
         "1.04E+02", "games.csv.gz", "Rome - Ronde 3\n{pool} ronde {round}", "Export 2\nexport *"]
TEMPLATES = [
    '<p title="{{ best.name }}">{{ best.score | signed }} {{ rows | plural "a" "b" }}{# c #}</p>',
    "{% for row in rows %}{{ loop.number }} {{ row.score | grouped }}{% else %}none{% end %}",
    '{% if nobody or not best.won and best.score > 0 %}a{% elif best.status == "rated" %}{% end %}',
    "{% define cell %}{{ who.name }}{% end %}{% include cell who=best %}{% let x=best.name %}",
    "{{ @word who=best }} {{ @status.[best.status] }}",
]
RECEIPT = b"format: 1\nid: 'l''an 2'\nnewcomers: {N1: 104, N2: 105}\nretired: [106]\n"


def bundle(files: Iterable[tuple[str, bytes]]) -> bytes:
    """Several files as one input: see tests/fuzz/fuzz.h."""
    return b"".join(b"\f" + name.encode() + b"\n" + content for name, content in files)


def submission(folder: Path, profile: bytes) -> bytes:
    files = [(path.name, path.read_bytes()) for path in sorted(folder.iterdir())]
    return bundle(files + [("profile.yaml", profile)])


def unpacked(path: Path) -> bytes:
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist()
                 if name.startswith(("xl/", "_rels/", "content.xml")) and "drawing" not in name]
        return bundle((name, archive.read(name)) for name in names)


def seeds() -> dict[str, list[bytes]]:
    brume = FIXTURES / "small/results/brume"
    games = (brume / "games.csv").read_text(encoding="utf-8")[:200] + '"a ""b""\nc",d\r\n'
    profiles = sorted(LAYOUTS.glob("profiles/*.yaml"))
    workbooks = sorted(FIXTURES.glob("workbooks/*"))
    archive = [("tournaments.csv", b"sep=;\nid;name;start;waive\nt;T;15/03/25;rematch, scale\n"),
               ("games.csv", b"Title\ntournament,round,player_a,player_b,result\nt,1,1,9,nul\n"),
               ("players.csv", "ID,Nom,Prénom,Pays\n9,Sombreuse,Zoé,France\n".encode())]
    return {
        "text": [games.encode(name) for name in ("utf-8-sig", "cp1252", "utf-16")]
        + [gzip.compress(games.encode(), mtime=0)],
        "yaml": [path.read_bytes() for path in profiles + sorted(ROOT.glob("schema/rulebooks/*"))]
        + [RECEIPT],
        "cell": [text.encode() for text in CELLS],
        "template": [text.encode() for text in TEMPLATES],
        "workbook": [unpacked(path) for path in workbooks] + [workbooks[-1].read_bytes()],
        "submission": [submission(LAYOUTS / "results" / path.stem, path.read_bytes())
                       for path in profiles] + [submission(brume, b"format: 1"), bundle(archive)],
    }


def main() -> None:
    for target, inputs in seeds().items():
        folder = Path(sys.argv[1]) / target
        folder.mkdir(parents=True, exist_ok=True)
        for number, content in enumerate(inputs):
            (folder / f"seed-{number}").write_bytes(content)


if __name__ == "__main__":
    main()
