"""Wiring: who may sign in to one server process, and how."""

from collections.abc import Callable
from typing import NamedTuple

from application.accounts.devices import Devices
from application.accounts.identities import IdentityProvider
from application.accounts.players import Players
from application.accounts.ports import Accounts
from application.accounts.registration import Registration
from application.accounts.sessions import Sessions
from application.background import BackgroundTasks
from ludolog._runtime.settings import Settings


class AccountServices(NamedTuple):
    players: Players
    registration: Registration
    sessions: Sessions
    devices: Devices


def start_accounts(
    accounts: Accounts, settings: Settings, tasks: BackgroundTasks, on_outage: Callable[[], None]
) -> AccountServices:
    players, registration = Players(accounts), Registration(accounts, is_open=settings.registration == "open")
    provider = _started_provider(settings, tasks, lambda: sessions.recheck())
    sessions: Sessions = Sessions(accounts, settings.operator_token, provider, registration.admit, on_outage)
    sessions.on_change.append(players.forget_names)
    tasks.keep_running("following accounts", sessions.follow_changes)
    tasks.keep_running("noting the use of devices", sessions.write_uses)
    devices = Devices(accounts, limits_guesses=not settings.no_rate_limit)
    return AccountServices(players, registration, sessions, devices)


def _started_provider(
    settings: Settings, tasks: BackgroundTasks, on_withdrawal: Callable[[], None]
) -> IdentityProvider | None:
    """Its libraries are imported only by a server that has a provider."""
    if settings.oidc_issuer is None:
        return None
    from infrastructure.accounts.oidc import OidcProvider
    from infrastructure.accounts.published_keys import PublishedKeys

    keys = PublishedKeys(settings.oidc_issuer, on_withdrawal)
    tasks.keep_running("fetching the identity provider's keys", keys.keep_fresh)
    return OidcProvider(keys, settings.oidc_audience)
