"""Firebird, for sqlglot: expressions, queries and DDL. Procedural statements are printed in emit/."""

from __future__ import annotations

from collections.abc import Callable

from sqlglot import exp
from sqlglot.dialects.dialect import Dialect
from sqlglot.generator import Generator as BaseGenerator


class Select(exp.Select):
    arg_types = {**exp.Select.arg_types, "plan": False, "rows": False, "lock": False}


class Insert(exp.Insert):
    """With `matching` columns, this is UPDATE OR INSERT."""

    arg_types = {**exp.Insert.arg_types, "overriding": False, "matching": False}


class Plan(exp.Expression):
    """Reads table `this` through an index: to find its rows or, if `ordered`, in the index's order."""

    arg_types = {"this": True, "index": True, "ordered": False}


class Rows(exp.Expression):
    """The rows from `first` to `last`, counted from 1."""

    arg_types = {"first": True, "last": True}


class StartingWith(exp.Expression):
    arg_types = {"this": True, "expression": True}


class Checksum(exp.Expression):
    """The CRC-32 of the bytes, or of the text, of `this`."""


class Digest(exp.Expression):
    """The cryptographic hash of the bytes `this`."""

    arg_types = {"this": True, "using": True}


class CurrentOf(exp.Expression):
    """In a WHERE: the row that cursor `this` is on."""


class CreateRoutine(exp.Expression):
    """The heading of a function, which has one `result` type, or of a procedure, which has `outputs`."""

    arg_types = {
        "this": True,
        "expressions": False,
        "result": False,
        "outputs": False,
        "definer": False,
        "packaged": False,
    }


class CreatePackage(exp.Expression):
    """The heading of a package's header, or of its `body`."""

    arg_types = {"this": True, "body": False, "definer": False}


class CreateTrigger(exp.Expression):
    """The heading of a trigger."""

    arg_types = {"this": True, "table": True, "event": True}


class AddConstraint(exp.Expression):
    arg_types = {"this": True, "table": True, "expression": True}


class ComputedBy(exp.Expression):
    """The key of an index on an expression."""


class Parameter(exp.Expression):
    arg_types = {"this": True, "kind": True, "not_null": False, "default": False}


def _function(name: str) -> Callable[[BaseGenerator, exp.Expr], str]:
    return lambda self, node: self.func(name, node.this, node.expression)


def _plan(self: BaseGenerator, plan: Plan) -> str:
    table, index = self.sql(plan, "this"), self.sql(plan, "index")
    return (
        f" PLAN ({table} ORDER {index})" if plan.args.get("ordered") else f" PLAN ({table} INDEX ({index}))"
    )


def _select(self: BaseGenerator, select: exp.Select) -> str:
    joins = "".join(map(self.sql, select.args.get("joins") or ()))
    clauses = ("where", "group", "having", "plan", "order", "rows", "limit", "lock")
    rest = "".join(self.sql(select, clause) for clause in clauses)
    outputs = self.expressions(select, flat=True)
    keyword = "SELECT DISTINCT" if select.args.get("distinct") else "SELECT"
    keyword += "" if outputs.startswith("\n") else " "
    return f"{keyword}{outputs}{self.sql(select, 'from_')}{joins}{rest}"


def _insert(self: BaseGenerator, insert: Insert) -> str:
    overriding = " OVERRIDING SYSTEM VALUE" if insert.args.get("overriding") else ""
    rows = self.sql(insert, "expression") or "DEFAULT VALUES"
    sql = f"INSERT INTO {self.sql(insert, 'this')}{overriding} {rows}"
    if matching := self.expressions(insert, key="matching", flat=True):
        sql = f"UPDATE OR {sql} MATCHING ({matching})"
    return sql + self.sql(insert, "returning")


def _create_routine(self: BaseGenerator, routine: CreateRoutine) -> str:
    signature = self.sql(routine, "this")
    if parameters := self.expressions(routine, flat=True):
        signature += f" ({parameters})"
    verb = "" if routine.args.get("packaged") else "CREATE OR ALTER "
    if result := self.sql(routine, "result"):
        return f"{verb}FUNCTION {signature} RETURNS {result}{_security(routine)}"
    if outputs := self.expressions(routine, key="outputs", flat=True):
        signature += f" RETURNS ({outputs})"
    return f"{verb}PROCEDURE {signature}{_security(routine)}"


def _security(heading: exp.Expression) -> str:
    return " SQL SECURITY DEFINER" if heading.args.get("definer") else ""


def _create_package(self: BaseGenerator, package: CreatePackage) -> str:
    verb = "RECREATE PACKAGE BODY" if package.args.get("body") else "CREATE OR ALTER PACKAGE"
    return f"{verb} {self.sql(package, 'this')}{_security(package)}"


def _create_trigger(self: BaseGenerator, trigger: CreateTrigger) -> str:
    name, table, event = (self.sql(trigger, key) for key in ("this", "table", "event"))
    return f"CREATE OR ALTER TRIGGER {name} FOR {table} {event}"


