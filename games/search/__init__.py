"""The search of every trick game: a position in, and a value for each move out.

Its inner modules, which `values.KERNEL` lists, run as they stand and can also be compiled by Numba. So they
keep to whole numbers within 63 bits, allocate nothing, and hold all their state in a `Position`.
"""
