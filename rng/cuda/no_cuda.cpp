// Takes the place of diagnostics.cu in a build without CUDA.
#include "base/cuda/device.h"
#include "base/error.h"
#include "rng/cuda/diagnostics.h"

namespace flambeau::rng {

CheckResult check_card(EngineKind /*kind*/, u64 /*seed*/, int /*device*/) {
    throw Error(cuda::find_devices().problem);
}

std::vector<GeneratorRate> time_generators(int /*device*/) {
    throw Error(cuda::find_devices().problem);
}

}  // namespace flambeau::rng
