#include "render/cuda/device_program.h"

#include <algorithm>
#include <cstring>

#include "genome/variations/definitions.h"
#include "render/cuda/inlined_place.h"

namespace flambeau::cuda {

// Each family's unit defines one such function. It gives the symbol of the family's `Formulas`, in the order
// of list.h.
#define FLAMBEAU_DECLARE(Name, family, file) const void* family##_symbol();
FLAMBEAU_VARIATIONS(FLAMBEAU_DECLARE)
#undef FLAMBEAU_DECLARE

namespace {

// The host's view of the `Formulas` of formula.cuh, for one precision. One of the addresses is zero.
struct Addresses {
    u64 point_formula, state_formula;
};

template <class Real>
Addresses fetch_addresses(u32 variation) {
#define FLAMBEAU_SYMBOL(Name, family, file) family##_symbol,
    static constexpr const void* (*symbols[])() = {FLAMBEAU_VARIATIONS(FLAMBEAU_SYMBOL)};
#undef FLAMBEAU_SYMBOL
    const auto place = static_cast<u64>(std::count(symbols, symbols + variation, symbols[variation]));
    Addresses found{};
    check(cudaMemcpyFromSymbol(&found, symbols[variation](), sizeof found,
                               (2 * place + (std::is_same_v<Real, double> ? 1 : 0)) * sizeof found),
          "loading the variations");
    return found;
}

}  // namespace

template <class Real>
DeviceProgram<Real>::Call DeviceProgram<Real>::call_of(u32 variation) {
    calls_.resize(variation_definitions().size());
    auto& call = calls_[variation];
    if (variation == static_cast<u32>(variations::Id::Modulate)) {
        call.takes_state = true;
        return call;
    }
    if (call.formula == 0 && variation != static_cast<u32>(variations::Id::Linear)) {
        const Addresses addresses = fetch_addresses<Real>(variation);
        call.formula = addresses.point_formula | addresses.state_formula;
        call.takes_state = addresses.state_formula != 0;
    }
    return call;
}

template <class Real>
std::vector<Real> DeviceProgram<Real>::upload_tables(const Program<Real>& program) {
    std::vector<Real> constants = program.constants;
    // Frames in a row often have the same tables.
    auto earlier = std::exchange(tables_, {});
    for (const StepTable& table : program.tables) {
        if (auto kept = earlier.extract(table.values)) tables_.insert(std::move(kept));
        const auto [place, is_new] = tables_.try_emplace(table.values);
        if (is_new) place->second.upload(*table.values);
        set_table_address(constants, table.first_constant, place->second.data());
    }
    subflames_.upload(program, constants);
    return constants;
}

template <class Real>
void DeviceProgram<Real>::upload(const Program<Real>& program, bool is_linked) {
    const std::size_t steps = program.steps.size();
    const auto first_constant = [&](std::size_t step) -> std::size_t {
        return step < steps ? program.steps[step].first_constant : program.constants.size();
    };
    const auto word_of = [&](std::size_t step) { return code_words<Real>(step, first_constant(step)); };

    const std::vector<Real> constants = upload_tables(program);
    std::vector<CodeWord> code(word_of(steps));
    for (std::size_t i = 0; i < steps; ++i) {
        const Step<Real>& step = program.steps[i];
        const StepDetail<Real>& detail = program.details[i];
        const auto bytes = static_cast<u32>((word_of(i + 1) - word_of(i)) * sizeof(CodeWord));
        Instruction<Real> instruction{
            {}, {inlined_place(static_cast<variations::Id>(step.variation)), step.next, bytes, step.weight}};
        if (is_linked) instruction.call = call_of(step.variation);
        if ((variation_definitions()[step.variation].uses & variations::uses_subflame) != 0)
            instruction.head.variation = subflame_place;
        instruction.call.z_factor = detail.z_factor;
        instruction.call.keeps_entry = detail.is_entry && (program.uses & variations::uses_entry) != 0;
        instruction.call.memory = detail.memory;
        instruction.call.stage = detail.stage;
        auto* const to = reinterpret_cast<u8*>(&code[word_of(i)]);
        std::memcpy(to, &instruction, sizeof instruction);
        std::ranges::copy(
            std::span(constants).subspan(step.first_constant, first_constant(i + 1) - step.first_constant),
            reinterpret_cast<Real*>(to + sizeof instruction));
    }
    std::vector<Instant<Real>> instants = program.instants;
    std::vector<XformCode<Real>> xforms = program.xforms;
    for (Instant<Real>& instant : instants) {
        instant.first_step = word_of(instant.first_step);
        instant.step_count = code_words<Real>(instant.step_count, instant.constant_count);
        for (XformCode<Real>& xform :
             std::span(xforms).subspan(instant.first_xform, instant.xform_count + instant.final_count))
            xform.before.first_step = word_of(xform.before.first_step) - instant.first_step;
    }

    instants_.upload(instants);
    xforms_.upload(xforms);
    code_.upload(code);
    aliases_.upload(program.aliases);
    shades_.upload(program.shades);
}

template class DeviceProgram<float>;
template class DeviceProgram<double>;

}  // namespace flambeau::cuda
