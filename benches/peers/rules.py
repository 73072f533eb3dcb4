"""Three impartial games by memoised search, as one would write them to find a pattern."""

import json
import sys
from functools import cache
from itertools import count, product


def mex(options: set[int]) -> int:
    return next(value for value in count() if value not in options)


def cutting(last: int) -> dict[str, object]:
    @cache
    def value(w: int, h: int) -> int:
        across = {value(k, h) ^ value(w - k, h) for k in range(2, w - 1)}
        along = {value(w, k) ^ value(w, h - k) for k in range(2, h - 1)}
        return mex(across | along)

    return {"values": [[value(w, h) for h in range(last + 1)] for w in range(last + 1)]}


def divisor(last: int) -> dict[str, object]:
    divisors: list[list[int]] = [[] for _ in range(last + 1)]
    for d in range(1, last + 1):
        for n in range(2 * d, last + 1, d):
            divisors[n].append(d)

    @cache
    def value(n: int) -> int:
        return mex({value(n - d) for d in divisors[n]})

    values = [value(n) for n in range(last + 1)]
    return {"sum": sum(values)}


def three_heaps(last: int) -> dict[str, object]:
    directions = list(product((0, 1), repeat=3))[1:]

    @cache
    def is_lost(a: int, b: int, c: int) -> bool:
        for k in range(1, max(a, b, c) + 1):
            for x, y, z in directions:
                if (
                    k * x <= a
                    and k * y <= b
                    and k * z <= c
                    and is_lost(a - k * x, b - k * y, c - k * z)
                ):
                    return False
        return True

    lost = [position for position in product(range(last + 1), repeat=3) if is_lost(*position)]
    return {"losing": [(a, b, c) for a, b, c in lost if a <= b <= c]}


GAMES = {"cutting": cutting, "divisor": divisor, "three-heaps": three_heaps}
print(json.dumps(GAMES[sys.argv[1]](int(sys.argv[2]))))
