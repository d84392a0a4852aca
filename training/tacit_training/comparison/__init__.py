"""Other estimators of a goal's first step, to set beside the shipped one."""
