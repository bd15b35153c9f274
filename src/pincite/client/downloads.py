"""Files made from a job. Each comes as one `Piece`, with its bytes, type and name."""

from collections.abc import Iterable

from pincite.client.connection import Connection
from pincite.reports import ReportFormat
from pincite.v1 import downloads_pb2 as api
from pincite.v1.piece_pb2 import Piece


class DownloadCalls(Connection):
    def page_picture(
        self,
        job_id: str,
        page: int,
        width: int = 0,
        format: "api.PictureFormat.ValueType" = api.PICTURE_FORMAT_JPEG,
        password: str = "",
    ) -> Piece:
        request = api.DownloadPageRequest(
            id=job_id, page=page, width=width, format=format, password=password
        )
        return self._joined("DownloadPage", request)

    def original(self, job_id: str) -> Piece:
        return self._joined("DownloadOriginal", api.DownloadOriginalRequest(id=job_id))

    def report(
        self,
        job_id: str,
        format: ReportFormat = ReportFormat.PDF,
        *,
        revision: int = 0,
        password: str = "",
        author: str = "",
        template: bytes = b"",
    ) -> Piece:
        """Downloads a report, as reviewed. One drawn from a locked file needs its password.

        `author` is the name on a redline's changes and comments, or under an opinion. `template`
        is a DOCX or DOTX file to write an opinion on.
        """
        if format == ReportFormat.REGISTER:
            return self.register([job_id])
        request = api.DownloadReportRequest(
            id=job_id,
            format=format.to_proto(),
            revision=revision,
            password=password,
            author=author,
            template=template,
        )
        return self._joined("DownloadReport", request)

    def register(
        self,
        job_ids: Iterable[str] = (),
        *,
        collection: str = "",
        batch: str = "",
        language: str = "",
    ) -> Piece:
        """An XLSX with a row for each job named, or else for each in the collection or batch."""
        request = api.DownloadRegisterRequest(
            ids=job_ids, collection=collection, batch=batch, language=language
        )
        return self._joined("DownloadRegister", request)
