#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "base/cuda/error.h"
#include "python/core/bindings.h"
#include "python/core/job.h"

namespace flambeau::python {
namespace {

void set_error(const char* type, const std::exception& error) {
    // A message may quote a file, and ends up on a terminal.
    py::set_error(py::module_::import("flambeau._errors").attr(type),
                  cli::printable_lines(error.what()).c_str());
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 sets the signature.
void translate(std::exception_ptr failure) try {
    if (failure) std::rethrow_exception(failure);
} catch (const PathError& error) {
    set_error("PathError", error);
} catch (const GenomeError& error) {
    set_error("FlameError", error);
} catch (const CudaError& error) {
    set_error("CudaError", error);
} catch (const cli::BadOption& error) {
    set_error("OptionError", error);
} catch (const Error& error) {
    set_error("Error", error);
}

}  // namespace
}  // namespace flambeau::python

// NOLINTNEXTLINE(misc-*, modernize-*, readability-*): the macro's own code.
PYBIND11_MODULE(_core, module) {
    using namespace flambeau::python;
    py::register_local_exception_translator(translate);
    module.attr("version") = FLAMBEAU_VERSION;
    prepare_for_jobs();
    bind_flame(module);
    bind_files(module);
    bind_stills(module);
    bind_progressive(module);
    bind_posters(module);
    bind_films(module);
    bind_breeding(module);
    bind_generators(module);
}
