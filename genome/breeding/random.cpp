#include <algorithm>

#include "genome/breeding/chance.h"
#include "genome/layers.h"
#include "genome/palettes/palette_file.h"
#include "genome/validate.h"

namespace flambeau {
namespace breeding {
namespace {

VariationUse random_use(const Breeding& breeding, RandomChoices& random) {
    const auto all = variation_catalog().first(flam3_variation_count);
    VariationUse use(breeding.variations.empty()
                         ? all[random.below(all.size())]
                         : *breeding.variations[random.below(breeding.variations.size())]);
    std::ranges::transform(use.info->parameters, use.parameters.begin(), [&](const ParameterInfo& parameter) {
        const auto [low, high, are_whole] = parameter.usual;
        return are_whole ? random.whole(static_cast<int>(low), static_cast<int>(high))
                         : random.between(low, high);
    });
    return use;
}

// Returns random variations whose weights sum to 1.
std::vector<VariationUse> random_mix(int draws, const Breeding& breeding, RandomChoices& random) {
    Xform xform;
    double total = 0;
    for (int i = 0; i < draws; ++i) {
        VariationUse use = random_use(breeding, random);
        use.weight = random.between(0.05, 1);
        VariationUse& place = xform.use(*use.info);
        total += use.weight - place.weight;
        place = use;
    }
    for (VariationUse& use : xform.variations) use.weight = std::round(use.weight / total * 1e6) / 1e6;
    std::ranges::sort(xform.variations, {}, [](const VariationUse& use) { return use.info->id; });
    return xform.variations;
}

}  // namespace

Genome empty_genome() {
    Genome genome;
    genome.camera.size = {1920, 1080};
    genome.quality = 500;
    genome.estimator = {5, 0, 0.5};
    genome.tone = {.gamma = 3, .gamma_threshold = 0.02, .highlight_power = 1};
    genome.palette_mode = PaletteMode::linear;
    return genome;
}

Affine random_affine(RandomChoices& random) {
    const auto draw = [&] { return random.between(-1, 1); };
    return {draw(), draw(), draw(), draw(), draw(), draw()};
}

Palette random_palette(const Breeding& breeding, RandomChoices& random) {
    if (!breeding.palettes.empty()) return breeding.palettes[random.below(breeding.palettes.size())];
    return built_in_palettes()[random.below(built_in_palettes().size())].colors;
}

std::size_t random_layer(const Genome& genome, RandomChoices& random) {
    const std::vector<std::size_t> drawn = drawn_layer_indices(genome);
    return drawn.at(drawn.size() > 1 ? random.below(drawn.size()) : 0);
}

int random_symmetry(RandomChoices& random) {
    if (random.chance(0.5)) return random.one_of({-4, -3, -2, -2, -2, -1, -1, -1, 2, 2, 2, 3, 3, 4, 4});
    const int highest = random.chance(1.0 / 32) ? 25 : 6;
    const int kind = random.whole(-highest, highest - 2);
    return kind < 0 ? kind : kind + 2;
}

std::vector<std::vector<VariationUse>> random_variations(std::size_t count, const Breeding& breeding,
                                                         RandomChoices& random) {
    const bool is_mixed = random.chance(breeding.variations.empty() ? 0.25 : 0.5);
    const bool is_shared = random.chance(0.5);
    std::vector<std::vector<VariationUse>> lists;
    while (lists.size() < count) {
        int draws = is_mixed ? 2 : 1;
        while (is_mixed && draws < 5 && random.chance(0.5)) ++draws;
        lists.push_back(is_shared && !lists.empty() ? lists.back() : random_mix(draws, breeding, random));
    }
    return lists;
}

void spread_colors(Genome& genome, RandomChoices& random) {
    std::vector<Xform*> colored;
    for (Xform& xform : genome.xforms) {
        if (xform.color_speed != 0) colored.push_back(&xform);
    }
    random.shuffle(colored);
    for (std::size_t i = 0; i < colored.size(); ++i)
        colored[i]->color =
            static_cast<double>(i) / static_cast<double>(std::max<std::size_t>(colored.size() - 1, 1));
}

}  // namespace breeding

Genome random_genome(const Breeding& breeding, u64 seed) {
    using namespace breeding;
    RandomChoices random(seed);
    Genome genome = empty_genome();
    genome.palette = random_palette(breeding, random);

    const int count =
        breeding.xforms > 0 ? breeding.xforms : random.one_of({2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6});
    check_xform_count(count);
    const bool has_posts = random.chance(0.4);
    const bool shares_post = random.chance(0.5);
    for (std::vector<VariationUse>& variations : random_variations(count, breeding, random)) {
        Xform& xform = genome.xforms.emplace_back();
        xform.weight = 1.0 / count;
        xform.variations = std::move(variations);
        xform.affine = random_affine(random);
        if (has_posts)
            xform.post =
                shares_post && genome.xforms.size() > 1 ? genome.xforms[0].post : random_affine(random);
    }
    spread_colors(genome, random);
    if (breeding.xforms == 0 && random.chance(0.15)) {
        Xform& last = genome.final_xforms.emplace_back();
        last.color_speed = 0;
        last.affine = random_affine(random);
        last.variations = random_mix(random.whole(1, 2), breeding, random);
    }
    if (breeding.symmetry != 0) {
        genome.add_symmetry(breeding.symmetry);
    } else if (genome.final_xforms.empty() && random.chance(0.25)) {
        genome.add_symmetry(random_symmetry(random));
    }
    return genome;
}

}  // namespace flambeau
