"""Kantu Studio: lyrics, doinus and mashups, made on your own machine."""
