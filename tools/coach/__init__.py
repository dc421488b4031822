"""Fitting and measuring the coach."""
