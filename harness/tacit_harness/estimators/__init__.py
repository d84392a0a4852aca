"""The shipped estimator against baselines and the planning paper's, with a learning curve."""
