// The generators on a real card. Without one, these throw and say why.
#pragma once

#include <string>
#include <vector>

#include "rng/engine_kind.h"

namespace flambeau::rng {

struct CheckResult {
    u64 sums = 0;
    u64 differences = 0;
    double gpu_seconds = 0;
    double cpu_seconds = 0;
};

/// 64 blocks of 512 threads each sum 5,000 outputs, in two launches from the carried state; so does the CPU.
CheckResult check_card(EngineKind kind, u64 seed, int device);

struct GeneratorRate {
    std::string name;
    double words_per_second;
};

/// Times our three generators and cuRAND's XORWOW and Philox, with state and sum in registers.
std::vector<GeneratorRate> time_generators(int device);

}  // namespace flambeau::rng
