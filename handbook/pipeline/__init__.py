"""The list of outputs, their cache keys, workers and safe writes."""
