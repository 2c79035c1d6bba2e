"""A room's title, and members who sit a game out."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("title", sa.String(), nullable=False, server_default=""))
    op.add_column(
        "members", sa.Column("sits_out", sa.Boolean(), nullable=False, server_default="0")
    )
