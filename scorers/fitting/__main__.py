"""Rebuilds the shipped weights: `python -m scorers.fitting CORPORA CACHE [RECIPE...]`."""

import argparse
import os
from importlib import import_module
from pathlib import Path

from asr_adapters.models.extras import describe_missing_extra, has_modules
from scorers.fitting.fitting_context import FittingContext

RECIPES = (
    "phones",
    "pronunciation",
    "miscues",
    "delivery",
    "fluency",
    "refusal",
    "level",
    "task",
    "grammar",
    "ending",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="holds speechocean762, nict_jle and esc10")
    parser.add_argument("cache", type=Path, help="where model outputs are kept between runs")
    parser.add_argument("recipes", nargs="*", help=f"any of {', '.join(RECIPES)}; all by default")
    arguments = parser.parse_args()
    if unknown_recipes := set(arguments.recipes) - set(RECIPES):
        parser.error(f"no such recipe: {', '.join(sorted(unknown_recipes))}")
    if not has_modules("torch"):
        parser.error(describe_missing_extra("Fitting", "torch"))
    # A recipe trains with torch on CTranslate2's outputs, so it needs both OpenMP runtimes.
    os.environ["KMP_DUPLICATE_LIB_OK"] = "TRUE"
    context = FittingContext(arguments.corpora, arguments.cache)
    for recipe in arguments.recipes or RECIPES:
        import_module(f"scorers.fitting.recipes.{recipe}_recipe").run_recipe(context)


if __name__ == "__main__":
    main()
