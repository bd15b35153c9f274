"""Gathers the results of one command into a register, in one language."""

from pincite.client import Client
from pincite.reports.register_rows import RegisterRow, register_row_of
from pincite.reports.relabelling import relabelled
from pincite.v1.analysis_pb2 import Analysis
from pincite_cli.batch import BatchResult
from pincite_cli.linked import linked_analysis


class Register:
    def __init__(self, client: Client, *, keeps_ids: bool) -> None:
        """The jobs of an embedded stack end with the command, so their ids are of no use."""
        self._client, self._keeps_ids = client, keeps_ids
        self.rows: list[RegisterRow] = []
        self._sources: list[str | Analysis] = []
        """For each row, the job to fetch its analysis from again, or else its refusal."""

    def add(self, result: BatchResult) -> None:
        self.rows.append(register_row_of(result.analysis, result.job))
        self._sources.append(
            result.job.id if result.job and result.job.revision else result.analysis
        )

    def to_bytes(self, language: str) -> bytes:
        from pincite.reports.register import commonest_language, to_register

        language = language or commonest_language(self.rows)
        others = [at for at, row in enumerate(self.rows) if row.is_in_another(language)]
        if others:
            labels = self._client.labels(language)
        for at in others:
            source = self._sources[at]
            analysis = (
                source
                if isinstance(source, Analysis)
                else linked_analysis(self._client, source, may_be_tied=True)
            )
            self.rows[at] = register_row_of(
                relabelled(analysis, language, labels), self.rows[at].job
            )
        if not self._keeps_ids:
            for row in self.rows:
                row.job.ClearField("id")
        return to_register(self.rows, language)
