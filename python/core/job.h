// Long work, which lets Python's other threads run.
#pragma once

#include "python/core/bindings.h"
#include "render/options.h"

namespace flambeau::python {

/// Has the library's messages kept for Python, and the jobs that still run at its exit stopped.
void prepare_for_jobs();

/// Runs `work` without the GIL, so it must touch no object that Python can reach. The `Progress` that it is
/// given handles signals and calls `callback`, unless that is None. What either raises stops the work, and is
/// raised from here. The work's warnings become Python's.
void run_job(const py::object& callback, const std::function<void(const Progress&)>& work);

}  // namespace flambeau::python
