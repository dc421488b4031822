"""A three-way merge of JSON, so that each running copy of the game stores only what it has changed."""

from collections.abc import Callable
from typing import Any

# Given a value's keys from the top, and its stored, earlier and new versions. Returns None to leave it to `merge`.
MergeRule = Callable[[tuple[str, ...], Any, Any, Any], Any]


def merge(stored: Any, before: Any, after: Any, rule: MergeRule | None = None, keys: tuple[str, ...] = ()) -> Any:
    """`stored`, changed wherever `after` differs from `before`, and nowhere else."""
    if before == after:
        return stored
    if rule and (ruled := rule(keys, stored, before, after)) is not None:
        return ruled
    if before is None and isinstance(after, dict):  # both copies may have added it
        before = {}
    if all(isinstance(value, dict) for value in (stored, before, after)):
        merged = {key: value for key, value in stored.items() if key in after or key not in before}
        for key, value in after.items():
            if key not in before or value != before[key]:
                merged[key] = merge(stored.get(key), before.get(key), value, rule, (*keys, key))
        return merged
    if all(isinstance(value, list) and len(value) == len(after) for value in (after, stored, before)):
        return [merge(*versions, rule, keys) for versions in zip(stored, before, after, strict=True)]
    return after
