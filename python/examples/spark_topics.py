"""Adds topics to Parquet files of pages with Spark, keeping their columns.

Usage: spark-submit spark_topics.py INPUT OUTPUT. The input has a column `html` or `text`.
"""

import sys
from collections.abc import Iterable, Iterator

import pyarrow
from pyspark.sql import SparkSession
from pyspark.sql.types import StructType

import webtaxon

ADDED = {"status": "string", "topic": "string", "score": "double"}


def with_topics(batches: Iterable[pyarrow.RecordBatch]) -> Iterator[pyarrow.RecordBatch]:
    # One Node process for each partition, and one thread, since Spark runs a task on each core.
    with webtaxon.Classifier(threads=1) as classifier:
        for batch in batches:
            results = classifier.classify_arrow(batch)
            for name in ADDED:
                batch = batch.append_column(f"webtaxon_{name}", results[name].combine_chunks())
            yield batch


if __name__ == "__main__":
    source, target = sys.argv[1:]
    # Spark's 10,000 rows would be gigabytes of HTML.
    spark = SparkSession.builder.config("spark.sql.execution.arrow.maxRecordsPerBatch", 1000).getOrCreate()
    pages = spark.read.parquet(source)
    schema = StructType(list(pages.schema))
    for name, kind in ADDED.items():
        schema.add(f"webtaxon_{name}", kind)
    pages.mapInArrow(with_topics, schema).write.parquet(target)
