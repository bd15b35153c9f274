"""The tenant's playbooks, its default and its own companies."""

from collections.abc import Iterator

from pincite.client.connection import TRANSFER_SECONDS, Connection
from pincite.v1 import playbooks_pb2 as api
from pincite.v1.piece_pb2 import Piece

Content = str | bytes
"""YAML as text, or the bytes of a YAML or XLSX file."""


class PlaybookCalls(Connection):
    def list_playbooks(self) -> list[api.Playbook]:
        return list(self._repeatable("ListPlaybooks", api.ListPlaybooksRequest()).playbooks)

    def playbook(self, name: str, version: int = 0) -> api.Playbook:
        request = api.GetPlaybookRequest(name=name, version=version)
        playbook: api.Playbook = self._repeatable("GetPlaybook", request)
        return playbook

    def save_playbook(self, name: str, content: Content, base_version: int = 0) -> api.Playbook:
        """Stores the next version. `base_version` is the one that was edited, or 0 if it is new."""
        request = api.SavePlaybookRequest(
            name=name, base_version=base_version, source=_source(content)
        )
        saved: api.Playbook = self._call("SavePlaybook", request)
        return saved

    def delete_playbook(self, name: str) -> None:
        self._call("DeletePlaybook", api.DeletePlaybookRequest(name=name))

    def playbook_versions(self, name: str) -> Iterator[api.Playbook]:
        """Lists a playbook's versions, newest first."""
        request = api.ListPlaybookVersionsRequest(name=name)
        while page := self._repeatable("ListPlaybookVersions", request).playbooks:
            yield from page
            request.before = page[-1].version

    def restore_playbook(self, name: str, version: int, base_version: int) -> api.Playbook:
        request = api.RestorePlaybookRequest(name=name, version=version, base_version=base_version)
        saved: api.Playbook = self._call("RestorePlaybook", request)
        return saved

    def export_playbook(
        self, name: str, version: int = 0, *, as_workbook: bool = False, language: str = ""
    ) -> Piece:
        format = api.PLAYBOOK_FORMAT_XLSX if as_workbook else api.PLAYBOOK_FORMAT_YAML
        request = api.ExportPlaybookRequest(
            name=name, version=version, format=format, language=language
        )
        return self._joined("ExportPlaybook", request)

    def check_playbook(self, content: Content, name: str = "") -> api.CheckedPlaybook:
        request = api.CheckPlaybookRequest(source=_source(content), name=name)
        checked: api.CheckedPlaybook = self._repeatable("CheckPlaybook", request)
        return checked

    def try_playbook(
        self, job_id: str, content: Content, side: str = "", language: str = ""
    ) -> api.PlaybookTrial:
        request = api.TryPlaybookRequest(
            id=job_id, source=_source(content), side=side, language=language
        )
        trial: api.PlaybookTrial = self._call("TryPlaybook", request, TRANSFER_SECONDS)
        return trial

    def draft_playbook(self, job_id: str, side: str = "") -> api.Playbook:
        request = api.DraftPlaybookRequest(id=job_id, side=side)
        draft: api.CheckedPlaybook = self._call("DraftPlaybook", request, TRANSFER_SECONDS)
        return draft.playbook

    def playbook_settings(self) -> api.PlaybookSettings:
        request = api.GetPlaybookSettingsRequest()
        settings: api.PlaybookSettings = self._repeatable("GetPlaybookSettings", request)
        return settings

    def save_playbook_settings(self, settings: api.PlaybookSettings) -> api.PlaybookSettings:
        """Replaces the settings. Change those that `playbook_settings` returned."""
        request = api.SavePlaybookSettingsRequest(settings=settings)
        saved: api.PlaybookSettings = self._call("SavePlaybookSettings", request)
        return saved


def _source(content: Content) -> api.PlaybookSource:
    if isinstance(content, str):
        return api.PlaybookSource(yaml=content)
    return api.PlaybookSource(file=content)
