"""Methods of dicts, sets and deques, and functions on heaps and sorted lists, written in the language.

Each is written out at its call, where it takes its types from its arguments. The annotations are for mypy.
A set comes as a view of its members, which may be looped over.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")
_WORTH_SORTING = 20
"""Up to so many of the commonest are found by insertion, in one pass."""


def store_pairs(whole: dict[K, V], pairs: Iterable[tuple[K, V]]) -> None:
    for key, value in pairs:
        whole[key] = value


def store_keys(whole: dict[K, V], keys: Iterable[K], value: V) -> None:
    for key in keys:
        whole[key] = value


def remembered(results: dict[Any, V], function: Callable[..., V], arguments: tuple[Any, ...]) -> V:
    if arguments not in results:
        results[arguments] = function(*arguments)
    return results[arguments]


def columns(rows: list[Sequence[V]]) -> Iterator[tuple[V, ...]]:
    position = 0
    while rows and all(position < len(row) for row in rows):
        yield tuple(row[position] for row in rows)
        position += 1


def have_same_items(first: Mapping[K, V], second: Mapping[K, V]) -> bool:
    return len(first) == len(second) and all(pair in second.items() for pair in first.items())


def have_same_order(first: Collection[V], second: Collection[V]) -> bool:
    return len(first) == len(second) and all(a == b for a, b in zip(first, second, strict=False))


def add_all(members: set[K], others: Iterable[K]) -> None:
    for item in others:
        members.add(item)


def discard_all(members: set[K], others: Iterable[K]) -> None:
    for item in list(others):
        members.discard(item)


def toggle_all(members: set[K], others: Collection[K]) -> None:
    for item in list(others):
        if item in members:
            members.discard(item)
        else:
            members.add(item)


def keep_only(members: set[K], own: Collection[K], others: Collection[K]) -> None:
    for item in list(own):
        if item not in others:
            members.discard(item)


def add_shared(members: set[K], first: Collection[K], second: Collection[K]) -> None:
    for item in first:
        if item in second:
            members.add(item)


def add_unshared(members: set[K], first: Collection[K], second: Collection[K]) -> None:
    for item in first:
        if item not in second:
            members.add(item)


def is_subset(first: Collection[K], second: Collection[K]) -> bool:
    return len(first) <= len(second) and all(item in second for item in first)


def has_all(members: Collection[K], others: Iterable[K]) -> bool:
    return all(item in members for item in others)


def has_none(members: Collection[K], others: Iterable[K]) -> bool:
    return all(item not in members for item in others)


def count_each(counts: Counter[K], items: Iterable[K], step: int) -> None:
    for item in items:
        counts[item] += step


def count_pairs(counts: Counter[K], pairs: Iterable[tuple[K, int]], sign: int) -> None:
    for item, count in pairs:
        counts[item] += sign * count


def total(counts: Counter[K]) -> int:
    return sum(counts.values())


def elements(counts: Counter[K]) -> Iterator[K]:
    return (item for item, count in counts.items() for _ in range(count))


def most_common(counts: Counter[K]) -> list[tuple[K, int]]:
    return sorted(counts.items(), key=lambda pair: pair[1], reverse=True)


def some_most_common(counts: Counter[K], n: int | None) -> list[tuple[K, int]]:
    if n is None or n > _WORTH_SORTING:
        return most_common(counts)[:n]
    best = []  # type: list[tuple[K, int]]
    for item, count in counts.items():
        if len(best) < n or (best and count > best[-1][1]):
            position = len(best)
            while position and best[position - 1][1] < count:
                position -= 1
            best.insert(position, (item, count))
            del best[n:]
    return best


def combine_counts(
    result: Counter[K], first: Counter[K], second: Counter[K], combine: Callable[..., int]
) -> None:
    """Only counts above zero are kept."""
    for item, count in first.items():
        if (combined := combine(count, second[item])) > 0:
            result[item] = combined
    for item, count in second.items():
        if item not in first and (combined := combine(0, count)) > 0:
            result[item] = combined


def combine_in_place(counts: Counter[K], other: Counter[K], combine: Callable[..., int]) -> None:
    for item, count in list(other.items()):
        counts[item] = combine(counts[item], count)
    for item in [item for item, count in counts.items() if count <= 0]:
        del counts[item]


def keep_least(counts: Counter[K], other: Counter[K]) -> None:
    for item, count in list(counts.items()):
        counts[item] = min(count, other[item])
        if counts[item] <= 0:
            del counts[item]


def counts_agree(first: Counter[K], second: Counter[K], agree: Callable[[int, int], bool]) -> bool:
    return all(agree(first[item], second[item]) for counts in (first, second) for item in counts)


def append_all(queue: deque[V], items: Iterable[V]) -> None:
    for item in items:
        queue.append(item)


def append_all_left(queue: deque[V], items: Iterable[V]) -> None:
    for item in items:
        queue.appendleft(item)


def rotate(queue: deque[V], n: int = 1, /) -> None:
    if len(queue) > 1:
        # Going the short way round, by a step out and back if that is none, as iterators must see a change.
        left = -n % len(queue)
        for _ in range(1 if left == 0 else len(queue) - left if 2 * left > len(queue) else 0):
            queue.appendleft(queue.pop())
        for _ in range(1 if left == 0 else 0 if 2 * left > len(queue) else left):
            queue.append(queue.popleft())


def reverse(queue: deque[V], /) -> None:
    items = list(queue)
    queue.clear()
    queue.extendleft(items)


def count(queue: deque[V], wanted: V, /) -> int:
    return sum(item == wanted for item in queue)


def index(queue: deque[V], wanted: V, /) -> int:
    return list(queue).index(wanted)


def remove(queue: deque[V], wanted: V, /) -> None:
    items = list(queue)
    items.remove(wanted)
    queue.clear()
    queue.extend(items)


def _sift_up(heap: list[Any], top: int, position: int, item: Any) -> None:
    while position > top:
        parent = heap[(position - 1) >> 1]
        if not item < parent:
            break
        heap[position] = parent
        position = (position - 1) >> 1
    heap[position] = item


def _sift_down(heap: list[Any], top: int, item: Any) -> None:
    """As heapq does it, so that the list is the same: down to a leaf by the lesser children, and then up."""
    position, end = top, len(heap)
    while (child := 2 * position + 1) < end:
        if child + 1 < end and not heap[child] < heap[child + 1]:
            child += 1
        heap[position] = heap[child]
        position = child
    _sift_up(heap, top, position, item)


def heappush(heap: list[V], item: V, /) -> None:
    heap.append(item)
    _sift_up(heap, 0, len(heap) - 1, heap[-1])


def heappop(heap: list[V], /) -> V:
    last = heap.pop()
    return heapreplace(heap, last) if heap else last


def heapreplace(heap: list[V], item: V, /) -> V:
    least = heap[0]
    _sift_down(heap, 0, item)
    return least


def heappushpop(heap: list[Any], item: Any, /) -> Any:
    return heapreplace(heap, item) if heap and heap[0] < item else item


def heapify(heap: list[V], /) -> None:
    for position in reversed(range(len(heap) // 2)):
        _sift_down(heap, position, heap[position])


def _itself(item: V) -> V:
    return item


def nsmallest(n: int, iterable: Iterable[V], key: Callable[[V], Any] = _itself) -> list[V]:
    return sorted(iterable, key=key)[: max(n, 0)]


def nlargest(n: int, iterable: Iterable[V], key: Callable[[V], Any] = _itself) -> list[V]:
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]


def _bisect(items: Sequence[V], low: int, stop: int | None, is_before: Callable[[V], bool]) -> int:
    if low < 0:
        raise ValueError("lo must be non-negative")
    high = len(items) if stop is None or stop == -1 else stop
    while low < high:
        middle = (low + high) >> 1
        if is_before(items[middle]):
            low = middle + 1
        else:
            high = middle
    return low


def bisect_left(
    a: Sequence[V], x: Any, lo: int = 0, hi: int = -1, *, key: Callable[[V], Any] = _itself
) -> int:
    return _bisect(a, lo, hi, lambda item: key(item) < x)


def bisect_right(
    a: Sequence[V], x: Any, lo: int = 0, hi: int = -1, *, key: Callable[[V], Any] = _itself
) -> int:
    return _bisect(a, lo, hi, lambda item: not x < key(item))


def insort_left(a: list[V], x: V, lo: int = 0, hi: int = -1, *, key: Callable[[V], Any] = _itself) -> None:
    a.append(x)  # This shows the type of an empty list's items.
    a.pop()
    a.insert(bisect_left(a, key(x), lo, hi, key=key), x)


def insort_right(a: list[V], x: V, lo: int = 0, hi: int = -1, *, key: Callable[[V], Any] = _itself) -> None:
    a.append(x)
    a.pop()
    a.insert(bisect_right(a, key(x), lo, hi, key=key), x)
