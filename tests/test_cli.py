"""The command line."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from servers import ROOT

from proximity import read_table
from proximity.cli import main
from proximity.explore.choices import matrix_command
from proximity.export.formats import FORMATS
from proximity.tables.distances import distance_matrix
from proximity.tables.options import ReadingOptions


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


def test_nearest_command(tmp_path, capsys):
    file = tmp_path / "data.csv"
    file.write_text('name,a,b\n=1+1,0,0\n"Bo, Jr",3,4\nCy,NA,1\nDi,4,3\n')
    run("nearest", file, "--measure", "euclidean", "-k", 1)
    printed = capsys.readouterr()
    assert printed.out.splitlines() == [
        "object,rank,neighbour,euclidean",
        """'=1+1,1,"Bo, Jr",5""",
        '"Bo, Jr",1,Di,1.41421356237',
        'Di,1,"Bo, Jr",1.41421356237',
    ]
    assert "Left out 1 row with missing values: “Cy”" in printed.err
    run("nearest", file, "--measure", "cosine_similarity", "--output", tmp_path / "out.csv")
    lines = (tmp_path / "out.csv").read_text().splitlines()
    assert lines[-2:] == ['Di,1,"Bo, Jr",0.96', "Di,2,'=1+1,NA"]
    with pytest.raises(SystemExit, match="1 or more"):
        run("nearest", file, "--measure", "euclidean", "-k", 0, "--output", tmp_path / "none.csv")
    assert not (tmp_path / "none.csv").exists()


def test_matrix_says_which_rows_and_columns_went_in(tmp_path, capsys):
    file = tmp_path / "data.csv"
    file.write_text("a,kind,b,TreeID\n0,u,0,7\n3,u,4,8\nNA,v,1,9\n")
    run("matrix", file, "--measure", "euclidean")
    assert "Used 2 of 3 rows, and 2 of 3 columns: “a” and “b”." in capsys.readouterr().err


def test_the_command_that_explore_shows_repeats_every_option(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    lines = ["1!2", "on!a=b!кто!scan", "01/02/2024!<=18!Ада!P", "03/02/2024!>65!Ли!N"]
    lines += ["02/02/2024!lost!Мо!P", "02/02/2024!>65!Все!P"]
    (tmp_path / "-my data").write_text("\n".join(lines), encoding="cp1251")
    reading = ReadingOptions(
        encoding="cp1251",
        separator="!",
        skip=1,
        baskets=False,
        triangle=False,
        header=True,
        row_names="кто",
        total=True,
        missing=["lost", "-"],
        decimal=",",
        day_first=True,
        yes=["P"],
        types={"a=b": ["<=18", "18-65", ">65", "a<b, c"], "on": "ignore", "scan": "asymmetric"},
    )
    run(*shlex.split(matrix_command("-my data", "gower", reading))[1:])
    matrix = distance_matrix(read_table(tmp_path / "matrix.csv"))
    assert matrix.loc["Ада"].to_dict() == pytest.approx({"Ада": 0, "Ли": 5 / 6, "Мо": 0})


def test_a_refusal_names_the_flag_that_settles_it(tmp_path):
    (tmp_path / "data.csv").write_text("on,kg\n01/02/2024,1\n03/04/2024,2")
    with pytest.raises(SystemExit, match="--day-first or --no-day-first"):
        run("matrix", tmp_path / "data.csv", "--measure", "gower")


MATRIX = [sys.executable, "-m", "proximity", "matrix", "-", "--measure", "euclidean"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("flags", [[], ["--output", "/dev/full"]])
def test_a_full_disk_gives_one_line(flags):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*MATRIX, *flags], input=b"1,2\n3,4", stdout=full, stderr=subprocess.PIPE, cwd=ROOT
        )
    _, message = done.stderr.decode().splitlines()
    assert done.returncode == 1
    assert message.endswith("No space left on device.")


def heed_ctrl_c():
    """A test run in a shell's background ignores the signal, and its children inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("arguments", [["matrix"], []], ids=["a command", "serving"])
def test_ctrl_c_while_loading_gives_one_line(arguments, tmp_path):
    interrupted = "import signal\ntry: signal.raise_signal(2)\nfinally: raise ImportError"
    for package in ("numpy", "streamlit"):
        (tmp_path / f"{package}.py").write_text(interrupted)
    done = subprocess.run(
        [sys.executable, "-m", "proximity", *arguments],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        cwd=ROOT,
        preexec_fn=heed_ctrl_c,
    )
    assert (done.returncode, done.stderr) == (130, b"proximity: Interrupted.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_gives_one_line():
    pipe = subprocess.PIPE
    with subprocess.Popen(
        MATRIX, stdin=pipe, stdout=pipe, stderr=pipe, cwd=ROOT, preexec_fn=heed_ctrl_c
    ) as process:
        process.stdin.write(b"1.5,2\n3,4\n" * 500)
        process.stdin.close()
        process.stdout.read(1)  # it is now writing more than the pipe holds
        process.send_signal(signal.SIGINT)
        process.stdout.read()
        _, message = process.stderr.read().decode().splitlines()
    assert (process.returncode, message) == (130, "proximity: Interrupted.")


def test_a_similarity_as_a_distance(tmp_path, capsys):
    file = tmp_path / "data.csv"
    file.write_text("name,a,b,c,d\nAnn,1,1,1,1\nBo,1,0,0,0\n")
    run("matrix", file, "--measure", "jaccard.distance")
    assert capsys.readouterr().out == ",Ann,Bo\nAnn,0,0.75\nBo,0.75,0\n"
    with pytest.raises(SystemExit, match=r"faith has no \.distance"):
        run("nearest", file, "--measure", "faith.distance")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and modes")
def test_output_goes_through_a_link_and_keeps_a_private_file_private(tmp_path):
    data, private, link = (tmp_path / name for name in ("data.csv", "private.csv", "link.csv"))
    data.write_text("a,b\n0,0\n3,4\n")
    private.touch(0o600)
    link.symlink_to(private)
    run("matrix", data, "--measure", "euclidean", "--output", link)
    assert private.read_text() == ",1,2\n1,0,5\n2,5,0\n"
    assert link.is_symlink()
    assert private.stat().st_mode & 0o777 == 0o600
