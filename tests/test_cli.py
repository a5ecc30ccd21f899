"""The command line."""

import pytest

from proximity.cli import main
from proximity.export.formats import FORMATS


def run(*arguments):
    main(list(map(str, arguments)))


@pytest.mark.parametrize("kind", FORMATS)
def test_one_seed_gives_the_same_bytes(kind, tmp_path):
    for name, seed in [("a", 1), ("b", 1), ("c", 2)]:
        run(
            "quiz",
            "rand",
            "jaccard",
            "--variants",
            3,
            "--seed",
            seed,
            "--format",
            kind,
            "--output",
            tmp_path / name,
        )
    a, b, c = (path.read_bytes() for path in sorted(tmp_path.iterdir()))
    assert a == b != c


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["nope"], "no exercise “nope”"), (["rand", "--variants", 10**6], "from 1 to 200")],
)
def test_a_refused_quiz_leaves_no_file(arguments, message, tmp_path):
    with pytest.raises(SystemExit, match=message):
        run("quiz", *arguments, "--format", "moodle", "--output", tmp_path / "quiz.xml")
    assert not list(tmp_path.iterdir())


def test_matrix_command(tmp_path, capsys):
    file = tmp_path / "data.csv"
    file.write_text("name;kind;a;b\n=1+1;u;0;0\nBo;u;1,5;2\nCy;v;NA;1\n")
    run("matrix", file, "--measure", "euclidean")
    printed = capsys.readouterr()
    assert printed.out == ",'=1+1,Bo\n'=1+1,0,2.5\nBo,2.5,0\n"
    assert "Left out 1 row with missing values: “Cy”" in printed.err
    run("matrix", file, "--measure", "gower", "--type", "kind=u<v<w", "--type", "a=ignore")
    assert capsys.readouterr().out.splitlines()[1] == "'=1+1,0,0.5,0.5"
    with pytest.raises(SystemExit, match="needs columns of 0 and 1"):
        run("matrix", file, "--measure", "jaccard")
