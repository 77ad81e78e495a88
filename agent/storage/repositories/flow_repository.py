"""Teacher-authored flows, with one version per edit, and their pictures."""

from pathlib import Path

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session, sessionmaker

from agent.storage.file_storage import FileStorage
from agent.storage.school_tables import FlowVersionRow, StaffRow
from asr_adapters.atomic_write import write_atomically
from dialogue_flows.authoring.flow_loader import compute_picture_digest


class VersionConflictError(Exception):
    """Another write has already stored the successor of `base_version`."""


class FlowRepository:
    def __init__(
        self, session_factory: sessionmaker[Session], data_directory: Path, files: FileStorage
    ) -> None:
        """Flows load from disk, so `self.directory` caches the pictures if `files` is remote."""
        self._session_factory = session_factory
        self._files = files
        self.directory = data_directory / "library"

    def save_picture(self, content: bytes, suffix: str) -> str:
        """Store a picture and return its name in a flow. The name is the digest of `content`."""
        name = f"pictures/{compute_picture_digest(content)}{suffix.lower()}"
        if not (self.directory / name).is_file():
            self._files.write(f"library/{name}", content)
            self.fetch_pictures()
        return name

    def fetch_pictures(self) -> None:
        """Download the pictures that other replicas stored."""
        for name in self._files.list_names("library"):
            if not (path := self.directory.parent / name).is_file():
                write_atomically(path, self._files.read(name) or b"")

    def find_picture(self, digest: str) -> Path | None:
        def find_local_picture() -> Path | None:
            return next(
                (path for path in self.directory.glob("pictures/*") if path.stem == digest), None
            )

        if not find_local_picture():
            self.fetch_pictures()
        return find_local_picture()

    def list_latest_versions(self, staff: StaffRow) -> list[FlowVersionRow]:
        """Return the latest version of each flow by `staff`, or of all for an administrator."""
        query = select(FlowVersionRow).order_by(FlowVersionRow.version)
        if staff.role != "administrator":
            query = query.filter_by(author_id=staff.id)
        with self._session_factory() as db_session:
            return list({row.flow_id: row for row in db_session.scalars(query)}.values())

    def get_latest_version(self, flow_id: str) -> FlowVersionRow:
        query = select(FlowVersionRow).filter_by(flow_id=flow_id)
        with self._session_factory() as db_session:
            return db_session.scalars(query.order_by(FlowVersionRow.version.desc()).limit(1)).one()

    def save(
        self, flow_id: str, author_id: str | None, title: str, source: str, base_version: int = 0
    ) -> None:
        """Compare-and-swap: the primary key admits one successor of `base_version` (0 if new)."""
        version = base_version + 1
        row = FlowVersionRow(
            flow_id=flow_id, version=version, author_id=author_id, title=title, source=source
        )
        try:
            with self._session_factory.begin() as db_session:
                db_session.add(row)
        except IntegrityError as error:
            with self._session_factory() as db_session:
                if db_session.get(FlowVersionRow, (flow_id, version)) is None:
                    raise
            raise VersionConflictError(f"Flow {flow_id} already has version {version}.") from error
