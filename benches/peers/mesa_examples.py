"""Prints the best agent-steps a second of one of Mesa's examples, on its defaults.

Usage: mesa_examples.py boids|wolf-sheep. Only the steps are timed, and grass is not counted.
"""

import sys
import time
from collections.abc import Callable

from mesa.examples.advanced.wolf_sheep.agents import Sheep, Wolf
from mesa.examples.advanced.wolf_sheep.model import WolfSheep
from mesa.examples.basic.boid_flockers.model import BoidFlockers
from mesa.experimental.devs import ABMSimulator

STEPS = 100
SEEDS = 5

# What takes one step, and what counts the agents.
Example = tuple[Callable[[], None], Callable[[], int]]


def boids(seed: int) -> Example:
    model = BoidFlockers(seed=seed)
    return model.step, lambda: len(model.agents)


def wolf_sheep(seed: int) -> Example:
    simulator = ABMSimulator()
    kinds = WolfSheep(seed=seed, simulator=simulator).agents_by_type
    return lambda: simulator.run_for(1), lambda: len(kinds[Sheep]) + len(kinds[Wolf])


def rate(example: Example) -> float:
    step, count = example
    agent_steps, start = 0, time.perf_counter()
    for _ in range(STEPS):
        agent_steps += count()
        step()
    return agent_steps / (time.perf_counter() - start)


if __name__ == "__main__":
    make = {"boids": boids, "wolf-sheep": wolf_sheep}[sys.argv[1]]
    print(max(rate(make(seed)) for seed in range(SEEDS)))
