#pragma once

#include <array>

#include "render/cpu/dealer.h"
#include "render/cpu/walker_arrays.h"

namespace flambeau::cpu {

template <class Real>
struct FinalXforms {
    std::span<const XformCode<Real>> xforms;
    Batch<Real>& batch;
    const Work& work;
    WordSource& source;
    bool is_solid;

    /// If this is set, it takes the results of so many leading xforms, from which other copies can go on.
    WalkerArrays<Real>* kept = nullptr;
    std::size_t kept_after = 0;

    /// Returns the points that the first `count` walkers plot. They are the walkers, or in one of `spares`.
    template <class Padded>
    const WalkerArrays<Real>& apply(WalkerArrays<Real>& walkers, u32 count,
                                    std::array<WalkerArrays<Real>*, 2> spares, Padded padded) const {
        WalkerArrays<Real>* from = &walkers;
        for (const XformCode<Real>& xform : xforms) {
            const bool keeps = &xform + 1 == xforms.data() + kept_after;
            WalkerArrays<Real>& to = keeps ? *kept : *spares[from == spares[0] ? 1 : 0];
            const auto [begin, end, is_inside] =
                deal_stretch(static_cast<double>(xform.chance), count, source);
            // The stretches go in this order, since each may write a little past its end.
            const std::array<u32, 4> edges{0, begin, end, count};
            for (std::size_t stretch_index = 0; stretch_index < 3; ++stretch_index) {
                const u32 first = edges[stretch_index];
                const u32 length = edges[stretch_index + 1] - first;
                if (length == 0) continue;
                if ((stretch_index == 1) == is_inside) {
                    apply_xform(xform, batch, *from, to, first, length, source, padded);
                } else {
                    to.take_stretch(*from, first, length, is_solid);
                }
            }
            if (work.reseeds_finals) reseed_bad(to, count, work, source, [](u32 /*i*/) {});
            from = &to;
        }
        return *from;
    }
};

}  // namespace flambeau::cpu
