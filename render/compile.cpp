#include "render/compile.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

namespace flambeau {
namespace {

// Each xform's entries in flam3's table, for the pick after `from`, or for the first if that is null.
std::vector<u32> pick_shares(const Genome& genome, const Xform* from) {
    std::vector<double> ends;
    double total = 0;
    for (std::size_t i = 0; i < genome.xforms.size(); ++i) {
        total += genome.xforms[i].weight * (from != nullptr ? from->xaos_to(i) : 1);
        ends.push_back(total);
    }
    // Only an xform that is never picked can have nothing after it.
    if (total == 0) return pick_shares(genome, nullptr);
    std::vector<u32> shares;
    u32 dealt = 0;
    for (const double end : ends) {
        shares.push_back(static_cast<u32>(std::ceil(end / total * pick_grain)) - dealt);
        dealt += shares.back();
    }
    return shares;
}

// Vose's method. The columns divide the grain, so it is exact.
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

std::vector<VariationUse> steps_of(const Xform& xform) {
    std::vector<VariationUse> steps;
    std::ranges::copy_if(xform.variations, std::back_inserter(steps),
                         [](const VariationUse& use) { return use.weight != 0; });
    // Their empty sum is zero, which is what post steps then get.
    if (std::ranges::count(steps, Stage::regular, &VariationUse::stage) == 0) steps.emplace_back("linear", 0);
    // The interpreter is fastest with `linear` at the head of the sum.
    std::ranges::stable_sort(steps, {}, [](const VariationUse& use) {
        return std::pair(use.stage, use.stage == Stage::regular && use.info->name != "linear");
    });
    return steps;
}

std::vector<u32> groups_of(const Genome& genome) {
    std::map<std::vector<std::pair<u16, Stage>>, u32> known;
    std::vector<u32> groups;
    for (const Xform& xform : genome.xforms) {
        std::vector<std::pair<u16, Stage>> shape;
        for (const VariationUse& use : steps_of(xform)) shape.emplace_back(use.info->id, use.stage);
        groups.push_back(known.emplace(shape, static_cast<u32>(known.size())).first->second);
    }
    return groups;
}

Affine camera_map(const Camera& camera, const Layout& layout) {
    const Affine to = camera.to_pixels();
    const double bins = layout.supersample;
    return {bins * to.xx,
            bins * to.xy,
            bins * to.yx,
            bins * to.yy,
            bins * to.ox + layout.width() / 2.0,
            bins * to.oy + layout.height() / 2.0};
}

// flam3's bins are integers, so it truncates each sample's colour. A blend is truncated when it is plotted.
void append_shades(const Palette& palette, PaletteMode mode, std::vector<Shade>& shades) {
    const bool blends = mode == PaletteMode::linear;
    const auto pair = [blends](double low, double high) {
        const auto level = [blends](double channel) {
            return static_cast<u32>(std::clamp(channel + (blends ? 0.5 : 1e-6), 0.0, 255.0));
        };
        return level(low) | level(high) << 16;
    };
    for (std::size_t i = 0; i <= palette.size(); ++i) {
        const Color& from = palette[std::min(i, palette.size() - 1)];
        const Color& to = palette[std::min(blends ? i + 1 : i, palette.size() - 1)];
        const u32 red_green = pair(from.red, from.green);
        const u32 blue_alpha = pair(from.blue, from.alpha);
        shades.push_back({red_green << 8, blue_alpha << 8, pair(to.red, to.green) - red_green,
                          pair(to.blue, to.alpha) - blue_alpha});
    }
    shades.emplace_back();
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
void append_xform(const Xform& xform, u32 share, u32 group, std::vector<XformShape>& shapes,
                  Program<Real>& program) {
    XformShape shape;
    const u32 first_step = count_of(program.steps);
    const std::vector<VariationUse> steps = steps_of(xform);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const VariationUse& use = steps[i];
        Next next = Next::stop;
        if (i + 1 < steps.size())
            next = use.stage == Stage::pre || steps[i + 1].stage == Stage::post ? Next::feed : Next::add;
        program.steps.push_back(
            {use.info->id, static_cast<u32>(next), count_of(program.constants), Real(use.weight)});
        const std::vector<double> constants =
            use.info->prepare({use.weight, use.parameters.data(), xform.affine});
        for (const double constant : constants) program.constants.push_back(Real(constant));
        shape.push_back({use.info->id, static_cast<u16>(constants.size()), next});
        // So that the GPU can load four at once.
        program.constants.resize(round_up<std::size_t>(program.constants.size(), 4));
    }
    // Half the opacity is a tenth of the weight.
    const auto weight = static_cast<u32>(std::lround(std::pow(xform.opacity, std::log2(10.0)) * full_weight));
    program.xforms.push_back(
        {{narrowed<Real>(xform.affine), first_step, weight},
         {narrowed<Real>(xform.post), Real(1 - xform.color_speed), Real(xform.color_speed * xform.color)},
         share,
         group,
         Real(xform.opacity),
         place_among(shapes, shape),
         xform.post != Affine{}});
}

template <class Real>
void append_instant(const Genome& genome, const Genome* before, const Layout& layout,
                    Program<Real>& program) {
    const std::vector<u32> groups = groups_of(genome);
    Instant<Real> instant{.camera = narrowed<Real>(camera_map(genome.camera, layout)),
                          .palette_scale = Real(256 * genome.palette.size()),
                          .first_xform = count_of(program.xforms),
                          .xform_count = count_of(genome.xforms),
                          .final_count = count_of(genome.final_xforms),
                          .group_count = 1 + std::ranges::max(groups),
                          .first_shade = count_of(program.shades),
                          .shade_count = count_of(genome.palette) + 2,
                          .first_step = count_of(program.steps),
                          .step_count = 0,
                          .first_constant = count_of(program.constants),
                          .constant_count = 0,
                          .first_alias = count_of(program.aliases),
                          .column_bits = static_cast<u32>(std::bit_width(genome.xforms.size() - 1)),
                          .has_xaos = genome.has_xaos()};

    std::vector<std::size_t> order(genome.xforms.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return groups[i]; });
    const auto append_row = [&](const std::vector<u32>& row) {
        std::vector<u32> ordered(order.size());
        std::ranges::transform(order, ordered.begin(), [&](std::size_t i) { return row[i]; });
        append_alias_row(std::move(ordered), instant.column_bits, program.aliases);
    };
    const std::vector<u32> shares = pick_shares(genome, nullptr);
    append_row(shares);
    for (const std::size_t i : order) {
        append_xform(genome.xforms[i], shares[i], groups[i], program.shapes, program);
        if (instant.has_xaos) append_row(pick_shares(genome, &genome.xforms[i]));
    }
    for (const Xform& xform : genome.final_xforms) append_xform(xform, 0, 0, program.final_shapes, program);

    if (before != nullptr && before->palette == genome.palette &&
        before->palette_mode == genome.palette_mode) {
        instant.first_shade = program.instants.back().first_shade;
    } else {
        append_shades(genome.palette, genome.palette_mode, program.shades);
    }
    instant.step_count = count_of(program.steps) - instant.first_step;
    instant.constant_count = count_of(program.constants) - instant.first_constant;
    program.instants.push_back(instant);
}

}  // namespace

template <class Real>
Program<Real> compile(std::span<const Genome> genomes, const Layout& layout) {
    Program<Real> program;
    const Genome* before = nullptr;
    for (const Genome& genome : genomes)
        append_instant(genome, std::exchange(before, &genome), layout, program);
    return program;
}

template Program<float> compile(std::span<const Genome>, const Layout&);
template Program<double> compile(std::span<const Genome>, const Layout&);

}  // namespace flambeau
