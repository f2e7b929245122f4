// Runs an xform on many points, one variation at a time, in loops that the compiler vectorises.
#pragma once

#include <algorithm>
#include <vector>

#include "render/cpu/isa.h"
#include "render/cpu/word_source.h"
#include "render/opening.h"

namespace flambeau::cpu {

template <class Real>
struct Points {
    Real* x;
    Real* y;
};

/// Adds a variation of the points to the sums. `words` is working space.
template <class Real>
void add_variation(const Step<Real>& step, const Real* constants, u32 count, Isa isa, Points<Real> points,
                   Points<Real> sums, WordSource& source, std::vector<u32>& words);

template <class Real>
class Batch {
public:
    Batch(const ProgramView<Real>& program, u32 capacity, Isa isa)
        : program_(program),
          isa_(isa),
          pitch_(round_up(capacity, most_lanes) + most_lanes),
          store_(4 * pitch_) {}

    /// Calls `finish(i, point)` for the results of `padded(count)` points, in a loop to be vectorised.
    template <class Padded, class Finish>
    FLAMBEAU_INLINE void transform(const XformCode<Real>& xform, u32 count, Padded padded, const Real* x,
                                   const Real* y, WordSource& source, const Finish& finish) {
        Points<Real> points{store_.data(), store_.data() + pitch_};
        Points<Real> sums{points.y + pitch_, points.y + 2 * pitch_};
        const Opening<Real> opening = Opening<Real>::of(program_.steps + xform.before.first_step);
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
        for (const Step<Real>* step = opening.rest;; ++step) {
            add_variation(*step, program_.constants + step->first_constant, count, isa_, points, sums, source,
                          words_);
            if (step->next == static_cast<u32>(Next::stop)) break;
            if (step->next == static_cast<u32>(Next::add)) continue;
            std::swap(points, sums);
            std::fill_n(sums.x, end, 0);
            std::fill_n(sums.y, end, 0);
        }
        FLAMBEAU_INDEPENDENT
        for (std::size_t i = 0; i < end; ++i) finish(i, post({sums.x[i], sums.y[i]}));
    }

private:
    ProgramView<Real> program_;
    Isa isa_;
    std::size_t pitch_;
    std::vector<Real> store_;
    std::vector<u32> words_;
};

}  // namespace flambeau::cpu
