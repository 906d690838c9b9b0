"""jsonschema does without this parser of web addresses, which takes half of each nbgrader command's start-up."""

raise ImportError("left out of the tests")
