"""Start-up upgrades a database, here with migrations that exist only for the test."""

import shutil

import pytest
from alembic.script import ScriptDirectory
from click import ClickException
from sqlalchemy import NullPool, create_engine, inspect

from mafia.store.disk import schema
from mafia.store.disk.database import FILE
from mafia.store.disk.models import Base
from tests.phones import Party
from tests.store import stored
from tests.store.command_errors import refusal

LATEST = schema.revisions()[-1]
MIGRATION = """
from alembic import op

revision, down_revision = "9999", "{latest}"

def upgrade():
    with op.batch_alter_table("rooms", recreate="always") as rooms:
        rooms.create_index("ix_throwaway", ["active_at"])
    op.execute("{then}")
"""


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    def install(then="SELECT 1"):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "100% migrations")
        text = MIGRATION.format(latest=LATEST, then=then)
        (folder / "versions/9999_throwaway.py").write_text(text)
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return install


def has_new_index(instance):
    return bool(stored.query(instance, "SELECT 1 FROM sqlite_master WHERE name = 'ix_throwaway'"))


def tables(database):
    """Each table's columns, keys, indexes and constraints, with their names and in any order."""
    found = inspect(create_engine(f"sqlite:///{database}", poolclass=NullPool))
    return {
        table: sorted(
            repr(detail)
            for detail in (
                *found.get_columns(table),
                found.get_pk_constraint(table),
                *found.get_foreign_keys(table),
                *found.get_indexes(table),
                *found.get_unique_constraints(table),
            )
        )
        for table in found.get_table_names()
    }


def test_the_migrations_lead_to_the_tables_of_a_new_database(site, tmp_path):
    new, migrated = site.instance / FILE, tmp_path / "migrated.sqlite"
    with schema._transaction(migrated) as connection:
        schema._upgrade(connection)
    assert tables(migrated) == tables(new)
    assert tables(new).keys() == {*Base.metadata.tables, "alembic_version"}
    assert schema.stored_revision(migrated) == schema.stored_revision(new) == LATEST


def test_the_file_names_give_the_revisions_in_order():
    newest_first = ScriptDirectory(str(schema.MIGRATIONS)).walk_revisions()
    assert [script.revision for script in newest_first] == schema.revisions()[::-1]


def test_start_up_backs_up_then_migrates_and_keeps_child_rows(site, next_release, mafia, tmp_path):
    party = Party(site, 4).deal()
    before = stored.contents(site.instance)
    site.restart()
    assert not list(site.instance.glob("*.zip"))

    next_release()
    site.restart()
    assert has_new_index(site.instance)
    assert stored.contents(site.instance) == before
    assert party.night().phase == "day"

    older = tmp_path / "older"
    mafia("restore", site.instance / f"before-upgrade-from-{LATEST}.zip", instance=older)
    assert (schema.stored_revision(older / FILE), has_new_index(older)) == (LATEST, False)
    assert stored.contents(older) == before


def test_a_failed_migration_says_so_and_leaves_the_database_as_it_was(site, next_release):
    site.phone("Ann").create()
    before = stored.contents(site.instance)
    next_release(then="DELETE FROM nowhere")
    with pytest.raises(ClickException, match=r"could not be upgraded \(no such table: nowhere\)"):
        site.restart()
    assert schema.stored_revision(site.instance / FILE) == LATEST
    assert not has_new_index(site.instance)
    assert stored.contents(site.instance) == before


def test_a_database_from_a_newer_release_is_refused(site, mafia):
    stored.query(site.instance, "UPDATE alembic_version SET version_num = '9999'")
    assert "from a newer release: upgrade Mafia" in refusal(mafia("prune"))
    with pytest.raises(ClickException, match="from a newer release"):
        site.restart()
    assert schema.stored_revision(site.instance / FILE) == "9999"
