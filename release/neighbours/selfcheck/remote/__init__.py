"""Calling a program that lives in a host: values, handles and limits."""
