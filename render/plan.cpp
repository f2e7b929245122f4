#include "render/plan.h"

#include <fmt/format.h>

#include <array>

namespace flambeau {

std::string_view name_of(InstructionSet instructions) {
    constexpr std::array names{"auto", "baseline", "AVX2", "AVX-512"};
    return names.at(static_cast<std::size_t>(instructions));
}

std::string describe(const Processor& processor) {
    if (processor.backend == BackendKind::cuda) return "cuda, " + processor.card;
    return fmt::format("cpu, {}", name_of(processor.instructions));
}

std::string describe(const Plan& plan) {
    std::string words = describe(plan.processor);
    if (plan.is_guided) {
        words += ", guided";
    } else if (plan.processor.backend == BackendKind::cuda) {
        constexpr std::array bindings{"", "linked ", "specialised "};
        words += fmt::format(", {}{} kernel", bindings.at(static_cast<std::size_t>(plan.binding)),
                             plan.is_dealt ? "dealt" : "sorted");
    }
    words += plan.precision == Precision::float64 ? ", double precision" : ", single precision";
    if (plan.noise != 0) words += fmt::format(", quality {:g} for noise {:g}", plan.quality, plan.noise);
    if (plan.parts > 1) words += fmt::format(", {} parts", plan.parts);
    if (plan.shards > 1) words += fmt::format(", {} shards", plan.shards);
    return words;
}

}  // namespace flambeau
