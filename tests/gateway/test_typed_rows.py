"""The row classes against what a real database returns. `test_migrations` checks the schema."""

from types import UnionType
from typing import get_origin

from pincite_gateway.storage import tables

ROWS = {
    tables.jobs: tables.JobRow,
    tables.revisions: tables.RevisionRow,
    tables.checkpoints: tables.CheckpointRow,
    tables.steps: tables.StepRow,
    tables.keys: tables.KeyRow,
    tables.audit.entries: tables.audit.AuditEntryRow,
    tables.audit.heads: tables.audit.AuditHeadRow,
}


def test_rows_have_the_attributes_and_types_that_their_classes_declare(site, document):
    site.admin.wait(site.admin.submit(document()).id)
    for table, kind in ROWS.items():
        rows = site.database.rows(table.select(), kind)
        assert rows, table.name
        for row in rows:
            assert row._fields == tuple(kind.__annotations__)
            for name, hint in kind.__annotations__.items():
                expected = hint if isinstance(hint, UnionType) else get_origin(hint) or hint
                assert isinstance(getattr(row, name), expected), f"{table.name}.{name}"
