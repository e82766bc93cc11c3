"""Turns PGN files into a folder of Parquet files on a Dask cluster, whose workers share a file system."""
import argparse
import itertools
import os
import socket
from pathlib import Path

import pyarrow
import pyarrow.parquet
from distributed import Client

import pgnlint

FIELDS = ["file", "game", "ply", "fen_before", "uci", "white_elo", "black_elo", "score"]
BATCHES_IN_A_ROW_GROUP = 32


def write_part(source: Path, shard: tuple[int, int], part: Path) -> None:
    """A part appears only when it is whole, so a task may die at any point, or run twice."""
    rows = pgnlint.positions(source, fields=FIELDS, ply="1..", shard=shard, threads=1)
    draft = part.with_name(f".{part.stem}.{socket.gethostname()}.{os.getpid()}.draft")
    with pyarrow.RecordBatchReader.from_stream(rows) as reader:
        with pyarrow.parquet.ParquetWriter(draft, reader.schema, compression="zstd") as writer:
            for batches in itertools.batched(reader, BATCHES_IN_A_ROW_GROUP):
                writer.write_table(pyarrow.Table.from_batches(batches))
    draft.replace(part)


def convert(client: Client, sources: list[Path], folder: Path, shards: int) -> None:
    """Parts that are there from an earlier run are kept."""
    tasks = {folder.absolute() / f"{source.name}.{index}-of-{shards}.parquet": (source.absolute(), (index, shards))
             for source in sources for index in range(shards)}
    if len(tasks) < len(sources) * shards:
        raise SystemExit("two of the files have the same name")
    if any(part not in tasks for part in folder.absolute().glob("*.parquet")):
        raise SystemExit(f"{folder} has parts of other files or shards, and games could stand twice in it")
    folder.mkdir(parents=True, exist_ok=True)
    missing = [part for part in tasks if not part.exists()]
    client.gather([client.submit(write_part, *tasks[part], part, pure=False) for part in missing])
    for draft in folder.glob(".*.draft"):
        draft.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", metavar="FILE", nargs="+", type=Path)
    parser.add_argument("--output", required=True, type=Path, help="The folder for the parts")
    parser.add_argument("--shards", default=1, type=int, help="Tasks for each file. Default: 1")
    parser.add_argument("--scheduler", help="Its address. Default: a cluster on this machine")
    arguments = parser.parse_args()
    if arguments.shards < 1:
        parser.error("--shards takes a number from 1 up")
    with Client(arguments.scheduler) as client:
        convert(client, arguments.sources, arguments.output, arguments.shards)


if __name__ == "__main__":
    main()
