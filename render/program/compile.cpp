#include "render/program/compile.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>
#include <map>
#include <numeric>
#include <utility>

#include "genome/layers.h"
#include "render/program/painting.h"
#include "render/program/shades.h"
#include "render/program/staging.h"
#include "render/program/subflames.h"

namespace flambeau {
namespace {

// Returns each xform's entries in flam3's table, for the pick after `from`, or for the first if that is null.
std::vector<u32> pick_shares(std::span<const StagedXform> xforms, const Genome& genome, const Xform* from) {
    std::vector<double> ends(genome.xforms.size());
    double total = 0;
    for (std::size_t i = 0; i < genome.xforms.size(); ++i)
        ends[i] = total += genome.xforms[i].weight * (from != nullptr ? from->xaos_to(i) : 1);
    // Only an xform that is never picked can have nothing after it.
    if (total == 0) return pick_shares(xforms, genome, nullptr);
    const int bits = genome.game.chance_bits;
    const auto entries_until = [&](std::size_t index) {
        return static_cast<u32>(std::ceil(std::ldexp(ends[index] / total, bits))) << (pick_bits - bits);
    };
    std::vector<u32> shares;
    u32 dealt = 0;
    for (const StagedXform& xform : xforms) {
        const u32 left = entries_until(xform.index) - dealt;
        const bool is_first_of_two = &xform != &xforms.back() && (&xform)[1].index == xform.index;
        shares.push_back(is_first_of_two ? static_cast<u32>(std::lround(xform.share * left)) : left);
        dealt += shares.back();
    }
    return shares;
}

// Appends a row of the alias table by Vose's method. The columns divide the grain, so it is exact.
void append_alias_row(std::vector<u32> shares, u32 column_bits, std::vector<Alias>& table) {
    const u32 height = pick_grain >> column_bits;
    shares.resize(std::size_t{1} << column_bits);
    const std::size_t first = table.size();
    std::vector<u16> low;
    std::vector<u16> high;
    for (std::size_t i = 0; i < shares.size(); ++i) {
        table.push_back({static_cast<u16>(height), static_cast<u16>(i)});
        (shares[i] < height ? low : high).push_back(static_cast<u16>(i));
    }
    while (!low.empty()) {
        const u16 column = low.back();
        const u16 donor = high.back();
        low.pop_back();
        table[first + column] = {static_cast<u16>(shares[column]), donor};
        shares[donor] -= height - shares[column];
        if (shares[donor] < height) {
            high.pop_back();
            low.push_back(donor);
        }
    }
}

XformShape shape_of(const StagedXform& xform) {
    XformShape shape;
    for (const StagedStep& step : xform.steps) {
        Next next = step.ends_sum ? Next::feed : Next::add;
        if (&step == &xform.steps.back()) next = Next::stop;
        const std::size_t constants = step.constants.size() + (step.table ? variations::table_constants : 0);
        shape.push_back({step.info->id, static_cast<u16>(constants), next, step.stage, step.is_entry});
    }
    return shape;
}

std::vector<u16> groups_of(std::span<const StagedXform> xforms) {
    std::map<XformShape, u16> known;
    std::vector<u16> groups;
    for (const StagedXform& xform : xforms)
        groups.push_back(known.emplace(shape_of(xform), static_cast<u16>(known.size())).first->second);
    return groups;
}

template <class Real>
AffineMap<Real> narrowed(const Affine& a) {
    return {Real(a.xx), Real(a.xy), Real(a.yx), Real(a.yy), Real(a.ox), Real(a.oy)};
}

template <class T>
u32 count_of(const std::vector<T>& items) {
    return static_cast<u32>(items.size());
}

u16 place_among(std::vector<XformShape>& shapes, const XformShape& shape) {
    const auto place = static_cast<u16>(std::ranges::find(shapes, shape) - shapes.begin());
    if (place == shapes.size() && place < most_shapes) shapes.push_back(shape);
    return place;
}

template <class Real>
void append_table(const std::shared_ptr<const variations::BuiltTable>& built, Program<Real>& program) {
    const u32 first = count_of(program.constants);
    program.tables.push_back({first, {built, &built->table}});
    program.constants.resize(first + variations::table_constants);
    set_table_address(program.constants, first, built->table.data());
}

// `memories` counts those that the instant's steps have taken.
template <class Real>
XformShape append_steps(const StagedXform& xform, u32& memories, Program<Real>& program) {
    XformShape shape = shape_of(xform);
    for (std::size_t i = 0; i < shape.size(); ++i) {
        const StagedStep& step = xform.steps[i];
        const VariationInfo& info = *step.info;
        program.steps.push_back(
            {info.id, static_cast<u32>(shape[i].next), count_of(program.constants), Real(step.weight)});
        const u32 memory = (info.uses & variations::uses_memory) != 0 ? memories++ % most_memories : 0;
        program.details.push_back({Real(step.z_factor), static_cast<u8>(memory), static_cast<u8>(info.draws),
                                   step.stage, step.is_entry});
        if (step.table) append_table(step.table, program);
        if (step.table && step.table->subflame) memories += append_subflame(step, program) - 1;
        for (const double constant : step.constants) {
            const bool is_guard = constant == variations::least_guard<double>;
            program.constants.push_back(is_guard ? variations::least_guard<Real> : Real(constant));
        }
        program.constants.resize(round_up<std::size_t>(program.constants.size(), constant_multiple));
        program.uses |= info.uses;
    }
    check_subflame_room(program, memories);
    program.memories = std::max(program.memories, std::min(memories, most_memories));
    return shape;
}

template <class Real>
XformCode<Real> code_of(const StagedXform& xform, u32 first_step) {
    return {.before = {narrowed<Real>(xform.affine), first_step,
                       static_cast<u32>(std::lround(xform.opacity * full_weight))},
            .after = {narrowed<Real>(xform.post), Real(xform.color_kept), Real(xform.color_added)},
            .share = 0,
            .group = 0,
            .chance = Real(xform.opacity),
            .direct_color = Real(xform.direct_color),
            .shape = 0,
            .has_post = xform.post != Affine{}};
}

// `recent` has a source for each layer of a frame, since they take turns.
template <class Real>
const ShadeSource& find_or_append_shades(const Genome& genome, bool is_painted,
                                         std::deque<ShadeSource>& recent, Program<Real>& program) {
    const auto same = std::ranges::find_if(
        recent, [&](const ShadeSource& source) { return source.serves(genome, is_painted); });
    if (same != recent.end()) return *same;
    const std::vector<Shade> shades =
        is_painted ? color_cube_shades() : shades_of(genome, genome.layer.weight / program.color_gain);
    if (recent.size() == max_layers) recent.pop_back();
    recent.push_front({genome.palette, genome.palette_mode, genome.palette_span, genome.layer.weight,
                       is_painted, count_of(program.shades), count_of(shades)});
    program.shades.insert(program.shades.end(), shades.begin(), shades.end());
    return recent.front();
}

template <class Real>
void append_instant(const Genome& genome, const Staging& staging, const Layout& layout,
                    std::deque<ShadeSource>& recent_shades, Program<Real>& program) {
    const auto& [xforms, final_xforms, is_painted] = staging;
    const std::vector<u16> groups = groups_of(xforms);
    Instant<Real> instant{};
    instant.camera = narrowed<Real>(camera_map(genome.camera, layout));
    instant.first_xform = count_of(program.xforms);
    instant.xform_count = count_of(xforms);
    instant.final_count = count_of(final_xforms);
    instant.group_count = 1 + std::ranges::max(groups);
    instant.first_step = count_of(program.steps);
    instant.first_constant = count_of(program.constants);
    instant.first_alias = count_of(program.aliases);
    instant.column_bits = static_cast<u32>(std::bit_width(xforms.size() - 1));
    instant.has_xaos = genome.has_xaos();

    std::vector<std::size_t> order(xforms.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return groups[i]; });
    const auto append_row = [&](const std::vector<u32>& row) {
        std::vector<u32> ordered(order.size());
        std::ranges::transform(order, ordered.begin(), [&](std::size_t i) { return row[i]; });
        append_alias_row(std::move(ordered), instant.column_bits, program.aliases);
    };
    u32 memories = 0;
    const auto append_xform = [&](const StagedXform& xform,
                                  std::vector<XformShape>& shapes) -> XformCode<Real>& {
        XformCode<Real>& code = program.xforms.emplace_back(code_of<Real>(xform, count_of(program.steps)));
        code.shape = place_among(shapes, append_steps(xform, memories, program));
        return code;
    };
    const std::vector<u32> shares = pick_shares(xforms, genome, nullptr);
    append_row(shares);
    for (const std::size_t i : order) {
        XformCode<Real>& code = append_xform(xforms[i], program.shapes);
        code.share = static_cast<u16>(shares[i]);
        code.group = groups[i];
        if (instant.has_xaos) append_row(pick_shares(xforms, genome, &genome.xforms[xforms[i].index]));
    }
    for (const StagedXform& xform : final_xforms) append_xform(xform, program.final_shapes);

