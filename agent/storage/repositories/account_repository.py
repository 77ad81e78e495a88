"""Staff accounts and their credentials: sign-ins, API tokens and invitations."""

import hashlib
import secrets
from datetime import timedelta
from functools import cache
from typing import Literal

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session, sessionmaker

from agent.clock import get_utc_now
from agent.storage.school_tables import CredentialRow, StaffRow
from asr_adapters.errors import UserError

StaffRole = Literal["administrator", "teacher", "rater"]
CredentialKind = Literal["sign_in", "token", "invitation"]

MIN_PASSWORD_LENGTH = 10
_LIFETIMES: dict[CredentialKind, timedelta] = {
    "sign_in": timedelta(hours=12), "token": timedelta(days=365), "invitation": timedelta(days=7),
}  # fmt: skip
_hasher = PasswordHasher()


def compute_digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _hash_password(password: str) -> str:
    if len(password) < MIN_PASSWORD_LENGTH:
        raise UserError(f"A password needs at least {MIN_PASSWORD_LENGTH} characters.")
    return _hasher.hash(password)


@cache
def _get_dummy_hash() -> str:
    return _hasher.hash(secrets.token_hex())


def normalize_username(username: str) -> str:
    return " ".join(username.casefold().split())


class AccountRepository:
    def __init__(self, session_factory: sessionmaker[Session]) -> None:
        self._session_factory = session_factory

    def list_staff(self) -> list[StaffRow]:
        """Return the active accounts. Removed accounts keep their rows, since ratings refer to
        them.
        """
        query = select(StaffRow).where(StaffRow.role != "removed").order_by(StaffRow.username)
        with self._session_factory() as db_session:
            return list(db_session.scalars(query))

    def issue_credential(self, kind: CredentialKind, staff_id: str | None, label: str = "") -> str:
        secret = secrets.token_urlsafe(32)
        row = CredentialRow(
            digest=compute_digest(secret), kind=kind, staff_id=staff_id, label=label
        )
        row.expires_at = get_utc_now() + _LIFETIMES[kind]
        with self._session_factory.begin() as db_session:
            db_session.execute(
                delete(CredentialRow).where(CredentialRow.expires_at < get_utc_now())
            )
            db_session.add(row)
        return secret

    def issue_first_invitation(self) -> str | None:
        """Return an administrator invitation, or `None` if an administrator exists.

        Each call revokes the previous invitation.
        """
        if any(staff.role == "administrator" for staff in self.list_staff()):
            return None
        with self._session_factory.begin() as db_session:
            db_session.execute(delete(CredentialRow).filter_by(staff_id=None))
        return self.issue_credential("invitation", None, "administrator")

    def find_credential(self, kind: CredentialKind, secret: str) -> CredentialRow | None:
        with self._session_factory() as db_session:
            row = db_session.get(CredentialRow, compute_digest(secret))
        return row if row and row.kind == kind and row.expires_at > get_utc_now() else None

    def find_credential_owner(self, kind: CredentialKind, secret: str) -> StaffRow | None:
        credential = self.find_credential(kind, secret)
        with self._session_factory() as db_session:
            return db_session.get(StaffRow, credential.staff_id) if credential else None

    def list_tokens(self, staff_id: str) -> list[CredentialRow]:
        with self._session_factory() as db_session:
            return list(
                db_session.scalars(select(CredentialRow).filter_by(staff_id=staff_id, kind="token"))
            )

    def revoke_credential(self, staff_id: str, secret: str = "", digest: str = "") -> None:
        query = delete(CredentialRow).filter_by(
            staff_id=staff_id, digest=digest or compute_digest(secret)
        )
        with self._session_factory.begin() as db_session:
            db_session.execute(query)

    def accept_invitation(
        self, invitation: CredentialRow, username: str, password: str
    ) -> StaffRow:
        row = StaffRow(
            username=normalize_username(username),
            password_hash=_hash_password(password),
            role=invitation.label,
        )
        if not row.username:
            raise UserError("Give a user name.")
        consume_invitation = (
            delete(CredentialRow)
            .filter_by(digest=invitation.digest)
            .returning(CredentialRow.digest)
        )
        try:
            with self._session_factory.begin() as db_session:
                if not db_session.scalar(consume_invitation):
                    raise UserError("This invitation has just been used.")
                db_session.add(row)
        except IntegrityError as error:
            raise UserError("That user name is taken. Choose another.") from error
        return row

    def verify_password(self, username: str, password: str) -> StaffRow | None:
        row = next(
            (
                staff
                for staff in self.list_staff()
                if staff.username == normalize_username(username)
            ),
            None,
        )
        try:
            # The dummy hash makes an unknown username take as long as a wrong password.
            _hasher.verify(row.password_hash if row else _get_dummy_hash(), password)
        except VerificationError:
            return None
        return row

    def reset_account(self, staff_id: str, password: str | None) -> None:
        """Set `password` and revoke all credentials of `staff_id`. `None` removes the account."""
        password_hash = _hash_password(secrets.token_hex() if password is None else password)
        with self._session_factory.begin() as db_session:
            row = db_session.get_one(StaffRow, staff_id)
            row.password_hash = password_hash
            if password is None:
                row.role = "removed"
            db_session.execute(delete(CredentialRow).filter_by(staff_id=staff_id))
