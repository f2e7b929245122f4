#include "render/cuda/engines.h"
#include "rng/cuda/device_streams.cuh"

namespace flambeau::cuda {

Engines::Engines(u64 count) : streams_(std::make_unique<rng::DeviceStreams>()), states_(count) {
    // Finds out now whether this build has code for the card.
    seed(rng::EngineKind::mwc, 0);
    finish("seeding");
}

Engines::~Engines() = default;

void Engines::seed(rng::EngineKind kind, u64 seed) {
    rng::with_engine(
        kind, [&](auto engine) { streams_->seed<decltype(engine)>(states_.data(), states_.size(), seed); });
}

}  // namespace flambeau::cuda