    const ShadeSource& shades = find_or_append_shades(genome, is_painted, recent_shades, program);
    instant.first_shade = shades.first_shade;
    instant.shade_count = shades.shade_count;
    instant.palette_scale = Real(256 * (instant.shade_count - 2));
    instant.step_count = count_of(program.steps) - instant.first_step;
    instant.constant_count = count_of(program.constants) - instant.first_constant;
    const auto copies = static_cast<u32>(genome.camera.symmetry.copies());
    program.copies = program.instants.empty() ? copies : std::min(program.copies, copies);
    program.finals_before_copies.push_back(copies > 1 ? count_of(genome.final_xforms) : 0);
    program.instants.push_back(instant);
    program.is_painted =
        program.is_painted || (program.uses & variations::uses_paint) != 0 ||
        std::ranges::count(std::span(program.steps).subspan(instant.first_step),
                           static_cast<u32>(variations::Id::Modulate), &Step<Real>::variation) != 0;
    program.is_solid = program.is_solid || program.is_painted || has_depth(genome) ||
                       (program.uses & variations::uses_hiding) != 0;
}

// A frame may have a thousand instants, so a genome of one layer is not copied.
template <class Action>
void for_each_layer(std::span<const Genome> genomes, const Action& action) {
    for (const Genome& genome : genomes) {
        if (genome.more_layers.empty()) {
            action(genome);
        } else {
            std::ranges::for_each(drawn_layers(genome), action);
        }
    }
}

}  // namespace

