"""An example client as a process, and an opponent for it."""

import subprocess
from contextlib import contextmanager

from tests.support.server import REPOSITORY, run_ludolog
from tests.support.waiting import PATIENCE, eventually

CLIENTS = REPOSITORY / "examples/clients"
TYPESCRIPT = CLIENTS / "typescript"


class Run:
    """A client's process, and what it leaves in its folder."""

    def __init__(self, process, folder):
        self.process = process
        self.folder = folder

    def text(self, pattern):
        return "".join(file.read_text() for file in self.folder.glob(pattern))

    def kept_versions(self):
        return [int(line.split()[0]) for line in self.text("*.receipts").splitlines()]

    def wait_for(self, condition, what):
        def holds():
            assert self.process.poll() is None, self.text("stderr")
            return condition()

        return eventually(holds, what)

    def error(self):
        assert self.process.wait(PATIENCE) == 1
        return self.text("stderr")

    def assert_proves_its_match(self):
        assert self.process.wait(PATIENCE) == 0, self.text("stderr")
        *command, record, flag, receipt = self.text("stdout").splitlines()[-1].split()
        assert (command, flag) == (["ludolog", "verify"], "--receipt")
        assert receipt == self.text("*.receipts").split()[-1]
        entries = len((self.folder / record).read_bytes().splitlines()) - 1
        assert self.kept_versions() == list(range(1, entries + 1))
        verified = run_ludolog("verify", str(self.folder / record), flag, receipt)
        assert verified.returncode == 0, verified.stdout + verified.stderr


@contextmanager
def running_in(folder, *command):
    with (
        (folder / "stdout").open("w") as stdout,
        (folder / "stderr").open("w") as stderr,
        subprocess.Popen(command, cwd=folder, stdout=stdout, stderr=stderr) as process,
    ):
        try:
            yield Run(process, folder)
        finally:
            process.kill()


def waiting_opponent(server):
    """A player, and a match in which they hold the first of two seats."""
    opponent = server.register()
    match = opponent.create()
    opponent.join(match)
    return opponent, match
