"""All that needs Typer's private API: lazy commands, completion, and Spanish help and errors rebuilt from its data."""

import inspect
import os
from collections.abc import Mapping, Sequence
from importlib import import_module

import typer
from typer._click import Command, Context, Parameter
from typer._click.exceptions import BadOptionUsage, BadParameter, MissingParameter, NoSuchOption, UsageError
from typer._completion_shared import get_completion_script
from typer.completion import completion_init  # type: ignore[attr-defined]
from typer.core import TyperGroup, TyperOption
from typer.main import get_command

from parcial_cli.errors import UserError
from parcial_cli.vocabulary import nearest

_COMPLETION_VARIABLE = "_PARCIAL_COMPLETE"


def lazy_group(places: Mapping[str, tuple[str, str]]) -> type[TyperGroup]:
    """A group that imports and builds only the command invoked."""

    class LazyGroup(TyperGroup):
        def list_commands(self, ctx: Context) -> list[str]:
            return list(places)

        def get_command(self, ctx: Context, cmd_name: str) -> Command | None:
            if cmd_name not in places:
                return None
            module, name = places[cmd_name]
            declared = getattr(import_module(f"parcial_cli.cli.{module}"), name)
            app = declared if isinstance(declared, typer.Typer) else typer.Typer(add_completion=False)
            if app is not declared:
                app.command()(declared)
            command = _with_spanish_help(get_command(app))
            command.name = cmd_name
            return command

    return LazyGroup


def invoke(app: typer.Typer, args: Sequence[str]) -> object:
    if _COMPLETION_VARIABLE in os.environ:
        completion_init()
    try:
        return _with_spanish_help(get_command(app)).main(args, "parcial", _COMPLETION_VARIABLE, standalone_mode=False)
    except UsageError as error:
        command = error.ctx.command_path if error.ctx else "parcial"
        raise UserError(f"{_problem(error)} Mirá «{command} --help».") from None


def completion_script(shell: str) -> str:
    return get_completion_script(prog_name="parcial", complete_var=_COMPLETION_VARIABLE, shell=shell)


def _with_spanish_help(command: Command) -> Command:
    if command.add_help_option:
        command.add_help_option = False
        command.params.append(
            TyperOption(
                param_decls=["--help", "--ayuda", "-h"],
                is_flag=True,
                is_eager=True,
                expose_value=False,
                callback=_help_callback,
                help="Muestra esta ayuda.",
            )
        )
    if isinstance(command, TyperGroup):
        for child in command.commands.values():
            _with_spanish_help(child)
    return command


def _help_callback(ctx: Context, param: Parameter, value: bool) -> None:
    if value and not ctx.resilient_parsing:
        _show_help(ctx)
        raise typer.Exit


def _show_help(ctx: Context) -> None:
    from parcial_cli.ui.command_help import print_help

    command = ctx.command
    arguments = [param for param in command.params if not isinstance(param, TyperOption)]
    options = [param for param in command.params if isinstance(param, TyperOption)]
    usage = [ctx.command_path, "[OPCIONES]", *(_label(p) if p.required else f"[{_label(p)}]" for p in arguments)]
    children = []
    if isinstance(command, TyperGroup):
        usage.append("COMANDO")
        for name in command.list_commands(ctx):
            if child := command.get_command(ctx, name):
                children.append((name, _description(child).partition("\n\n")[0].replace("\n", " ")))
    sections = {
        "Comandos": children,
        "Argumentos": [(_label(param), getattr(param, "help", None) or "") for param in arguments],
        "Opciones": [(_option_label(param), param.help or "") for param in options],
    }
    print_help(" ".join(usage), _description(command), sections)


def _description(command: Command) -> str:
    return inspect.cleandoc(command.help or "")


def _label(param: Parameter) -> str:
    return param.opts[0] if isinstance(param, TyperOption) else param.metavar or (param.name or "").upper()


def _option_label(option: TyperOption) -> str:
    return ", ".join(option.opts) + ("" if option.is_flag else f" {option.metavar or 'VALOR'}")


def _problem(error: UsageError) -> str:
    if isinstance(error, NoSuchOption):
        return (
            f"No existe la opción {error.option_name[:60]}.{_suggestion(next(iter(error.possibilities or ()), None))}"
        )
    if isinstance(error, BadOptionUsage):
        return f"La opción {error.option_name} {'necesita un' if 'requires' in error.message else 'no lleva'} valor."
    if isinstance(error, MissingParameter) and error.param:
        return f"Falta {_label(error.param)}."
    if isinstance(error, BadParameter) and error.param:
        return f"Valor inválido para {_label(error.param)}{_expected(error.param)}."
    if error.ctx and isinstance(group := error.ctx.command, TyperGroup):
        names = group.list_commands(error.ctx)
        if error.message.startswith("No such command"):
            typed = error.message.removeprefix("No such command ").partition(". Did you")[0].strip("'\".")[:60]
            return f"No existe el comando «{typed}».{_suggestion(nearest(typed, names))}"
        return f"Falta el comando: {', '.join(names)}."
    return "Sobran argumentos." if "extra argument" in error.message else "Los argumentos no son válidos."


def _suggestion(near: str | None) -> str:
    return f" ¿Quisiste decir «{near}»?" if near else ""


def _expected(param: Parameter) -> str:
    if not param.type.name.startswith("int"):
        return ""
    low, high = getattr(param.type, "min", None), getattr(param.type, "max", None)
    return ": tiene que ser un número entero" + (f" entre {low} y {high}" if None not in (low, high) else "")
