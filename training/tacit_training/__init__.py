"""Training: corpus, objective, fit, calibration and export."""
