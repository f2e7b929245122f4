#pragma once

#include "base/cuda/runtime.h"
#include "render/cuda/any_engine.h"
#include "rng/engine_kind.h"

namespace flambeau::rng {
class DeviceStreams;
}

namespace flambeau::cuda {

/// A generator for each thread of a launch, in device memory.
class Engines {
public:
    explicit Engines(u64 count);
    Engines(const Engines&) = delete;
    Engines& operator=(const Engines&) = delete;
    ~Engines();

    void seed(rng::EngineKind kind, u64 seed);
    AnyEngine* data() const { return states_.data(); }

private:
    std::unique_ptr<rng::DeviceStreams> streams_;
    Buffer<AnyEngine> states_;
};

}  // namespace flambeau::cuda
