// Breeding, and the lists of styles and variations.
#include "app/cli/breed_options.h"
#include "genome/fields.h"
#include "python/core/job.h"
#include "python/core/script_flame.h"

namespace flambeau::python {
namespace {

// Each group of parents stands for a file of the command line's.
std::vector<ScriptFlame> breed(cli::BreedKind kind, const std::vector<std::vector<ScriptFlame>>& groups,
                               const Words& words, const py::object& callback) {
    std::vector<ScriptFlame> children;
    run_job(callback, [&](const Progress& progress) {
        cli::BreedOptions options;
        options.kind = kind;
        const cli::OptionWords given(words, [&](const cli::Command& command) { options.add_to(command); });
        cli::Failures failures;
        cli::Parents parents;
        // Each child begins as this.
        ScriptFlame child;
        for (const std::vector<ScriptFlame>& group : groups) {
            if (group.empty()) throw Error("there is no flame to breed from");
            std::vector<cli::Input> inputs;
            for (const ScriptFlame& flame : group) {
                inputs.push_back(flame.input());
                child.has_moved_unsupported |= flame.may_have_unsupported();
                child.origin.ancestors.merge(flame.origin.paths());
            }
            parents.push_back(options.read_parents(inputs, failures));
        }
        failures.conclude();
        if (kind != cli::BreedKind::random && parents.empty()) throw Error("there is no flame to breed from");
        if (kind == cli::BreedKind::cross && parents.size() == 1 && parents[0].size() < 2)
            throw Error("a cross needs two flames");
        for (Genome& genome : options.breed(std::move(parents), progress))
            children.emplace_back(child).genome() = std::move(genome);
    });
    return children;
}

py::dict style_descriptions() {
    py::dict all;
    for (const Style& style : styles()) all[py::cast(style.name)] = style.description;
    return all;
}

py::list variation_rows() {
    py::list all;
    for (const VariationInfo& info : variation_catalog()) {
        const py::dict defaults;
        for (std::size_t i = 0; i < info.parameters.size(); ++i)
            defaults[py::cast(variation_parameter_spec(info, i).control.label)] =
                info.parameters[i].default_value;
        // One program's form of a variation is listed only where there is no plain one.
        if (find_variation(info.spelling) == &info || variations_called(info.spelling).size() == 1)
            all.append(py::make_tuple(info.spelling, info.family, info.description, defaults));
    }
    return all;
}

}  // namespace

void bind_breeding(py::module_& module) {
    py::enum_<cli::BreedKind>(module, "BreedKind")
        .value("random", cli::BreedKind::random)
        .value("mutate", cli::BreedKind::mutate)
        .value("cross", cli::BreedKind::cross);
    module.def("breed", breed).def("styles", style_descriptions).def("variations", variation_rows);
}

}  // namespace flambeau::python
