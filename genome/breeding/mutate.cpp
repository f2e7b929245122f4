#include "genome/breeding/chance.h"
#include "genome/validate.h"

namespace flambeau {
namespace {

using breeding::Dice;

// Moves a turn, a stretch or a shift from before the variations to after them. A linear xform is little
// changed.
void move_into_post(Xform& xform, int parts, Dice& dice) {
    Affine move;
    if ((parts & 1) != 0) {
        const Vec2<double> turn =
            variations::from_polar(1.0, dice.between(-math::pi<double>, math::pi<double>));
        move = {turn.x, turn.y, -turn.y, turn.x};
    }
    if ((parts & 2) != 0) {
        const auto factor = [&] {
            const double size = dice.between(0.2, 1.2);
            return dice.chance(0.5) ? size : 1 / size;
        };
        const double across = factor();
        move = composed({across, 0, 0, dice.chance(0.5) ? across : factor()}, move);
    }
    if ((parts & 4) != 0) move = composed({.ox = dice.between(-1, 1), .oy = dice.between(-1, 1)}, move);
    xform.affine = composed(move, xform.affine);
    xform.post = composed(xform.post, inverse(move));
}

void mutate_posts(std::vector<Xform>& xforms, Dice& dice) {
    const int parts = dice.whole(1, 6);
    const bool is_shared = dice.chance(0.75);
    for (Xform& xform : xforms) {
        if (is_shared && &xform != xforms.data()) {
            xform.post = xforms[0].post;
        } else {
            move_into_post(xform, parts, dice);
        }
    }
}

void mutate_one(std::vector<Xform>& xforms, Dice& dice) {
    Affine& affine = xforms[dice.below(xforms.size())].affine;
    const Affine drawn = breeding::random_affine(dice);
    // With so few xforms, a whole new affine would leave nothing of the parent.
    affine =
        xforms.size() > 2 ? drawn : Affine{affine.xx, affine.xy, affine.yx, affine.yy, drawn.ox, drawn.oy};
}

void mutate_colors(Genome& genome, const Breeding& breeding, Dice& dice) {
    const int what = dice.whole(0, 4);
    if (what < 4) {
        for (Xform& xform : genome.xforms)
            xform.color = dice.one_of({0.0, 1.0, dice.between(0, 1), dice.between(0, 1)});
    }
    if (what >= 2) genome.palette = breeding::random_palette(breeding, dice);
}

void nudge(Affine& affine, double speed, Dice& dice) {
    for (double* const number : {&affine.xx, &affine.xy, &affine.yx, &affine.yy, &affine.ox, &affine.oy})
        *number += speed * dice.between(-1, 1);
}

void mutate(Genome& genome, Mutation method, const Breeding& breeding, Dice& dice) {
    std::vector<Xform>& xforms = genome.xforms;
    if (method == Mutation::all_vars) {
        auto lists = breeding::random_variations(xforms.size(), breeding, dice);
        for (std::size_t i = 0; i < xforms.size(); ++i) xforms[i].variations = std::move(lists[i]);
    } else if (method == Mutation::one_xform) {
        mutate_one(xforms, dice);
    } else if (method == Mutation::post_xforms) {
        mutate_posts(xforms, dice);
    } else if (method == Mutation::color_palette) {
        mutate_colors(genome, breeding, dice);
    } else if (method == Mutation::delete_xform) {
        if (xforms.size() > 1) genome.erase_xform(dice.below(xforms.size()));
    } else if (method == Mutation::all_coefs) {
        for (Xform& xform : xforms) nudge(xform.affine, breeding.speed, dice);
        for (Xform& xform : genome.final_xforms) nudge(xform.affine, breeding.speed, dice);
    }
}

}  // namespace

Genome mutated(Genome parent, Mutation method, const Breeding& breeding, u64 seed) {
    using enum Mutation;
    validate(parent);
    Dice dice(seed);
    if (method == any) {
        method = dice.one_of({all_vars, one_xform, one_xform, add_symmetry, add_symmetry, post_xforms,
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
    mutate(parent, method, breeding, dice);
    if (method == add_symmetry) symmetry = breeding::random_symmetry(dice);
    parent.add_symmetry(breeding.symmetry != 0 ? breeding.symmetry : symmetry);
    return parent;
}

}  // namespace flambeau
