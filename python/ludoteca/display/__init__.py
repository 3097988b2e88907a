"""Text, HTML and SVG views of the engines' objects. Each module is loaded on first use.

Pictures are drawn in `currentColor`, so they suit light and dark pages alike.
"""
