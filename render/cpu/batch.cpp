#include "render/cpu/batch.h"

#include "genome/variations/list.h"
#include "rng/distributions.h"

namespace flambeau::cpu {
namespace {

// One point's column of the words that were drawn for the whole batch.
template <class Real>
class Drawn {
public:
    FLAMBEAU_INLINE Drawn(const u32* first, std::size_t stride) : words_{first, stride} {}

    FLAMBEAU_INLINE Real operator()() { return rng::uniform<Real>(words_); }

private:
    struct Words {
        const u32* next;
        std::size_t stride;

        FLAMBEAU_INLINE u32 operator()() {
            const u32 word = *next;
            next += stride;
            return word;
        }
    };

    Words words_;
};

template <class Real>
FLAMBEAU_INLINE void map_points(const AffineMap<Real> map, u32 vectors, const Real* x, const Real* y,
                                Real* out_x, Real* out_y) {
    FLAMBEAU_INDEPENDENT
    for (std::size_t i = 0; i < std::size_t{vectors} * lanes; ++i) {
        const Vec2<Real> p = map({x[i], y[i]});
        out_x[i] = p.x;
        out_y[i] = p.y;
    }
}

// `constants` is restricted so that they are loaded once, before the loop.
template <class Variation, class Real>
FLAMBEAU_INLINE void variation_loop(std::size_t count, Real weight, const Real* __restrict constants,
                                    const u32* __restrict words, const Real* __restrict x,
                                    const Real* __restrict y, Real* __restrict sum_x,
                                    Real* __restrict sum_y) {
    FLAMBEAU_INDEPENDENT
    for (std::size_t i = 0; i < count; ++i) {
        Drawn<Real> random(words + i, count);
        const Vec2<Real> p =
            Variation::apply(variations::Input<Real, Drawn<Real>>{x[i], y[i], weight, constants, random});
        sum_x[i] += p.x;
        sum_y[i] += p.y;
    }
}

}  // namespace

template <class Real>
Batch<Real>::Batch(const ProgramView<Real>& program, u32 capacity, Isa isa)
    : program_(program),
      isa_(isa),
      x_(round_up(capacity, lanes)),
      y_(x_),
      sum_x_(x_),
      sum_y_(x_),
      words_(x_.size()) {}

template <class Real>
template <class Variation>
void Batch<Real>::add_variation(const Step<Real>& step, u32 vectors, WordSource& source) {
    if constexpr (Variation::draws > 0) {
        const std::size_t needed =
            std::size_t{vectors} * lanes * Variation::draws * (sizeof(Real) / sizeof(u32));
        if (words_.size() < needed) words_.resize(needed);
        source.fill({words_.data(), needed});
    }
    const auto loop = [&] {
        variation_loop<Variation>(std::size_t{vectors} * lanes, step.weight,
                                  program_.constants + step.first_constant, words_.data(), x_.data(),
                                  y_.data(), sum_x_.data(), sum_y_.data());
    };
    // Doubles go through the C library, which does not vectorise.
    if constexpr (std::is_same_v<Real, float>) {
        run_as(isa_, loop);
    } else {
        loop();
    }
}

template <class Real>
void Batch<Real>::transform(const XformCode<Real>& xform, u32 count, const Real* x, const Real* y,
                            Real* out_x, Real* out_y, WordSource& source) {
#define FLAMBEAU_ADDER(Name) &Batch::add_variation<variations::Name>,
    static constexpr std::array adders{FLAMBEAU_VARIATIONS(FLAMBEAU_ADDER)};
#undef FLAMBEAU_ADDER
    const u32 vectors = divide_up(count, lanes);
    const auto clear_sums = [&] {
        std::fill_n(sum_x_.begin(), vectors * lanes, 0);
        std::fill_n(sum_y_.begin(), vectors * lanes, 0);
    };
    run_as(isa_, [&] { map_points(xform.before.affine, vectors, x, y, x_.data(), y_.data()); });
    clear_sums();
    for (u32 index = xform.before.first_step;; ++index) {
        const Step<Real>& step = program_.steps[index];
        (this->*adders[step.variation])(step, vectors, source);
        if (step.next == static_cast<u32>(Next::stop)) break;
        if (step.next == static_cast<u32>(Next::add)) continue;
        x_.swap(sum_x_);
        y_.swap(sum_y_);
        clear_sums();
    }
    run_as(isa_, [&] { map_points(xform.after.post, vectors, sum_x_.data(), sum_y_.data(), out_x, out_y); });
}

template class Batch<float>;
template class Batch<double>;

}  // namespace flambeau::cpu
