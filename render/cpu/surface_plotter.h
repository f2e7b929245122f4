// Gives one thread's samples to a solid's surface.
#pragma once

#include <algorithm>

#include "render/cpu/walker_arrays.h"
#include "render/solid/surface.h"

namespace flambeau::cpu {

/// Records the first `count` points, as far as their lives show them. Returns how many landed.
template <class Real>
[[gnu::noinline]] u32 plot_surface(const solid::Surface& surface, const AffineMap<Real>& camera, u32 left,
                                   u32 top, const WalkerArrays<Real>& points, const Life* lives, u32 count,
                                   const Work& work) {
    // The bins of so many samples are fetched before the first is needed.
    constexpr u32 ahead = 32;
    const HistogramView bins = surface.bins;
    u32 landed = 0;
    for (u32 first = 0; first < count; first += ahead) {
        const u32 length = std::min(ahead, count - first);
        solid::Coordinate xs[ahead];
        solid::Coordinate ys[ahead];
        for (u32 n = 0; n < length; ++n) {
            const Vec2<Real> at = camera({points.x[first + n], points.y[first + n]});
            xs[n] = solid::Coordinate::of(at.x, left);
            ys[n] = solid::Coordinate::of(at.y, top);
            const bool lands = both(xs[n].whole < bins.width, ys[n].whole < bins.height);
            __builtin_prefetch(bins.extra + (lands ? ys[n].whole * bins.width + xs[n].whole : 0));
        }
        for (u32 n = 0, i = first; n < length; ++n, ++i) {
            if (!lives[i].shows(work) || points.hidden[i] != 0) continue;
            const solid::Point seen = solid::narrowed<Real>({points.x[i], points.y[i]}, points.z[i]);
            landed += surface.record(seen, xs[n], ys[n], points.paint[i]) ? 1 : 0;
        }
    }
    return landed;
}

}  // namespace flambeau::cpu
