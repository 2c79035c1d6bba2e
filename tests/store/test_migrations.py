"""Start-up upgrades a database, here with migrations that exist only for the test."""

import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from mafia.store import schema
from mafia.store.database import FILE, db
from mafia.store.models import Base
from mafia.web.instance import CannotStart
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


def test_the_migrations_match_the_models(site):
    with site.app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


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
    with pytest.raises(CannotStart, match=r"could not be upgraded \(no such table: nowhere\)"):
        site.restart()
    assert schema.stored_revision(site.instance / FILE) == LATEST
    assert not has_new_index(site.instance)
    assert stored.contents(site.instance) == before


def test_a_database_from_a_newer_release_is_refused(site, mafia):
    stored.query(site.instance, "UPDATE alembic_version SET version_num = '9999'")
    assert "from a newer release: upgrade Mafia" in refusal(mafia("prune"))
    with pytest.raises(CannotStart, match="from a newer release"):
        site.restart()
    assert schema.stored_revision(site.instance / FILE) == "9999"
