"""The pointwise-dependency estimator: tokeniser, features, inference and the shipped model."""
