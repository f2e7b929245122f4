// The parts of the module `flambeau._core`, which python/flambeau/_core.pyi describes. The package's Python
// code gives it texts and paths as bytes, and options as the words of a command line.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <string>
#include <vector>

#include "genome/validate.h"

namespace flambeau::python {

namespace py = pybind11;

using Words = std::vector<std::string>;

/// A flame has no parameter of that path.
class PathError : public GenomeError {
public:
    using GenomeError::GenomeError;
};

void bind_flame(py::module_& module);
void bind_files(py::module_& module);
void bind_stills(py::module_& module);
void bind_progressive(py::module_& module);
void bind_posters(py::module_& module);
void bind_films(py::module_& module);
void bind_breeding(py::module_& module);
void bind_generators(py::module_& module);

}  // namespace flambeau::python
