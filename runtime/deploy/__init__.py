"""Creates a program in a database, brings it up to date, or removes it.

`planning` compares a build with the database and with its `registry`, and makes a plan. `migration` plans
the changes to tables that have rows. `applying` carries the plan out.
"""

from doomc.codegen.build import Build
from doomc.codegen.psql.quirks import follows_python

from ..firebird import Database, DatabaseError
from .applying.stages import apply
from .catalogue import Catalogue
from .migration.value_conversion import Converters
from .planning.comparison import plan_load, plan_unload
from .planning.index_sizes import fitted_objects
from .planning.ownership import has_objects
from .planning.plan import Consent, DeployError, Plan
from .registry.reader import NO_PERMISSION, Registry, loaded_games, stored_source_map
from .registry.stored_types import field_types

__all__ = [
    "Consent",
    "Converters",
    "DeployError",
    "Plan",
    "apply",
    "deploy",
    "is_loaded",
    "loaded_games",
    "made_names",
    "plan_load",
    "plan_unload",
    "stored_source_map",
]


def deploy(database: Database, build: Build, converters: Converters | None = None) -> bool:
    """Make the database hold this build. Gives False if it already did."""
    plan = plan_load(database, build, converters=converters)
    apply(database, plan)
    return bool(plan.actions)


def is_loaded(database: Database, build: Build) -> bool:
    """Any user may ask this."""
    catalogue = Catalogue(database)
    # Another version of Python may have loaded it.
    wanted = {
        key: each for key, each in fitted_objects(database, build)[0].items() if not follows_python(each)
    }
    recorded = _registry_if_readable(catalogue).entries.get(build.name, {})
    # The same SQL may give the same numbers other meanings.
    means_the_same = all(
        entry.fields == field_types(build, wanted[key])
        for key, entry in recorded.items()
        if key in wanted and entry.contents is None
    )
    return means_the_same and has_objects(catalogue, wanted)


def made_names(database: Database) -> set[str]:
    """The names of all that programs have made, as far as this user can learn them."""
    catalogue = Catalogue(database)
    if entries := _registry_if_readable(catalogue).entries:
        return {key.name for program in entries.values() for key in program}
    # Only the owner can read version 2 of the registry, but the compiler's own names give most away.
    tables = {key.name for key, mark in catalogue.marks.items() if mark == f"{key.name}$ID"}
    errors = [key for key in catalogue.marks if key.kind == "exception" and key.name.endswith("$ERROR")]
    prefixes = tuple(key.name.removesuffix("ERROR") for key in errors)
    helpers = {key for key in catalogue.marks if key.name.startswith(prefixes)}
    users = {each.dependant for each in catalogue.dependencies if each.on in helpers}
    return tables | {key.name for key in helpers | users} if errors else set()


def _registry_if_readable(catalogue: Catalogue) -> Registry:
    try:
        return Registry.read(catalogue)
    except DatabaseError as error:
        if error.sqlstate != NO_PERMISSION:
            raise
        return Registry()
