#pragma once

#include "base/cuda/runtime.h"
#include "render/compile.h"

namespace flambeau::cuda {

/// A copy of a program in device memory.
template <class Real>
class DeviceProgram {
public:
    void upload(const Program<Real>& program) {
        instants_.upload(program.instants);
        xforms_.upload(program.xforms);
        steps_.upload(program.steps);
        details_.upload(program.details);
        constants_.upload(program.constants);
        aliases_.upload(program.aliases);
        shades_.upload(program.shades);
    }

    ProgramView<Real> view() const {
        return {instants_.data(), xforms_.data(), steps_.data(),  constants_.data(),
                aliases_.data(),  shades_.data(), details_.data()};
    }

private:
    Buffer<Instant<Real>> instants_;
    Buffer<XformCode<Real>> xforms_;
    Buffer<Step<Real>> steps_;
    Buffer<StepDetail<Real>> details_;
    Buffer<Real> constants_;
    Buffer<Alias> aliases_;
    Buffer<Shade> shades_;
};

}  // namespace flambeau::cuda
