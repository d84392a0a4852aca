"""Goals in homes that the model was neither trained nor calibrated on."""
