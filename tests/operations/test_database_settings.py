"""A PostgreSQL that was set up in an unusual way either works, or is refused at once in one line."""

import gzip
import secrets
from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg
import pytest

from infrastructure.migrations import SCHEMA_VERSION
from tests.support.postgres import fresh_database
from tests.support.server import Server, run_ludolog
from tests.support.stores import execute
from tests.upgrades.make_fixtures import RELEASED

SCHEMAS = """
    SELECT schemaname FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')
    UNION SELECT pronamespace::regnamespace::text FROM pg_proc WHERE proname LIKE 'ludolog%'"""


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
@pytest.mark.parametrize("command", [("migrate",), ("serve", "--port", "0")], ids=lambda each: each[0])
def test_another_encoding_than_utf8_is_refused(postgres, encoding, command):
    name = f"ludolog_test_{secrets.token_hex(6)}"
    execute(postgres, f"CREATE DATABASE {name} ENCODING {encoding} LOCALE 'C' TEMPLATE template0")
    try:
        done = run_ludolog(*command, "--database", urlsplit(postgres)._replace(path=f"/{name}").geturl())
    finally:
        execute(postgres, f"DROP DATABASE {name} WITH (FORCE)")

    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert f"has the encoding {encoding}, and Ludolog needs UTF8" in line


def test_the_clients_own_encoding_plays_no_part(postgres):
    with fresh_database(postgres) as database, Server(database, env={"PGCLIENTENCODING": "LATIN1"}) as server:
        player = server.register()
        position = player.command("createMatch", input={"game": "duel", "seats": 2, "label": "1\u20132"})[
            "position"
        ]

        assert player.matches(filter={"label": "1\u20132"}, asOf=position)["totalCount"] == 1


@contextmanager
def with_a_schema_of_the_roles_name(postgres):
    with fresh_database(postgres) as database:
        execute(database, "CREATE SCHEMA AUTHORIZATION CURRENT_USER")
        yield database, execute(database, "SELECT quote_ident(current_user)")[0][0]


def test_every_table_goes_to_public_though_the_role_has_a_schema_of_its_own(postgres):
    with with_a_schema_of_the_roles_name(postgres) as (database, _):
        assert run_ludolog("migrate", "--database", database).returncode == 0

        assert execute(database, SCHEMAS) == [("public",)]


def test_a_store_that_the_first_schema_left_in_two_places_is_gathered_in_public(postgres):
    with with_a_schema_of_the_roles_name(postgres) as (database, own):
        with psycopg.connect(database) as connection:
            connection.execute(gzip.decompress((RELEASED / "postgresql-1.sql.gz").read_bytes()))
        for (table,) in execute(database, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
            if table != "ludolog_events":
                execute(database, f"ALTER TABLE public.{table} SET SCHEMA {own}")
        for function in ("ludolog_append", "ludolog_refuse_change"):
            execute(database, f"ALTER FUNCTION public.{function} SET SCHEMA {own}")
        players = execute(database, "SELECT id, name, name_key, banned FROM players ORDER BY id")

        migrated = run_ludolog("migrate", "--database", database)

        assert f"from schema version 1 to {SCHEMA_VERSION}" in migrated.stdout, migrated.stderr
        assert execute(database, SCHEMAS) == [("public",)]
        assert (
            execute(database, "SELECT id, name, name_key, banned FROM public.players ORDER BY id") == players
        )
        assert run_ludolog("verify", "--database", database).returncode == 0
