"""What someone gets who installs or imports Ludolog."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from zipfile import ZipFile

from tests.support.server import REPOSITORY, Server
from tests.support.waiting import eventually

WEB_AND_DATABASE = {"fastapi", "psycopg", "sqlalchemy", "sqlite3", "starlette", "strawberry", "uvicorn"}


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=REPOSITORY, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_importing_ludolog_loads_no_web_or_database_library():
    loaded = set(python("-c", "import sys, ludolog; print(*sys.modules)").split())

    assert "ludolog" in loaded
    assert not loaded & WEB_AND_DATABASE


def test_a_wheel_serves_a_match_from_another_directory(tmp_path):
    python("-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    with ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
    # -S skips the editable install, which would supply any file that the wheel lacks.
    command = (sys.executable, "-S", "-m", "ludolog")
    path = os.pathsep.join([str(tmp_path / "installed"), *map(sysconfig.get_path, ("purelib", "platlib"))])

    with Server(str(tmp_path / "ludolog.db"), command=command, env={"PYTHONPATH": path}) as server:
        host = server.register()
        match = host.create()
        host.add_bot(match)
        host.add_bot(match)

        eventually(lambda: host.status(match) == "SEALED", "the bots to finish")
        assert host.speaking("fr").match(match, "game { name }")["game"]["name"] == "Duel de sorciers"
        assert "/static/console/main.js" in server.http.get("/").text
        static = REPOSITORY / "api/static"
        for file in filter(Path.is_file, static.rglob("*")):
            assert server.http.get(f"/static/{file.relative_to(static)}").content == file.read_bytes(), file