Affine camera_map(const Camera& camera, const Layout& layout) {
    const Affine to = camera.to_pixels();
    const double bins = layout.supersample;
    const double shift = layout.is_staggered ? 0.5 : 0;
    return {bins * to.xx,
            bins * to.xy,
            bins * to.yx,
            bins * to.yy,
            bins * to.ox + layout.width() / 2.0 + shift,
            bins * to.oy + layout.height() / 2.0 + shift};
}

template <class Real>
Program<Real> compile(std::span<const Genome> genomes, const Layout& layout) {
    Program<Real> program;
    double gain = 0;
    for_each_layer(genomes, [&](const Genome& layer) { gain = std::max(gain, least_color_gain(layer)); });
    program.color_gain = gain > 0 ? gain : 1;
    std::deque<ShadeSource> recent_shades;
    for_each_layer(genomes, [&](const Genome& layer) {
        append_instant(layer, stage(layer, layout.supersample, program.color_gain), layout, recent_shades,
                       program);
    });
    return program;
}

template <class Real>
Program<Real> compile_staged(const Genome& genome, const Staging& staging) {
    Program<Real> program;
    std::deque<ShadeSource> recent_shades;
    append_instant(genome, staging, {}, recent_shades, program);
    return program;
}

template Program<float> compile_staged(const Genome&, const Staging&);
template Program<double> compile_staged(const Genome&, const Staging&);
template Program<float> compile(std::span<const Genome>, const Layout&);
template Program<double> compile(std::span<const Genome>, const Layout&);

}  // namespace flambeau
