#include "render/program/variation_steps.h"

#include <algorithm>

#include "render/program/field_steps.h"

namespace flambeau {
namespace {

using variations::Id;

bool is(const VariationInfo& info, Id id) {
    return info.id == static_cast<u32>(id);
}

StagedStep linear_step(double weight, double z_factor, Stage stage) {
    StagedStep step = own_step(Id::Linear);
    step.weight = weight;
    step.z_factor = z_factor;
    step.stage = stage;
    return step;
}

bool is_summed(const VariationUse& use) {
    return use.stage == Stage::regular || use.is_added;
}

bool changes_only_z(const VariationUse& use) {
    return use.info->has(variations::sets_only_z) ||
           (is_summed(use) && use.info->has(variations::adds_only_z));
}

// The uses that act before, within and after the sum. One within it whose stage is not regular replaces it.
struct Placed {
    std::vector<VariationUse> before, within, after;

    void add(const VariationUse& use) {
        const bool is_pair = use.info->has(variations::is_prepost);
        const int priority = use.priority.value_or(is_pair ? 2 : static_cast<int>(use.stage) - 1);
        const auto at = [&](Stage stage) {
            VariationUse moved = use;
            moved.stage = stage;
            moved.is_added = use.is_added || (use.stage == Stage::regular && !is_pair);
            return moved;
        };
        if (priority < 0 || priority == 2) {
            if (use.info->has(variations::begins_in_sum)) {
                within.insert(within.begin(), at(Stage::regular));
            } else {
                before.push_back(at(Stage::pre));
            }
        }
        // In JWildfire a pre step changes its input, which anywhere else is a copy that is thrown away.
        if (use.stage == Stage::pre && !is_pair) return;
        if (priority == 0) within.push_back(use);
        if (priority > 0 || priority == -2) after.push_back(at(Stage::post));
    }
};

class StepList {
public:
    StepList(const Xform& xform, const Genome& genome) : xform_(xform), genome_(genome) {}

    // Adds a step that replaces the point.
    void add_alone(const VariationUse& use) {
        if (use.is_added) add_open(linear_step(1, 1, use.stage));
        add_open(use);
        end_sum();
    }

    void add_sum(std::vector<VariationUse> uses) {
        const auto is_regular = [](const VariationUse& use) { return use.stage == Stage::regular; };
        const std::size_t entry = steps.size();
        auto next = uses.begin();
        do {
            const auto end = std::find_if_not(next, uses.end(), is_regular);
            if (next != uses.begin()) {
                steps.push_back(own_step(Id::KeepSum));
                add_open(own_step(Id::ResumeSum));
            } else if (next == end) {
                // Their empty sum is zero, which is what post steps then get.
                add_open(linear_step(0, 0, Stage::regular));
            }
            add_terms({next, end});
            for (next = end; next != uses.end() && !is_regular(*next); ++next) {
                // As a pre step it takes its own point for the regular steps' too, as JWildfire's does.
                if ((next->info->uses & variations::uses_entry) != 0) next->stage = Stage::pre;
                add_alone(*next);
            }
        } while (next != uses.end());
        steps[is(*steps[entry].info, Id::Modulate) ? entry + 1 : entry].is_entry = true;
    }

    StagedSteps steps;

private:
    void add_terms(std::span<VariationUse> uses) {
        std::ranges::stable_partition(
            uses, [](const VariationUse& use) { return !use.info->has(variations::flattens_z); });
        // The interpreter is fastest with `linear` at the head of the sum.
        const auto movable_end = std::ranges::find_if(
            uses, [](const VariationUse& use) { return (use.info->uses & variations::uses_sum) != 0; });
        std::stable_partition(uses.begin(), movable_end, [](const VariationUse& use) {
            return is(*use.info, Id::Linear) || is(*use.info, Id::Linear3D) ||
                   is(*use.info, Id::Linear3DInJwildfire);
        });
        for (const VariationUse& use : uses) add_open(use);
        end_sum();
    }

    void add_open(const VariationUse& use) {
        if (std::optional<StagedStep> modulation = modulation_step(xform_, use, genome_))
            add_open(std::move(*modulation));
        add_open(step_of(use, xform_.affine, genome_));
    }

    void add_open(StagedStep step) { steps.emplace_back(std::move(step)).ends_sum = false; }
    void end_sum() { steps.back().ends_sum = true; }

    const Xform& xform_;
    const Genome& genome_;
};

}  // namespace

StagedStep step_of(const VariationUse& use, const Affine& affine, const Genome& genome) {
    // A variation that was not written to be added behaves as it does in a sum.
    const Stage stage = use.is_added && !use.info->is_added ? Stage::regular : use.stage;
    double z_factor = is_summed(use) ? 0 : 1;
    if (use.weights_z) z_factor = use.weight;
    // With z in the factor these are `linear`, which has short cuts on both back ends.
    if (is(*use.info, Id::Linear3DInJwildfire)) return linear_step(use.weight, use.weight, stage);
    if (is(*use.info, Id::Linear3D)) return linear_step(use.weight, z_factor, stage);
    StagedStep step{use.info, use.weight, {}, use.info->is_solid ? 0 : z_factor, stage};
    if (use.info->build != nullptr) {
        step.table = variations::built_table(use, genome.palette);
        step.constants = step.table->constants_for(use);
        if (step.table->subflame) step.constants.push_back(use.weights_z ? 1 : 0);
    } else {
        step.constants = use.info->constants(
            {use.weight, use.parameters.data(), affine, stage, genome.game.guards, use.weights_z});
    }
    return step;
}

StagedSteps variation_steps(const Xform& xform, bool is_deep, const Genome& genome) {
    Placed placed;
    for (const VariationUse& use : xform.variations) {
        if (use.acts() && (is_deep || !changes_only_z(use))) placed.add(use);
    }
    StepList list(xform, genome);
    for (const VariationUse& use : placed.before) list.add_alone(use);
    list.add_sum(std::move(placed.within));
    for (const VariationUse& use : placed.after) list.add_alone(use);
    return std::move(list.steps);
}

}  // namespace flambeau
