"""The search of Дурак, in whole numbers and lists of a fixed length, so that it can be compiled."""
