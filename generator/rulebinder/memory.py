"""Lets a preview skip each step of a build whose inputs are what they were the last time."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar

from rulebinder.batching import batched

Key = TypeVar("Key")
Item = TypeVar("Item")
Result = TypeVar("Result")
_ITEMS_IN_A_BATCH = 100


class Memory:
    """Keeps the results of steps for the preview.

    By default it keeps none, since a single build never needs one again.
    """

    def __init__(self, *, keeps: bool = False) -> None:
        self.keeps = keeps
        self._results: dict[Hashable, tuple[Any, Any]] = {}

    def recall(self, step: Hashable, inputs: object, work: Callable[[], Result]) -> Result:
        """`inputs` must hold all that `work` reads. Neither they nor the result may be changed afterwards."""
        if not self.keeps:
            return work()
        last = self._results.get(step)
        result: Result = last[1] if last and last[0] == inputs else work()
        # The newest inputs are kept, since objects that are the very same compare fastest.
        self._results[step] = inputs, result
        return result

    def each(
        self, step: Hashable, items: dict[Key, Item], shared: object, work: Callable[[Item], Result]
    ) -> dict[Key, Result]:
        """The result of `work` for each item, which may read only its item and `shared`."""
        if not self.keeps:
            return {key: work(item) for key, item in items.items()}
        (was_shared, before), last = self._results.get(step, ((shared, {}), {}))
        known = before if was_shared == shared else {}
        results = {key: last[key] if known.get(key) == item else work(item) for key, item in items.items()}
        self._results[step] = (shared, items), results
        return results

    def in_batches(
        self, step: Hashable, items: list[Item], shared: object, work: Callable[[list[Item]], Result]
    ) -> list[Result]:
        """Runs `work` on batches of items, and returns each batch's result.

        `work` may read only its items and `shared`.
        """
        if not self.keeps:
            return [work(items)]
        token = self.recall(step, shared, object)
        batches = batched(items, _ITEMS_IN_A_BATCH)
        return [self.recall((step, number), (token, it), partial(work, it)) for number, it in enumerate(batches)]


NO_MEMORY = Memory()
