"""Second, plain readings of the rules, which the tests compare the product with.

They import nothing from the product, so that a mistake in it cannot be copied here.
"""
