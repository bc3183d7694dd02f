"""Evidence for the models: backtests, calibration, residuals and tuning."""
