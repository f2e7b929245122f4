// Runs an xform on many points, one variation at a time, in loops that the compiler vectorises.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "render/cpu/leading_linear.h"
#include "render/cpu/subflame_games.h"
#include "render/cpu/variation_loop.h"
#include "render/cpu/word_source.h"
#include "render/program/compile.h"
#include "render/program/guided_walker.h"

namespace flambeau::cpu {

/// What walkers have besides x and y. Flat ones have no z, and most are never hidden.
template <class Real>
struct Payload {
    Real *color, *z;
    u32* hidden;
    variations::Paint* paint = nullptr;  ///< It is null if the paint is of no interest.
};

/// Returns an xform whose only variation is `linear`, as one map.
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
        const LeadingLinear<Real> leading = leading_linear_of(xform);
        const AffineMap<Real> affine = xform.before.affine;
        const AffineMap<Real> post = xform.after.post;
        const std::size_t end = padded(count);
        if (leading.next == static_cast<u32>(Next::stop)) {
            FLAMBEAU_INDEPENDENT
            for (std::size_t i = 0; i < end; ++i) finish(i, post(leading.linear * affine({x[i], y[i]})));
            return;
        }
        FLAMBEAU_INDEPENDENT
        for (std::size_t i = 0; i < end; ++i) {
            const Vec2<Real> point = affine({x[i], y[i]});
            points.x[i] = point.x;
            points.y[i] = point.y;
            // A stalled point that is not finite must not outlast an xform that ignores it.
            sums.x[i] = leading.linear != 0 ? leading.linear * point.x : 0;
            sums.y[i] = leading.linear != 0 ? leading.linear * point.y : 0;
        }
        run_steps(leading.rest, count, source);
        sums = sums_;
        FLAMBEAU_INDEPENDENT
        for (std::size_t i = 0; i < end; ++i) finish(i, post({sums.x[i], sums.y[i]}));
    }

    /// Whether a `transform` must come between a `load` and an `unload`.
    bool has_payload() const { return has_payload_; }

    /// Whether any variation hides walkers. If not, `hidden` is neither read nor written.
    bool hides() const { return hides_; }

    /// Takes in the walkers before the xform. `end` is their padded count.
    FLAMBEAU_INLINE void load(const XformCode<Real>& xform, std::size_t end, Payload<Real> from) {
        const auto after = xform.after;
        if (sets_colors_)
            map_each(end, from.color, colors_, [&](Real color) { return after.recolored(color); });
        if (hides_) map_each(end, from.hidden, hidden_.data(), std::identity{});
        for (std::size_t i = 0; from.paint != nullptr && i < end; ++i)
            store_paint(from.paint[i], &paints_[i], pitch_);
        if (!is_solid_) return;
        map_each(end, from.z, points_.z, std::identity{});
        const u32 first = xform.before.first_step;
        const Real factor =
            leading_linear_of(xform).rest != program_.steps + first ? program_.details[first].z_factor : 0;
        // A z that is not finite must not outlast an xform that ignores it.
        map_each(end, from.z, sums_.z, [&](Real z) { return factor != 0 ? factor * z : 0; });
    }

    /// Gives out the walkers after the xform. Their colours must have been recoloured by the xform.
    FLAMBEAU_INLINE void unload(const XformCode<Real>& xform, std::size_t end, Payload<Real> to) const {
        const Real direct_color = xform.direct_color;
        const Real* const set = sets_colors_ ? colors_ : to.color;
        FLAMBEAU_INDEPENDENT
        for (std::size_t i = 0; i < end; ++i) to.color[i] = painted(to.color[i], set[i], direct_color);
        if (hides_) map_each(end, hidden_.data(), to.hidden, std::identity{});
        for (std::size_t i = 0; to.paint != nullptr && i < end; ++i)
            to.paint[i] = load_paint(&paints_[i], pitch_);
        if (is_solid_) map_each(end, sums_.z, to.z, std::identity{});
    }

    /// Keeps one random number of the next `transform` of the xform within each point's slice.
    void slice(const XformCode<Real>& xform, Slicing slicing, const u8* slices) {
        sliced_step_ = slicing.slices > 1 ? xform.before.first_step + slicing.step : no_step;
        slicing_ = slicing;
        slices_ = slices;
    }

    void end_slicing() { sliced_step_ = no_step; }

    /// Loads, transforms and unloads a few walkers.
    void move(const XformCode<Real>& xform, std::span<SolidWalker<Real>> walkers, WordSource& source);

private:
    static constexpr u32 no_step = ~0U;

    template <class T, class Map>
    FLAMBEAU_INLINE static void map_each(std::size_t count, const T* from, T* to, const Map& map) {
        FLAMBEAU_INDEPENDENT
        for (std::size_t i = 0; i < count; ++i) to[i] = map(from[i]);
    }

    // Entries are copied before a step, so the step that has them cannot be skipped.
    FLAMBEAU_INLINE LeadingLinear<Real> leading_linear_of(const XformCode<Real>& xform) const {
        const Step<Real>* const first = program_.steps + xform.before.first_step;
        return keeps_entries_ ? LeadingLinear<Real>{0, static_cast<u32>(Next::add), first}
                              : LeadingLinear<Real>::of(first);
    }

    void run_steps(const Step<Real>* step, u32 count, WordSource& source);
    void keep_words_in_slices(u32 count);
    void add_weighted_z(Real factor, std::size_t end);
    void keep_entries(std::size_t end);
    void move_to_sums(std::size_t end);
    void draw(u32 draws, u32 count, WordSource& source);

    ProgramView<Real> program_;
    Isa isa_;
    SubflameGames<Real> subflames_;
    bool is_solid_, sets_colors_, hides_, keeps_entries_, has_payload_;
    std::size_t pitch_;
    std::vector<Real> store_, memories_, scratch_;
    Points<Real> points_, sums_, entries_;
    Real* colors_;
    std::vector<u32> hidden_, paints_, words_;
    std::vector<Real> moved_;  // The walkers of `move`, as arrays.
    std::vector<u32> moved_hidden_;
    u32 sliced_step_ = no_step;
    Slicing slicing_;
    const u8* slices_ = nullptr;
};

}  // namespace flambeau::cpu
