"""Commands whose help comes from the language files.

A command's summary is the text `help.COMMAND`, and `help.COMMAND.more` may follow it on the command's own page. An
option's is `help.COMMAND.OPTION`, or else `help.option.OPTION`.
"""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

import click

from narrator.cli import complaints
from narrator.sound.export.formats import FORMATS
from narrator.system.command import as_invoked
from narrator.text import inert

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from narrator.wording.words import Words

_WORDS = "narrator.words"  # the key, in a context's `meta`, of the function that returns the line's words
_GAP = 2  # spaces between a term and its description
_WIDEST_TERM = 34
_NARROWEST_DESCRIPTION = 30  # with less room than this beside the terms, each description goes below its term
_UNBROKEN = re.compile(r"`[^`]*`| [:;?!]")  # a command in a sentence, and the space before French punctuation
_GLUE = "\xa0"
_RANGE = re.compile(r" +\[[\d.]+<=x<=[\d.]+\]$")  # click adds it to an option's help, which says it in words


class _Formatter(click.HelpFormatter):
    """Lays help out as click does, but breaks no word or option in two, and suits a narrow terminal."""

    words: "Words"

    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        self._write_wrapped(f"{self.words.text('help.usage')} {prog} {self._term(args)}", 0, 4)

    def write_heading(self, heading: str) -> None:
        self._write_wrapped(heading, self.current_indent)  # it has its own colon, which French puts after a space

    def write_text(self, text: str) -> None:
        self._write_wrapped(text, self.current_indent)

    def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = _WIDEST_TERM, col_spacing: int = _GAP) -> None:
        from rich.cells import cell_len

        rows, indent = [(self._term(term), _RANGE.sub("", text)) for term, text in rows], self.current_indent
        fitting = [cell_len(term) for term, text in rows if text and cell_len(term) <= col_max]
        column = indent + max(fitting, default=self.width) + col_spacing
        is_narrow = self.width - column < _NARROWEST_DESCRIPTION
        for term, text in rows:
            if text and not is_narrow and cell_len(term) <= col_max:
                lines = f"\n{' ' * column}".join(self._lines(text, column))
                self.write(f"{' ' * indent}{term}{' ' * (column - indent - cell_len(term))}{lines}\n")
                continue
            self._write_wrapped(term, indent, 2)
            if text:
                self._write_wrapped(text, indent + 4 if is_narrow else column)

    def _term(self, term: str) -> str:
        return inert(complaints.with_placeholders(term, self.words))

    def _lines(self, text: str, indent: int) -> list[str]:
        from narrator.terminal.prompts.reports import wrap_words

        width = self.width - indent
        glued = _UNBROKEN.sub(
            lambda found: found[0].replace(" ", _GLUE) if len(found[0]) < width - 1 else found[0],
            as_invoked(inert(text)),
        )
        return [line.replace(_GLUE, " ") for line in wrap_words(glued, width)]

    def _write_wrapped(self, text: str, indent: int, hanging: int = 0) -> None:
        lines = self._lines(text, indent + hanging)
        self.write(" " * indent + f"\n{' ' * (indent + hanging)}".join(lines) + "\n")


class _Context(click.Context):
    def make_formatter(self) -> _Formatter:
        import shutil

        formatter = _Formatter(width=min(shutil.get_terminal_size().columns - 1, 79))
        formatter.words = self.meta[_WORDS]()
        return formatter


class Command(click.Command):
    """A command. `examples` maps each command line to the key of a remark on it, if it has one."""

    context_class = _Context

    def __init__(self, *arguments: Any, examples: Mapping[str, str] | None = None, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.examples = examples or {}

    def describe(self, context: click.Context) -> None:
        """Give the command and its options their help, in the language of the line that was typed."""
        words: Words = context.meta[_WORDS]()
        own = f"help.{self.name}"
        more = ["help.setup"] if any("setup" in each.opts for each in self.params) else [f"{own}.more"]
        self.short_help = inert(words.text(own))
        self.help = " ".join(inert(words.text(key)) for key in (own, *more) if key in words.texts)
        for option in self.get_params(context):
            if isinstance(option, click.Option):
                name = max(option.opts, key=len).removeprefix("--")
                key = f"{own}.{name}" if f"{own}.{name}" in words.texts else f"help.option.{name}"
                option.help = inert(words.text(key, endings=list(FORMATS)))

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.describe(ctx)
        super().format_help(ctx, formatter)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        words: Words = ctx.meta[_WORDS]()
        if self.examples:
            # Two texts, since a plural would load the language's rules, which takes longer than all the rest.
            with formatter.section(words.text("help.examples" if len(self.examples) > 1 else "help.one-example")):
                formatter.write_dl([(as_invoked(line), key and words.text(key)) for line, key in self.examples.items()])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> "list[CompletionItem]":
        self.describe(ctx)
        return super().shell_complete(ctx, incomplete)


class Program(Command, click.Group):
    """The group of all the commands. It is the first to see the line, and so it settles the language of the help."""

    def main(self, *arguments: Any, **settings: Any) -> Any:
        if any(name.endswith("NARRATOR_COMPLETE") for name in os.environ):  # a shell asks for completions
            from click.shell_completion import split_arg_string

            self._speak_as(split_arg_string(os.environ.get("COMP_WORDS", ""))[1:], quietly=True)
        return super().main(*arguments, **settings)

    def _speak_as(self, line: list[str], quietly: bool) -> "Callable[[], Words]":
        @cache
        def words() -> "Words":
            from narrator.cli.line_language import words_for

            return words_for(self, line, quietly)

        complaints.translate(words)
        return words

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if _WORDS not in ctx.meta:
            ctx.meta[_WORDS] = self._speak_as(list(args), quietly=ctx.resilient_parsing)
        return super().parse_args(ctx, args)

    def describe(self, context: click.Context) -> None:
        super().describe(context)
        for name in self.list_commands(context):
            if isinstance(command := self.get_command(context, name), Command):
                command.describe(context)
