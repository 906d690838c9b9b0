# Run this first: it says whether anything is missing.
import importlib.util
import sys

needed = {"numpy": "numpy", "sklearn": "scikit-learn", "matplotlib": "matplotlib", "pytest": "pytest"}
missing = [package for module, package in needed.items() if not importlib.util.find_spec(module)]
if tuple(sys.version_info) < (3, 11):
    print("This notebook needs Python 3.11 or later, and this is", sys.version.split()[0])
elif sys.platform == "emscripten":
    print("The self-check cannot run in JupyterLite. Use Jupyter on your own computer, or Colab.")
elif missing:
    print("Some packages are missing. Run this line in a new cell, then restart the kernel:")
    print("    %pip install", *missing)
elif not importlib.util.find_spec("selfcheck"):
    print("The folder `selfcheck` is missing. Unzip the whole handout, and open this notebook from inside it.")
else:
    print("Everything that this notebook needs is here.")
