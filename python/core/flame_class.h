// The class `Flame`, whose methods come from several files.
#pragma once

#include "python/core/bindings.h"
#include "python/core/script_flame.h"

namespace flambeau::python {

using FlameClass = py::class_<ScriptFlame>;

void bind_xforms(py::module_& module, FlameClass& type);
void bind_layers(FlameClass& type);

}  // namespace flambeau::python
