#pragma once

#include <map>

#include "base/cuda/runtime.h"
#include "render/cuda/device_subflames.h"
#include "render/cuda/instruction.h"
#include "render/program/compile.h"

namespace flambeau::cuda {

/// A program in the current card's memory.
template <class Real>
class DeviceProgram {
public:
    /// Copies the program to the card. If it `is_linked`, its steps get the addresses of their formulas,
    /// which loads all formulas.
    void upload(const Program<Real>& program, bool is_linked);

    CodeView<Real> view() const {
        return {instants_.data(), xforms_.data(), code_.data(), aliases_.data(), shades_.data()};
    }

    const DeviceSubflames<Real>& subflames() const { return subflames_; }

private:
    using Call = Instruction<Real>::Call;

    Call call_of(u32 variation);

    /// Returns the program's constants, with the addresses of its tables on the card.
    std::vector<Real> upload_tables(const Program<Real>& program);

    Buffer<Instant<Real>> instants_;
    Buffer<XformCode<Real>> xforms_;
    Buffer<CodeWord> code_;
    Buffer<Alias> aliases_;
    Buffer<Shade> shades_;
    std::map<std::shared_ptr<const std::vector<float>>, Buffer<float>> tables_;
    DeviceSubflames<Real> subflames_;
    std::vector<Call> calls_;  // The calls fetched so far, indexed by variation.
};

}  // namespace flambeau::cuda
