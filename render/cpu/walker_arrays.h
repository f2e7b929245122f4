#pragma once

#include <algorithm>

#include "render/cpu/batch.h"

namespace flambeau::cpu {

/// Walkers as an array for each member, which vectorised loops need.
template <class Real>
struct WalkerArrays {
    // A batch that begins at the last walker still has a whole vector.
    WalkerArrays(u32 count, const Program<Real>& program)
        : x(count + most_lanes),
          y(x),
          color(x),
          z(x),
          life(x.size()),
          hidden(x.size()),
          paint((program.uses & variations::uses_paint) != 0 ? x.size() : 0) {}

    Payload<Real> payload(std::size_t first = 0) {
        return {&color[first], &z[first], &hidden[first], paint.empty() ? nullptr : &paint[first]};
    }

    SolidWalker<Real> get(u32 place) const {
        return {{{x[place], y[place]}, color[place], life[place]}, z[place], hidden[place] != 0};
    }

    void set(u32 place, const SolidWalker<Real>& walker) {
        x[place] = walker.position.x;
        y[place] = walker.position.y;
        color[place] = walker.color;
        life[place] = walker.life;
        z[place] = walker.z;
        hidden[place] = walker.is_hidden ? 1 : 0;
    }

    // Copies all of a walker but its life.
    void take(u32 place, const WalkerArrays& from, u32 source) {
        x[place] = from.x[source];
        y[place] = from.y[source];
        color[place] = from.color[source];
        z[place] = from.z[source];
        hidden[place] = from.hidden[source];
        if (!paint.empty()) paint[place] = from.paint[source];
    }

    // Copies all of some walkers but their lives, into the same places.
    void take_stretch(const WalkerArrays& from, std::size_t begin, std::size_t count, bool is_solid) {
        const auto copy = [&](auto member) {
            std::copy_n(&(from.*member)[begin], count, &(this->*member)[begin]);
        };
        for (const auto member : {&WalkerArrays::x, &WalkerArrays::y, &WalkerArrays::color}) copy(member);
        if (!is_solid) return;
        copy(&WalkerArrays::z);
        copy(&WalkerArrays::hidden);
        if (!paint.empty()) copy(&WalkerArrays::paint);
    }

    std::vector<Real> x, y, color, z;
    std::vector<Life> life;
    std::vector<u32> hidden;
    std::vector<variations::Paint> paint;  ///< It is empty unless the program uses paint.
};

/// Moves each bad point to a random one, unless it stalls, and calls `then(index)` for it.
template <class Real, class Then>
void reseed_bad(WalkerArrays<Real>& points, std::size_t count, const Work& work, WordSource& source,
                const Then& then) {
    Real* const x = points.x.data();
    Real* const y = points.y.data();
    const Real* const z = points.z.data();
    const Life* const life = points.life.data();
    const auto bound = work.bound_for<Real>();
    const auto count_if = [count](const auto& test) FLAMBEAU_INLINE_LAMBDA {
        u32 found = 0;
        for (std::size_t i = 0; i < count; ++i) found += test(i) ? 1 : 0;
        return found;
    };
    const auto is_off_plane = [&](std::size_t i) { return is_bad<Real>({x[i], y[i]}, bound); };
    const auto has_stalled = [&](std::size_t i) { return is_stalled<Real>({x[i], y[i]}, z[i], bound); };
    const auto is_due = [&](std::size_t i) { return both(has_stalled(i), life[i].is_due(work)); };
    // Counting is vectorised, which a search is not, and nearly always finds nothing.
    if (work.stalls ? count_if(has_stalled) == 0 || count_if(is_due) == 0 : count_if(is_off_plane) == 0)
        return;
    for (u32 i = 0; i < count; ++i) {
        if (!(work.stalls ? is_due(i) : is_off_plane(i))) continue;
        const Vec2<Real> position = random_position<Real>(source);
        x[i] = position.x;
        y[i] = position.y;
        points.z[i] = 0;
        then(i);
    }
}

/// Applies the xform to some walkers, and puts all but their lives in the same places of `to`. It may write
/// a little past their end.
template <class Real, class Padded>
void apply_xform(const XformCode<Real>& xform, Batch<Real>& batch, WalkerArrays<Real>& from,
                 WalkerArrays<Real>& to, std::size_t begin, u32 count, WordSource& source, Padded padded) {
    const auto finish = [after = xform.after, old_color = &from.color[begin], x = &to.x[begin],
                         y = &to.y[begin], color = &to.color[begin]](std::size_t i, Vec2<Real> point) {
        x[i] = point.x;
        y[i] = point.y;
        color[i] = after.recolored(old_color[i]);
    };
    if (batch.has_payload()) batch.load(xform, padded(count), from.payload(begin));
    batch.transform(xform, count, padded, &from.x[begin], &from.y[begin], source, finish);
    if (batch.has_payload()) batch.unload(xform, padded(count), to.payload(begin));
}

}  // namespace flambeau::cpu
