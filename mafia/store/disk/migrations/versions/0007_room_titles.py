"""A room's title, members who sit a game out, and the dead's look in rooms set up as a Party."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("title", sa.String(), nullable=False, server_default=""))
    op.add_column(
        "members", sa.Column("sits_out", sa.Boolean(), nullable=False, server_default="0")
    )
    # A room keeps its style. A game that has been dealt keeps the settings that it began with.
    op.execute(
        """UPDATE rooms SET setup = json_set(setup, '$.settings.dead_may_look', json('true'))
        WHERE json_valid(setup) AND json_extract(setup, '$.settings.claim_any')
            AND json_extract(setup, '$.settings.shown_on_death') = 'role'"""
    )
