"""How long a 500-row spreadsheet takes to check, and a hostile one to refuse, under the caps."""

import asyncio
from contextlib import closing
from time import perf_counter

from bot.features.teaching.service.upload_checking import Accepted, read
from bot.runtime.processes import BackgroundProcess
from tests.quiz.workbooks import HEADINGS, as_csv, ods, xlsx, zipped

STORY = (
    "At clinic {0}, {1:g}% of the patients have the flu. A quick test finds {2}% of those who have"
    " it, and correctly clears {3}% of those who don't. A patient tests positive."
)


def row(number: int) -> list[object]:
    rates = (number + 1) / 10, 70 + number % 29, 60 + number % 37
    return [STORY.format(number, *rates), "Is it flu?", *(r / 100 for r in rates), "positive"]


def rows() -> list[list[object]]:
    return [HEADINGS, *map(row, range(500))]


async def main() -> None:
    files = {
        "500 rows.xlsx": xlsx(rows()),
        "500 rows.ods": ods(rows()),
        "500 rows.csv": as_csv(rows()),
        "zip bomb.xlsx": zipped({"xl/sharedStrings.xml": b" " * 200 * 2**20}),
        "far-off cell.xlsx": xlsx({0: HEADINGS, 1: row(0), 1_048_575: [""] * 16_383 + ["x"]}),
    }
    with closing(BackgroundProcess(60)) as process:
        await process.run(read, b"")  # Starting the process is not counted.
        for name, content in files.items():
            started = perf_counter()
            found = await process.run(read, content, name)
            outcome = "loaded" if isinstance(found, Accepted) else "refused"
            print(f"{name}: {outcome} in {perf_counter() - started:.2f} s")


if __name__ == "__main__":
    asyncio.run(main())
