"""Creates a program in a database, brings it up to date, or removes it. docs/deploying.md has the rules."""

from doomc.codegen.build import Build

from ..firebird import Database
from .applying import apply
from .planning import plan_load, plan_unload
from .plans import Consent, DeployError, Plan

__all__ = ["Consent", "DeployError", "Plan", "apply", "deploy", "plan_load", "plan_unload"]


def deploy(database: Database, build: Build) -> bool:
    """Make the database hold this build. Gives False if it already did."""
    plan = plan_load(database, build)
    apply(database, plan)
    return bool(plan.actions)
