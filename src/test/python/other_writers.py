"""Writes tables into set/ with three libraries, or compares them with their regenerated copies in new/.

Either step prints the name of each table that it has done.
"""
import sys

import duckdb
import pandas as pd
import polars as pl

PUZZLE = "3\n1 2\n2 9\n1 9\n2 9 3 4 5 6 7 8\n"
FLAT = pd.DataFrame({"id": ["007", "008", "009"], "note": ['a "b", é', None, "c"], "kind": ["x", "x", "y"],
                     "input": PUZZLE, "output": ["2\n", "9\n", None]})
TYPED = FLAT.drop(columns="output").assign(
    kind=FLAT["kind"].astype("category"),
    nothing=None,
    seen=pd.to_datetime(["2020-01-01 00:00:00.000000001"] * 3, utc=True),
    size=pd.array([1, None, 2**64 - 1], dtype="UInt64"),
).set_index("id")
NESTED = pl.DataFrame({"id": [1, 2], "tests": [[{"input": PUZZLE, "output": "9\n"}] * 2, []]})


def with_duckdb(options):
    return lambda path: duckdb.from_df(FLAT).query("flat", f"COPY flat TO '{path}' ({options})")


def duckdb_reading(call):
    return lambda path: duckdb.sql("FROM " + call.format(path)).df()


def polars_reading(read, **options):
    return lambda path: pd.DataFrame(read(path, **options).to_dicts())


TABLES = {
    "pandas.parquet": (FLAT.to_parquet, pd.read_parquet),
    "pandas-typed.parquet": (TYPED.to_parquet, pd.read_parquet),
    "pandas-none.parquet": (FLAT.assign(output=None).to_parquet, pd.read_parquet),
    "pandas-parts": (lambda path: FLAT.to_parquet(path, partition_cols=["kind"]), pd.read_parquet),
    "pandas.csv.gz": (FLAT.to_csv, lambda path: pd.read_csv(path, dtype=str)),
    "pandas.jsonl.xz": (lambda path: FLAT.to_json(path, orient="records", lines=True),
                        lambda path: pd.read_json(path, lines=True, dtype=False)),
    "polars.parquet": (pl.from_pandas(FLAT).drop("output").write_parquet, polars_reading(pl.read_parquet)),
    "polars.csv": (pl.from_pandas(FLAT).write_csv, polars_reading(pl.read_csv, infer_schema=False)),
    "polars-nested.parquet": (NESTED.write_parquet, polars_reading(pl.read_parquet)),
    "polars-nested.ndjson": (NESTED.write_ndjson, polars_reading(pl.read_ndjson)),
    "duckdb.parquet": (with_duckdb("FORMAT parquet, COMPRESSION lz4"), duckdb_reading("'{}'")),
    "duckdb-typed.parquet": (lambda path: duckdb.from_df(FLAT.drop(columns="output")).project(
        "*, INTERVAL 3 DAY AS span, TIMESTAMP '2020-01-01' AS seen").write_parquet(path), duckdb_reading("'{}'")),
    "duckdb.csv.zst": (with_duckdb("FORMAT csv, COMPRESSION zstd"),
                       duckdb_reading("read_csv('{}', all_varchar=true, compression='zstd')")),
}


def compare(old, new):
    if "tests" in old:
        assert new["tests"].tolist() == [[{"input": PUZZLE, "output": "2\n"}] * 2, []], new
    else:
        assert new["output"].tolist() == ["2\n"] * 3, new
        assert "output" not in old or list(new.columns) == list(old.columns), new
    answers = ["output", "tests"]
    pd.testing.assert_frame_equal(new.drop(columns=answers, errors="ignore"), old.drop(columns=answers, errors="ignore"))


for name, (write, read) in TABLES.items():
    if sys.argv[1] == "write":
        write("set/" + name)
    else:
        compare(read("set/" + name), read("new/" + name))
    print(name)