def _add_constraint(self: BaseGenerator, constraint: AddConstraint) -> str:
    name, table, definition = (self.sql(constraint, key) for key in ("this", "table", "expression"))
    return f"ALTER TABLE {table} ADD CONSTRAINT {name} {definition}"


def _parameter(self: BaseGenerator, parameter: Parameter) -> str:
    sql = f"{self.sql(parameter, 'this')} {self.sql(parameter, 'kind')}"
    if parameter.args.get("not_null"):
        sql += " NOT NULL"
    default = self.sql(parameter, "default")
    return f"{sql} = {default}" if default else sql


class FirebirdGenerator(BaseGenerator):
    NULL_ORDERING_SUPPORTED = True
    TRANSFORMS = {
        **BaseGenerator.TRANSFORMS,
        exp.BitwiseAnd: _function("BIN_AND"),
        exp.BitwiseOr: _function("BIN_OR"),
        exp.BitwiseXor: _function("BIN_XOR"),
        exp.BitwiseLeftShift: _function("BIN_SHL"),
        exp.BitwiseRightShift: _function("BIN_SHR"),
        exp.Mod: _function("MOD"),
        exp.Div: lambda self, node: self.binary(node, "/"),
        exp.Ordered: lambda self, node: self.sql(node, "this") + (" DESC" if node.args.get("desc") else ""),
        exp.Fetch: lambda _self, _node: " FETCH FIRST ROW ONLY",
        Select: _select,
        Insert: _insert,
        Plan: _plan,
        Rows: lambda self, node: f" ROWS {self.sql(node, 'first')} TO {self.sql(node, 'last')}",
        Digest: lambda self, node: f"CRYPT_HASH({self.sql(node, 'this')} USING {node.args['using']})",
        StartingWith: lambda self, node: (
            f"{self.sql(node, 'this')} STARTING WITH {self.sql(node, 'expression')}"
        ),
        Checksum: lambda self, node: f"HASH({self.sql(node, 'this')} USING CRC32)",
        CurrentOf: lambda self, node: f"CURRENT OF {self.sql(node, 'this')}",
        CreateRoutine: _create_routine,
        CreatePackage: _create_package,
        CreateTrigger: _create_trigger,
        Parameter: _parameter,
        AddConstraint: _add_constraint,
        ComputedBy: lambda self, node: f"COMPUTED BY ({self.sql(node, 'this')})",
    }

    def if_sql(self, expression: exp.If) -> str:
        return self.func("IIF", expression.this, expression.args["true"], expression.args["false"])

    def substring_sql(self, expression: exp.Substring) -> str:
        this, start, length = (self.sql(expression, key) for key in ("this", "start", "length"))
        return f"SUBSTRING({this} FROM {start} FOR {length})"

    def trim_sql(self, expression: exp.Trim) -> str:
        this, unwanted = self.sql(expression, "this"), self.sql(expression, "expression")
        return f"TRIM({expression.args['position']} {unwanted} FROM {this})"

    def anonymous_sql(self, expression: exp.Anonymous) -> str:
        return self.func(expression.this, *expression.expressions, normalize=False)

    def cast_sql(self, expression: exp.Cast, safe_prefix: str | None = None) -> str:
        return f"CAST({self.sql(expression, 'this')} AS {self.sql(expression, 'to')})"

    def table_sql(self, expression: exp.Table, sep: str = " ") -> str:
        return super().table_sql(expression, sep)

    def subquery_sql(self, expression: exp.Subquery, sep: str = " ") -> str:
        return super().subquery_sql(expression, sep)

    def lateral_sql(self, expression: exp.Lateral) -> str:
        return f"LATERAL {self.sql(expression, 'this')}"

    def tablealias_sql(self, expression: exp.TableAlias) -> str:
        alias, columns = self.sql(expression, "this"), self.expressions(expression, key="columns", flat=True)
        return f"{alias} ({columns})" if columns else alias

    def create_sql(self, expression: exp.Create) -> str:
        """A table has a line for each column: a load compares the other lines to see if it can ALTER."""
        kind, this = expression.args["kind"], expression.this
        verb = "CREATE OR ALTER" if expression.args.get("replace") else "CREATE"
        if isinstance(this, exp.Schema):
            lines = ",\n".join(f"  {self.sql(each)}" for each in this.expressions)
            sql = f"{verb} {kind} {self.sql(this, 'this')} (\n{lines}\n)"
        elif isinstance(this, exp.Index):
            sql = f"{verb} {kind} {self.sql(this, 'this')} ON {self.sql(this, 'table')}"
        else:
            sql = f"{verb} {kind} {self.sql(this)}"
        if definition := self.sql(expression, "expression"):
            sql += f" AS {definition}" if kind == "VIEW" else f" {definition}"
        return sql


class Firebird(Dialect):
    Generator = FirebirdGenerator


_GENERATOR = Firebird().generator()


def to_sql(node: exp.Expr) -> str:
    return _GENERATOR.sql(node)
