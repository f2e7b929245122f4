#include "render/jobs/plan.h"

#include "render/cpu/isa.h"

namespace flambeau::jobs {
namespace {

bool has(std::string_view plan, std::string_view words) {
    return plan.find(words) != std::string_view::npos;
}

}  // namespace

bool is_specialised(std::string_view plan) {
    return has(plan, "specialised");
}

Precision precision_in(std::string_view plan) {
    if (has(plan, "double precision")) return Precision::float64;
    return has(plan, "single precision") ? Precision::float32 : Precision::automatic;
}

RenderOptions following(std::string_view plan, RenderOptions options) {
    if (options.backend == BackendKind::automatic && plan.starts_with("cpu"))
        options.backend = BackendKind::cpu;
    if (options.precision == Precision::automatic) options.precision = precision_in(plan);
    if (options.kernel == KernelChoice::automatic && is_specialised(plan))
        options.kernel = KernelChoice::specialised;
    for (int isa = 0; isa <= static_cast<int>(cpu::best_isa()); ++isa) {
        if (options.instructions == InstructionSet::automatic &&
            has(plan, name_of(static_cast<cpu::Isa>(isa))))
            options.instructions = static_cast<InstructionSet>(isa + 1);
    }
    return options;
}

}  // namespace flambeau::jobs
