#include "genome/breeding/chance.h"
#include "genome/curve_edits.h"
#include "genome/layers.h"
#include "genome/validate.h"

namespace flambeau {
namespace {

using breeding::RandomChoices;

// Moves a turn, a stretch or a shift from before the variations to after them. A linear xform is little
// changed.
void move_into_post(Xform& xform, int move_bits, RandomChoices& random) {
    Affine move;
    if ((move_bits & 1) != 0) {
        const Vec2<double> turn =
            variations::from_polar(1.0, random.between(-math::pi<double>, math::pi<double>));
        move = {turn.x, turn.y, -turn.y, turn.x};
    }
    if ((move_bits & 2) != 0) {
        const auto factor = [&] {
            const double size = random.between(0.2, 1.2);
            return random.chance(0.5) ? size : 1 / size;
        };
        const double across = factor();
        move = composed({across, 0, 0, random.chance(0.5) ? across : factor()}, move);
    }
    if ((move_bits & 4) != 0)
        move = composed({.ox = random.between(-1, 1), .oy = random.between(-1, 1)}, move);
    xform.affine = composed(move, xform.affine);
    xform.post = composed(xform.post, inverse(move));
}

void mutate_posts(std::vector<Xform>& xforms, RandomChoices& random) {
    const int move_bits = random.whole(1, 6);
    const bool is_shared = random.chance(0.75);
    for (Xform& xform : xforms) {
        if (is_shared && &xform != xforms.data()) {
            xform.post = xforms[0].post;
        } else {
            move_into_post(xform, move_bits, random);
        }
    }
}

void mutate_one(std::vector<Xform>& xforms, RandomChoices& random) {
    Affine& affine = xforms[random.below(xforms.size())].affine;
    const Affine drawn = breeding::random_affine(random);
    // With so few xforms, a whole new affine would leave nothing of the parent.
    affine =
        xforms.size() > 2 ? drawn : Affine{affine.xx, affine.xy, affine.yx, affine.yy, drawn.ox, drawn.oy};
}

void mutate_colors(Genome& genome, const Breeding& breeding, RandomChoices& random) {
    const int what = random.whole(0, 4);
    if (what < 4) {
        for (Xform& xform : genome.xforms)
            xform.color = random.one_of({0.0, 1.0, random.between(0, 1), random.between(0, 1)});
    }
    if (what >= 2) genome.palette = breeding::random_palette(breeding, random);
}

void nudge(Affine& affine, double speed, RandomChoices& random) {
    for (double* const number : {&affine.xx, &affine.xy, &affine.yx, &affine.yy, &affine.ox, &affine.oy})
        *number += speed * random.between(-1, 1);
}

void mutate(Genome& genome, Mutation method, const Breeding& breeding, RandomChoices& random) {
    std::vector<Xform>& xforms = genome.xforms;
    if (method == Mutation::all_vars) {
        auto lists = breeding::random_variations(xforms.size(), breeding, random);
        for (std::size_t i = 0; i < xforms.size(); ++i) xforms[i].variations = std::move(lists[i]);
    } else if (method == Mutation::one_xform) {
        mutate_one(xforms, random);
    } else if (method == Mutation::post_xforms) {
        mutate_posts(xforms, random);
    } else if (method == Mutation::color_palette) {
        mutate_colors(genome, breeding, random);
    } else if (method == Mutation::delete_xform) {
        if (xforms.size() > 1) genome.erase_xform(random.below(xforms.size()));
    } else if (method == Mutation::all_coefs) {
        for (Xform& xform : xforms) nudge(xform.affine, breeding.speed, random);
        for (Xform& xform : genome.final_xforms) nudge(xform.affine, breeding.speed, random);
    }
}

void mutate_first_layer(Genome& parent, Mutation method, const Breeding& breeding, RandomChoices& random) {
    using enum Mutation;
    if (method == any) {
        method = random.one_of({all_vars, one_xform, one_xform, add_symmetry, add_symmetry, post_xforms,
                                color_palette, delete_xform, all_coefs, all_coefs});
    }
    // The symmetry is set aside, so that it stays exact.
    const Genome whole = parent;
    int symmetry = parent.symmetry();
    parent.remove_symmetry();
    if (parent.xforms.empty()) {
        parent = whole;
        symmetry = 1;
    }
    mutate(parent, method, breeding, random);
    if (method == add_symmetry) symmetry = breeding::random_symmetry(random);
    parent.add_symmetry(breeding.symmetry != 0 ? breeding.symmetry : symmetry);
}

}  // namespace

Genome mutated(Genome parent, Mutation method, const Breeding& breeding, u64 seed) {
    validate(parent);
    RandomChoices random(seed);
    const Genome before = parent;
    {
        const LayerInFront in_front(parent, breeding::random_layer(parent, random));
        mutate_first_layer(parent, method, breeding, random);
    }
    carry_curves(before, parent);
    return parent;
}

}  // namespace flambeau
