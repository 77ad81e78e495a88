"""`viva backup`, `viva restore`, `viva password` and `viva rescore`."""

import asyncio
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

from agent.cli.console import stdout_console
from agent.engine.factory import build_engine, load_flows
from agent.engine.inference_pool import InferencePool
from agent.server.store_factory import open_serving_store, open_store
from agent.settings import Settings
from agent.storage import backup
from agent.storage.archive_files import get_snapshot_time
from agent.storage.repositories.account_repository import normalize_username
from agent.web.services import create_services
from asr_adapters.errors import UserError
from asr_adapters.terminal import track_progress


def create_backup(settings: Settings, path: Path) -> None:
    if path.exists():
        raise UserError(f"{path} exists already. Choose another name.")
    if not path.parent.is_dir():
        raise UserError(f"there is no folder {path.parent}")
    backup.write_backup(open_store(settings), path)
    stdout_console.print(f"Saved {path} ({path.stat().st_size / 1e6:.1f} MB).", soft_wrap=True)


def restore_backup(settings: Settings, path: Path, should_replace: bool) -> None:
    if not path.is_file():
        raise UserError(f"there is no file {path}")
    store = open_store(settings, may_be_new=True)
    if not (should_replace or backup.is_empty(store)):
        raise UserError("there is data here already. Give --replace, or a new --data-dir.")
    if safety_copy_path := backup.restore_store(store, path):
        stdout_console.print(f"What was here is kept in {safety_copy_path}", soft_wrap=True)
        detail = (
            "Erased learners stay erased, and codes, passwords and tokens stay as they are now."
        )
    else:
        detail = (
            "This data directory has no record of later changes. Repeat every erasure, replaced "
            "code, changed password, removed teacher and revoked token since that time. If you "
            "have a newer backup, restore it and then this one, each with --replace, to apply "
            "those that it records."
        )
    with ZipFile(path) as archive:
        snapshot_time = get_snapshot_time(archive)
    stdout_console.print(
        f"Restored {path}, made on {snapshot_time:%Y-%m-%d at %H:%M}. {detail}", soft_wrap=True
    )


def reset_password(settings: Settings, username: str, password: str) -> None:
    accounts = open_store(settings).accounts
    staff_ids = {staff.username: staff.id for staff in accounts.list_staff()}
    if normalize_username(username) not in staff_ids:
        raise UserError(
            f"there is no account {username!r}. The accounts are: {', '.join(staff_ids) or 'none'}"
        )
    accounts.reset_account(staff_ids[normalize_username(username)], password)
    stdout_console.print("The password is changed.")


def rescore_interviews(settings: Settings) -> int:
    """Return the exit status, which is 1 if an answer still cannot be scored."""
    store = open_serving_store(settings, may_be_new=False)
    if not (interview_ids := store.list_unscored_interview_ids()):
        stdout_console.print("Every answer has been scored.")
        return 0

    async def rescore_all() -> list[bool]:
        return [
            await results.rescore_interview(interview_id)
            for interview_id in track_progress(interview_ids, "Scoring")
        ]

    with closing(InferencePool()) as pool:
        engine = build_engine(settings, pool)
        results = create_services(store, engine, pool, load_flows(settings)).results
        rescored_count = sum(asyncio.run(rescore_all()))
    stdout_console.print(
        f"{rescored_count} of {len(interview_ids)} interviews now have all their scores."
    )
    return int(rescored_count < len(interview_ids))
