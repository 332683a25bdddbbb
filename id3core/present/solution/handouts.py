"""Exercises on paper: the sheets for students, and the answer keys for their teacher."""

import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from id3core.learn.growth import grow
from id3core.present.display import Display
from id3core.present.solution import composing, tables
from id3core.present.solution.document import Block, Document, Heading, Items, PageBreak, Prose, note, say
from id3core.present.solution.exports import FORMATS, WRITERS
from id3core.present.solution.plan import Solution
from id3core.teach.practice.exercises import Exercise
from id3core.words import Message

TASKS = ("entropy", "gains", "tree", "rules")


def title(exercise: Exercise) -> Message:
    return Message("practice.title", seed=exercise.seed, name=Message(f"practice.name.{exercise.theme}"))


def story(exercise: Exercise) -> Message:
    return Message(f"practice.story.{exercise.theme}")


@dataclass(frozen=True)
class Handout:
    exercises: Sequence[Exercise]
    display: Display
    by_hand: bool = False

    def sheets(self) -> Document:
        return self._document("practice.sheets", self._sheet)

    def keys(self) -> Document:
        """Each with its table, so that it can be read without the sheet."""
        return self._document("practice.keys", self._key)

    def bundle(self, form: str) -> bytes:
        """A ZIP file. The keys are a file of their own, so that they are not handed out by accident."""
        file, ending = io.BytesIO(), FORMATS[form].ending
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as bundle:
            bundle.writestr(f"exercises.{ending}", WRITERS[form](self.sheets()))
            bundle.writestr(f"answer-keys.{ending}", WRITERS[form](self.keys()))
            for exercise in self.exercises:
                bundle.writestr(f"tables/{exercise.seed}.csv", exercise.csv(self.display.language))
        return file.getvalue()

    def _document(self, key: str, pages: Callable[[Exercise], Iterator[Block]]) -> Document:
        blocks = [block for exercise in self.exercises for block in (PageBreak(), *pages(exercise))]
        return Document(self.display.text(key), self.display, blocks[1:])

    def _opening(self, exercise: Exercise, heading: Message) -> Iterator[Block]:
        display = self.display
        yield Heading(1, heading.text(display.language))
        facts = {"size": Message(f"practice.size.{exercise.size}"), "edition": exercise.edition}
        yield note(display, Message(f"practice.code.{'ties' if exercise.ties else 'clear'}", **facts))
        yield say(display, story(exercise))
        yield from tables.data_grids(exercise.table(display.language), display)

    def _sheet(self, exercise: Exercise) -> Iterator[Block]:
        display = self.display
        yield from self._opening(exercise, title(exercise))
        yield Items([Prose.of(display, Message(f"practice.task.{task}")) for task in TASKS], is_numbered=True)
        advice = [Message("practice.task.figures", base=display.log, decimals=display.decimals)]
        yield say(display, *advice, *[Message("practice.task.ties")] * exercise.ties)

    def _key(self, exercise: Exercise) -> Iterator[Block]:
        tree = grow(exercise.table(self.display.language))
        solution = Solution(tree, "", self.display, self.by_hand)
        yield from self._opening(exercise, Message("practice.key_title", title=title(exercise)))
        if exercise.ties:
            yield say(self.display, Message("practice.other_trees"))
        yield from composing.method(solution)
        yield from composing.answer(solution)
