"""Build with: python setup.py build_ext --inplace"""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import setup

import paizhuo

# Cython finds an installed paizhuo by itself. The path is for an editable install.
setup(ext_modules=cythonize("outs.pyx", include_path=[str(Path(paizhuo.__file__).parents[1])]))
