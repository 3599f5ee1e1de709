"""Fits the trees to the CSV files that are named, and prints them as LightGBM's JSON."""

import json
import sys

import lightgbm
import numpy

PARAMETERS = {
    "objective": "binary",
    "num_leaves": 40,
    "max_depth": 7,
    "learning_rate": 0.06,
    "feature_fraction": 0.25,
    "lambda_l2": 30,
    "max_bin": 127,
    "use_missing": False,
    "seed": 1,
    "deterministic": True,
    "force_col_wise": True,
    "verbose": -1,
}
TREES = 400

files = sys.argv[1:]
with open(files[0]) as first:
    names = first.readline().strip().split(",")[2:]
rows = numpy.concatenate([numpy.loadtxt(file, delimiter=",", skiprows=1, dtype="float32", ndmin=2) for file in files])
examples = lightgbm.Dataset(rows[:, 2:], rows[:, 0], weight=rows[:, 1], feature_name=names)
json.dump(lightgbm.train(PARAMETERS, examples, TREES).dump_model(), sys.stdout)
