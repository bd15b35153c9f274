"""Reads a view's rows, a page at a time or all of them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Row, Select, select, tuple_

from pincite.analysis.jobs import State
from pincite.messages.wording import Wording
from pincite.runtime import page_tokens
from pincite.v1.cells_pb2 import (
    CELL_STATE_NOT_ASKED,
    CELL_STATE_UNREAD,
    Abstract,
    CellItem,
    CellState,
    GridCell,
)
from pincite.v1.grid_pb2 import GridPage, GridRow, QueryGridRequest
from pincite_gateway.grid import amended
from pincite_gateway.grid.selection import FILE, Selection, takes_blank
from pincite_gateway.storage.paging import page_size
from pincite_gateway.storage.tables import JobRow, jobs
from pincite_gateway.storage.tables.abstracts import AbstractRow, abstracts

PAGE_BYTES = 3 << 20  # under gRPC's 4 MiB
ROWS_AT_ONCE = 100


class RowReader:
    def __init__(self, connection: Connection, selection: Selection) -> None:
        self._connection = connection
        self._selection = selection
        self._wanted = selection.rows(connection)
        self.columns = [selection.column(connection, name) for name in selection.names]
        self._kinds = [
            (c.name, c.value_kind, {each.value: each.label for each in c.answers}, takes_blank(c))
            for c in self.columns
        ]

    def page(self, request: QueryGridRequest) -> tuple[GridPage, list[JobRow]]:
        """Returns a page, and its jobs."""
        size, scope = page_size(request.page_size), request.view.SerializeToString()
        token = request.page_token
        after = page_tokens.decode(token, self._position, scope) if token else None
        places = self._connection.execute(self._in_order(after).limit(size + 1)).all()
        page, room = GridPage(columns=self.columns), PAGE_BYTES
        shown: list[JobRow] = []
        for job, row in self._rows(places[:size], request.with_evidence):
            if (room := room - row.ByteSize()) < 0 and shown:
                break
            page.rows.append(row)
            shown.append(job)
        if len(places) > len(shown):
            last = [k.hex() if isinstance(k, bytes) else k for k in places[len(shown) - 1]]
            page.next_page_token = page_tokens.encode(json.dumps(last), scope)
        return page, shown

    def batches(self) -> Iterator[list[tuple[JobRow, GridRow]]]:
        ordered = self._in_order(None).execution_options(yield_per=ROWS_AT_ONCE)
        with self._connection.execute(ordered) as result:
            for places in result.partitions():
                yield list(self._rows(places, with_evidence=False))

    def _in_order(self, after: tuple[Any, ...] | None) -> Select[*tuple[Any, ...]]:
        """Selects the sort keys, of which the last is the job's id."""
        keys, descending = self._selection.order()
        query = select(*keys).select_from(jobs).where(self._wanted)
        if after:
            query = query.where(tuple_(*keys) < after if descending else tuple_(*keys) > after)
        return query.order_by(*(key.desc() if descending else key for key in keys))

    def _position(self, text: str) -> tuple[Any, ...]:
        sort, parts = self._selection.view.sort, json.loads(text)
        kinds = [*[str] * bool(sort), float, str]
        if not isinstance(parts, list) or list(map(type, parts)) != kinds:
            raise ValueError(text)
        return tuple(parts) if sort in ("", FILE) else (bytes.fromhex(parts[0]), *parts[1:])

    def _rows(
        self, places: Sequence[Row[*tuple[Any, ...]]], with_evidence: bool
    ) -> Iterator[tuple[JobRow, GridRow]]:
        ids, execute = [place[-1] for place in places], self._connection.execute
        found = {j.id: j for j in JobRow.all(execute(jobs.select().where(jobs.c.id.in_(ids))))}
        held = execute(abstracts.select().where(abstracts.c.job_id.in_(ids)))
        stored = {row.job_id: row for row in AbstractRow.all(held)}
        selection, later = self._selection, {}
        if selection.view.as_amended:
            later = amended.cells_of(self._connection, selection.caller, ids, selection.names)
        copies = amended.originals(self._connection, selection.caller, ids)
        for job in map(found.__getitem__, ids):
            row = GridRow(job_id=job.id, file_name=job.file_name, revision=job.revision)
            row.state, row.copy_of = State(job.state).to_proto(), copies.get(job.id, "")
            self._add_cells(row, stored.get(job.id), later, with_evidence)
            yield job, row

    def _add_cells(
        self,
        row: GridRow,
        stored: AbstractRow | None,
        later: Mapping[tuple[str, str], GridCell],
        with_evidence: bool,
    ) -> None:
        own, job_id = Abstract.FromString(stored.content if stored else b"").cells, row.job_id
        unasked = CELL_STATE_NOT_ASKED if stored else CELL_STATE_UNREAD
        blank = CellState.ValueType(stored.blank) if stored else unasked
        for name, kind, answers, is_sought in self._kinds:
            if not (found := later.get((job_id, name)) or own.get(name)):
                row.cells.add(column=name, state=blank if is_sought else unasked)
                continue
            cell = row.cells.add(column=name, state=found.state, reviewed=found.reviewed)
            cell.items.extend(found.items)
            for item in cell.items:
                item.text = _in_words(item, kind, answers, self._selection.say)
                if not with_evidence:
                    item.ClearField("evidence")


def _in_words(item: CellItem, kind: str, answers: dict[str, str], say: Wording) -> str:
    """Words a value in the view's language. A side keeps the name that its contract gives it."""
    value = item.value
    if kind == "outcome" and value and item.text:
        return say("noted", text=answers[value], note=item.text)
    if value in answers and (kind != "side" or value == "both"):
        return answers[value]
    return say.value(value) if kind in ("period", "percent") else item.text
