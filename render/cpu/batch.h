// Runs an xform on many points, one variation at a time, in loops that the compiler vectorises.
#pragma once

#include <vector>

#include "render/cpu/isa.h"
#include "render/cpu/word_source.h"
#include "render/program.h"

namespace flambeau::cpu {

template <class Real>
class Batch {
public:
    Batch(const ProgramView<Real>& program, u32 capacity, Isa isa);

    /// Reads and writes `count` points and up to `lanes - 1` more. The output may be the input.
    void transform(const XformCode<Real>& xform, u32 count, const Real* x, const Real* y, Real* out_x,
                   Real* out_y, WordSource& source);

private:
    template <class Variation>
    void add_variation(const Step<Real>& step, u32 vectors, WordSource& source);

    ProgramView<Real> program_;
    Isa isa_;
    std::vector<Real> x_, y_, sum_x_, sum_y_;
    std::vector<u32> words_;
};

extern template class Batch<float>;
extern template class Batch<double>;

}  // namespace flambeau::cpu
