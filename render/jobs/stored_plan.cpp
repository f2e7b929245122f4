#include "render/jobs/stored_plan.h"

#include <fmt/format.h>

#include <array>
#include <span>

#include "render/jobs/stored_options.h"
#include "render/program/guide.h"
#include "render/shard.h"

namespace flambeau::jobs {
namespace {

// Each list is in the order of its enumeration. An empty name is never stored.
constexpr auto backends = std::to_array<std::string_view>({"", "cuda", "cpu"});
constexpr auto instruction_sets = std::to_array<std::string_view>({"", "baseline", "avx2", "avx512"});
constexpr auto bindings = std::to_array<std::string_view>({"inlined", "linked", "specialised"});
constexpr auto precisions = std::to_array<std::string_view>({"", "single", "double"});
constexpr auto samplings = std::to_array<std::string_view>({"", "plain", "guided"});

template <class Choice>
std::string_view name_in(std::span<const std::string_view> names, Choice choice) {
    return names[static_cast<std::size_t>(choice)];
}

template <class Choice>
void read_choice(const nlohmann::json& fields, const char* key, std::span<const std::string_view> names,
                 Choice& choice) {
    const auto found = std::ranges::find(names, fields.at(key).get<std::string>());
    if (found == names.end() || found->empty()) throw Error(fmt::format("its \"{}\" is unknown", key));
    choice = static_cast<Choice>(found - names.begin());
}

Plan plan_in_fields(const nlohmann::json& fields, u64 version) {
    Plan plan;
    read_choice(fields, "backend", backends, plan.processor.backend);
    if (plan.processor.backend == BackendKind::cuda) {
        fields.at("card").get_to(plan.processor.card);
        read_choice(fields, "kernel", bindings, plan.binding);
        fields.at("dealt").get_to(plan.is_dealt);
    } else {
        read_choice(fields, "isa", instruction_sets, plan.processor.instructions);
    }
    read_choice(fields, "precision", precisions, plan.precision);
    plan.parts = stored_number(fields, "parts", 1, std::numeric_limits<int>::max());
    plan.shards = stored_number(fields, "shards", 1, most_shards);
    if (version < 3) return plan;
    Sampling sampling{};
    read_choice(fields, "sampling", samplings, sampling);
    plan.is_guided = sampling == Sampling::guided;
    if (plan.is_guided) plan.boost_bits = stored_number(fields, "boost_bits", 0, most_boost_bits);
    if (!fields.contains("noise")) return plan;
    fields.at("noise").get_to(plan.noise);
    fields.at("quality").get_to(plan.quality);
    if (plan.noise <= 0 || plan.quality <= 0) throw Error(R"(its "noise" or "quality" is not above 0)");
    return plan;
}

// Version 1 has only words, such as "cuda, NVIDIA H100, specialised dealt kernel, single precision, 4 parts".
Plan plan_in_words(std::string_view words) {
    const auto has = [&](std::string_view some) { return words.find(some) != std::string_view::npos; };
    Plan plan{.processor = {},
              .binding = has("specialised ") ? KernelBinding::specialised : KernelBinding::inlined,
              .is_dealt = has("dealt kernel"),
              .precision = has("double precision") ? Precision::float64 : Precision::float32};
    if (has("linked ")) plan.binding = KernelBinding::linked;
    constexpr std::string_view on_card = "cuda, ";
    if (words.starts_with(on_card)) {
        const std::string_view rest = words.substr(on_card.size());
        plan.processor = {.backend = BackendKind::cuda,
                          .card = std::string(rest.substr(0, rest.rfind(", ", rest.rfind(" kernel"))))};
    } else {
        plan.processor.instructions = InstructionSet::baseline;
        for (const InstructionSet instructions : {InstructionSet::avx2, InstructionSet::avx512}) {
            if (has(name_of(instructions))) plan.processor.instructions = instructions;
        }
    }
    return plan;
}

}  // namespace

nlohmann::json plan_fields(const Plan& plan) {
    nlohmann::json fields = {
        {"backend", name_in(backends, plan.processor.backend)},
        {"precision", name_in(precisions, plan.precision)},
        {"sampling", name_in(samplings, plan.is_guided ? Sampling::guided : Sampling::plain)},
        {"parts", plan.parts},
        {"shards", plan.shards}};
    if (plan.is_guided) fields["boost_bits"] = plan.boost_bits;
    if (plan.noise != 0) fields.update({{"noise", plan.noise}, {"quality", plan.quality}});
    if (plan.processor.backend == BackendKind::cuda) {
        fields["card"] = plan.processor.card;
        fields["kernel"] = name_in(bindings, plan.binding);
        fields["dealt"] = plan.is_dealt;
    } else {
        fields["isa"] = name_in(instruction_sets, plan.processor.instructions);
    }
    return fields;
}

Plan stored_plan(const nlohmann::json& all, u64 version) {
    return version == 1 ? plan_in_words(all.at("plan").get<std::string>())
                        : plan_in_fields(all.at("choices"), version);
}

}  // namespace flambeau::jobs
