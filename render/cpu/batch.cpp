#include "render/cpu/batch.h"

#include <algorithm>
#include <functional>
#include <limits>

#include "render/cpu/modulated_step.h"
#include "render/cpu/variation_loops.h"

namespace flambeau::cpu {

using namespace variations;

template <class Real>
std::optional<AffineMap<Real>> as_affine(const XformCode<Real>& xform, const Step<Real>* steps) {
    const LeadingLinear<Real> leading = LeadingLinear<Real>::of(steps + xform.before.first_step);
    if (leading.next != static_cast<u32>(Next::stop)) return std::nullopt;
    const AffineMap<Real> first = xform.before.affine;
    AffineMap<Real> post = xform.after.post;
    const Vec2<Real> origin = post(leading.linear * Vec2<Real>{first.ox, first.oy});
    post.ox = post.oy = 0;
    const Vec2<Real> across = post(leading.linear * Vec2<Real>{first.xx, first.xy});
    const Vec2<Real> down = post(leading.linear * Vec2<Real>{first.yx, first.yy});
    return AffineMap<Real>{across.x, across.y, down.x, down.y, origin.x, origin.y};
}

template std::optional<AffineMap<float>> as_affine(const XformCode<float>&, const Step<float>*);
template std::optional<AffineMap<double>> as_affine(const XformCode<double>&, const Step<double>*);

template <class Real>
Batch<Real>::Batch(const Program<Real>& program, u32 capacity, Isa isa)
    : program_(program.view()),
      isa_(isa),
      subflames_(program, isa),
      is_solid_(program.is_solid),
      sets_colors_((program.uses & uses_color) != 0),
      hides_((program.uses & uses_hiding) != 0),
      keeps_entries_((program.uses & uses_entry) != 0),
      has_payload_(is_solid_ || sets_colors_ || keeps_entries_),
      pitch_(round_up(capacity, most_lanes) + most_lanes),
      store_(10 * pitch_),
      memories_(pitch_ * memory_size * program.memories, std::numeric_limits<Real>::quiet_NaN()),
      scratch_((program.uses & uses_scratch) != 0 ? scratch_rows * pitch_ : 0),
      points_{store_.data(), &store_[pitch_], &store_[4 * pitch_]},
      sums_{&store_[2 * pitch_], &store_[3 * pitch_], &store_[5 * pitch_]},
      entries_{&store_[6 * pitch_], &store_[7 * pitch_], &store_[8 * pitch_]},
      colors_(&store_[9 * pitch_]),
      hidden_(pitch_),
      paints_((program.uses & uses_paint) != 0 ? paint_rows * pitch_ : 0),
      // A loop points into these even if its variation draws none.
      words_(pitch_) {}

template <class Real>
void Batch<Real>::move(const XformCode<Real>& xform, std::span<SolidWalker<Real>> walkers,
                       WordSource& source) {
    const auto count = static_cast<u32>(walkers.size());
    moved_.resize(std::max(moved_.size(), std::size_t{4} * count));
    moved_hidden_.resize(moved_.size() / 4);
    u32* const hidden = moved_hidden_.data();
    Real* const x = moved_.data();
    Real* const y = x + count;
    const Payload<Real> payload{y + count, y + 2 * count, hidden};
    for (u32 i = 0; i < count; ++i) {
        x[i] = walkers[i].position.x;
        y[i] = walkers[i].position.y;
        payload.color[i] = walkers[i].color;
        payload.z[i] = walkers[i].z;
        hidden[i] = walkers[i].is_hidden ? 1 : 0;
    }
    load(xform, count, payload);
    transform(xform, count, std::identity{}, x, y, source, [&](std::size_t i, Vec2<Real> point) {
        walkers[i].position = point;
        payload.color[i] = xform.after.recolored(payload.color[i]);
    });
    unload(xform, count, payload);
    for (u32 i = 0; i < count; ++i) {
        walkers[i].color = payload.color[i];
        walkers[i].z = payload.z[i];
        walkers[i].is_hidden = hidden[i] != 0;
    }
}

template <class Real>
void Batch<Real>::draw(u32 draws, u32 count, WordSource& source) {
    const auto needed = round_up<std::size_t>(
        std::size_t{round_up(count, lanes_of(isa_))} * draws * (sizeof(Real) / sizeof(u32)), most_lanes);
    if (words_.size() < needed) words_.resize(needed);
    source.fill({words_.data(), needed});
}

template <class Real>
void Batch<Real>::keep_words_in_slices(u32 count) {
    const Slicing slicing = slicing_;
    const u8* const slices = slices_;
    u32* const words = words_.data();
    FLAMBEAU_INDEPENDENT
    for (std::size_t i = 0; i < count; ++i) words[i] = slicing.word_in(slices[i], words[i]);
}

template <class Real>
void Batch<Real>::add_weighted_z(Real factor, std::size_t end) {
    Real* const sum = sums_.z;
    const Real* const z = points_.z;
    FLAMBEAU_INDEPENDENT
    for (std::size_t i = 0; i < end; ++i) sum[i] += factor * z[i];
}

template <class Real>
void Batch<Real>::keep_entries(std::size_t end) {
    for (const auto axis : {&Points<Real>::x, &Points<Real>::y, &Points<Real>::z})
        std::copy_n(points_.*axis, end, entries_.*axis);
}

template <class Real>
void Batch<Real>::move_to_sums(std::size_t end) {
    std::swap(points_, sums_);
    // Flat points keep a z of zero.
    if (!is_solid_) std::swap(points_.z, sums_.z);
    for (Real* const sum : {sums_.x, sums_.y, sums_.z}) std::fill_n(sum, end, 0);
}

template <class Real>
void Batch<Real>::run_steps(const Step<Real>* step, u32 count, WordSource& source) {
    const std::size_t end = round_up(count, lanes_of(isa_));
    for (;; ++step) {
        const Real* modulation = nullptr;
        if (step->variation == static_cast<u32>(Id::Modulate))
            modulation = program_.constants + step++->first_constant;
        const StepDetail<Real> detail = program_.details[step - program_.steps];
        if (detail.draws != 0) draw(detail.draws, count, source);
        if (step - program_.steps == sliced_step_) keep_words_in_slices(count);
        if (keeps_entries_ && detail.is_entry) keep_entries(end);
        const Lanes<Real> lanes{count,
                                step->weight,
                                program_.constants + step->first_constant,
                                words_.data(),
                                points_,
                                sums_,
                                entries_,
                                colors_,
                                hidden_.data(),
                                memories_.data() + pitch_ * memory_size * detail.memory,
                                pitch_,
                                detail.stage,
                                paints_.data(),
                                scratch_.data()};
        if (!subflames_.is_empty())
            subflames_.give_samples(static_cast<u32>(step - program_.steps), lanes, source);
        if (modulation != nullptr) {
            add_modulated(step->variation, lanes, modulation, detail.z_factor, isa_);
        } else {
            add_variation(step->variation, lanes, isa_);
            if (is_solid_ && detail.z_factor != 0) add_weighted_z(detail.z_factor, end);
        }
        if (step->next == static_cast<u32>(Next::stop)) return;
        if (step->next == static_cast<u32>(Next::add)) continue;
        move_to_sums(end);
    }
}

template class Batch<float>;
template class Batch<double>;

}  // namespace flambeau::cpu
