"""Text, HTML and SVG views of the engines' objects. Each module is loaded on first use.

Tables take the page's colours and pictures bring their own, so both suit light and dark pages.
"""
