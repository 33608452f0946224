"""Creates a program in a database, brings it up to date, or removes it. docs/deploying.md has the rules."""

from doomc.codegen.build import Build
from doomc.codegen.quirks import follows_python

from ..firebird import Database
from .applying import apply
from .catalogue import Catalogue, Key
from .ownership import holds
from .planning import plan_load, plan_unload
from .plans import Consent, DeployError, Plan
from .registry import stored_source_map

__all__ = [
    "Consent",
    "DeployError",
    "Plan",
    "apply",
    "deploy",
    "is_loaded",
    "plan_load",
    "plan_unload",
    "stored_source_map",
]


def deploy(database: Database, build: Build) -> bool:
    """Make the database hold this build. Gives False if it already did."""
    plan = plan_load(database, build)
    apply(database, plan)
    return bool(plan.actions)


def is_loaded(database: Database, build: Build) -> bool:
    """Any user may ask this: it reads only Firebird's own tables."""
    # Another version of Python may have loaded it.
    wanted = {Key.of(each.kind, each.name): each for each in build.objects if not follows_python(each)}
    return holds(Catalogue(database), wanted)
