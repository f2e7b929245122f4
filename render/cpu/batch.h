// Runs an xform on many points, one variation at a time, in loops that the compiler vectorises.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "render/compile.h"
#include "render/cpu/variation_loop.h"
#include "render/cpu/word_source.h"
#include "render/opening.h"
#include "render/walker.h"

namespace flambeau::cpu {

/// What walkers have besides x and y. Flat ones have no z and are never hidden.
template <class Real>
struct Cargo {
    Real *color, *z;
    u32* hidden;
};

/// An xform whose only variation is `linear`, as one map.
template <class Real>
std::optional<AffineMap<Real>> as_affine(const XformCode<Real>& xform, const Step<Real>* steps);

template <class Real>
class Batch {
public:
    Batch(const Program<Real>& program, u32 capacity, Isa isa);

    /// Calls `finish(i, point)` for the results of `padded(count)` points, in a loop to be vectorised.
    template <class Padded, class Finish>
    FLAMBEAU_INLINE void transform(const XformCode<Real>& xform, u32 count, Padded padded, const Real* x,
                                   const Real* y, WordSource& source, const Finish& finish) {
        const Points<Real> points = points_;
        Points<Real> sums = sums_;
        const Opening<Real> opening = opening_of(xform);
        const AffineMap<Real> affine = xform.before.affine;
        const AffineMap<Real> post = xform.after.post;
        const std::size_t end = padded(count);
        if (opening.next == static_cast<u32>(Next::stop)) {
            FLAMBEAU_INDEPENDENT
            for (std::size_t i = 0; i < end; ++i) finish(i, post(opening.linear * affine({x[i], y[i]})));
            return;
        }
        FLAMBEAU_INDEPENDENT
        for (std::size_t i = 0; i < end; ++i) {
            const Vec2<Real> point = affine({x[i], y[i]});
            points.x[i] = point.x;
            points.y[i] = point.y;
            sums.x[i] = opening.linear * point.x;
            sums.y[i] = opening.linear * point.y;
        }
        run_steps(opening.rest, count, source);
        sums = sums_;
        FLAMBEAU_INDEPENDENT
        for (std::size_t i = 0; i < end; ++i) finish(i, post({sums.x[i], sums.y[i]}));
    }

    /// Whether a `transform` must come between a `load` and an `unload`.
    bool has_cargo() const { return has_cargo_; }

    /// The walkers before the xform.
    void load(const XformCode<Real>& xform, u32 count, Cargo<Real> from);

    /// The walkers after it. Their colours must have been recoloured by the xform.
    void unload(const XformCode<Real>& xform, u32 count, Cargo<Real> to) const;

    /// All of that, for a few walkers whose speed does not matter.
    void move(const XformCode<Real>& xform, std::span<SolidWalker<Real>> walkers, WordSource& source);

private:
    FLAMBEAU_INLINE Opening<Real> opening_of(const XformCode<Real>& xform) const {
        const Step<Real>* const first = program_.steps + xform.before.first_step;
        return has_cargo_ ? Opening<Real>{0, static_cast<u32>(Next::add), first} : Opening<Real>::of(first);
    }

    void run_steps(const Step<Real>* step, u32 count, WordSource& source);
    void draw(u32 draws, u32 count, WordSource& source);

    ProgramView<Real> program_;
    Isa isa_;
    bool is_solid_, has_cargo_, keeps_entries_;
    std::size_t pitch_;
    std::vector<Real> store_, memories_;
    Points<Real> points_, sums_, entries_;
    Real* colors_;
    std::vector<u32> hidden_, words_;
};

}  // namespace flambeau::cpu
