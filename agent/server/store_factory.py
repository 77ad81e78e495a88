"""Opens the store that the settings name."""

from agent.settings import Settings
from agent.storage.database import DATABASE_FILE_NAME
from agent.storage.store import Store
from asr_adapters.errors import UserError


def open_store(settings: Settings, may_be_new: bool = False) -> Store:
    database_url = settings.database_url.get_secret_value()
    if not (may_be_new or database_url or (settings.data_dir / DATABASE_FILE_NAME).is_file()):
        raise UserError(f"there is no Viva data in {settings.data_dir}. Give --data-dir.")
    return Store(settings.data_dir, database_url, settings.storage_url)


def open_serving_store(settings: Settings, may_be_new: bool = True) -> Store:
    """Raises `UserError` for a store of another language, whose levels are not comparable."""
    store = open_store(settings, may_be_new)
    code = settings.pack.language.code
    if other_code := store.find_other_language(code):
        raise UserError(
            f"the stored interviews are in {other_code}, not {code}. Give --language {other_code}, or "
            "another --data-dir."
        )
    return store
