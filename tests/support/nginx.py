"""A real nginx, running the configuration in docs/operations.md."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.support.server import REPOSITORY
from tests.support.waiting import PATIENCE, eventually

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")

_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Proxy(NamedTuple):
    port: int
    trust: ssl.SSLContext
    access_log: Path


@contextmanager
def running_nginx(folder: Path, upstream_port: int) -> Iterator[Proxy]:
    port, pid_file = _free_port(), folder / "nginx.pid"
    _make_certificate(folder)
    temporary = "".join(f"{name}_temp_path {folder / name};\n" for name in _TEMPORARY)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {pid_file}; events {{}}\n"
        f"http {{ access_log off;\n{temporary}{_from_the_manual(folder, port, upstream_port)}}}\n"
    )
    errors = folder / "error.log"
    with subprocess.Popen([str(NGINX), "-p", folder, "-c", "nginx.conf", "-e", errors]) as process:

        def has_its_port() -> bool:
            """nginx writes this file only once it is listening."""
            if process.poll() is not None:
                raise RuntimeError(f"nginx exited with {process.returncode}:\n{errors.read_text()}")
            return pid_file.exists()

        try:
            eventually(has_its_port, "nginx to start")
            yield Proxy(
                port, ssl.create_default_context(cafile=folder / "fullchain.pem"), folder / "ludolog.log"
            )
        finally:
            process.terminate()
            process.wait(PATIENCE)


def _from_the_manual(folder: Path, port: int, upstream_port: int) -> str:
    """Only ports and paths are changed."""
    manual = (REPOSITORY / "docs/operations.md").read_text(encoding="utf-8")
    (configuration,) = re.findall(r"```nginx\n(.*?)```", manual, re.DOTALL)
    for theirs, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{upstream_port}",
        "/etc/ssl/ludolog": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        if theirs not in configuration:
            raise AssertionError(f"the manual's configuration no longer has {theirs}")
        configuration = configuration.replace(theirs, ours)
    return str(configuration)


def _make_certificate(folder: Path) -> None:
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test"
    rest = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out fullchain.pem"
    subprocess.run([*request.split(), *rest.split()], cwd=folder, check=True, capture_output=True)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
