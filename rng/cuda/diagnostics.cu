#include <curand_kernel.h>

#include <algorithm>

#include "base/cuda/device.h"
#include "base/stopwatch.h"
#include "rng/cuda/device_streams.cuh"
#include "rng/cuda/diagnostics.h"

namespace flambeau::rng {
namespace {

constexpr u32 block_threads = 512;

template <class Sum, class Engine>
FLAMBEAU_INLINE Sum sum_outputs(Engine& stored, u32 count) {
    Engine engine = stored;
    Sum sum = 0;
#if defined(__CUDA_ARCH__)
    // XORWOW's five words come back to their registers after five steps.
#pragma unroll 40
#endif
    for (u32 i = 0; i < count; ++i) sum += engine();
    stored = engine;
    return sum;
}

template <class Sum, class Engine>
__global__ void sum_kernel(Engine* engines, u32 count, Sum* sums) {
    const u32 thread = blockIdx.x * blockDim.x + threadIdx.x;
    sums[thread] = sum_outputs<Sum>(engines[thread], count);
}

template <class Sum, class Engine>
double timed_sums(const cuda::Buffer<Engine>& engines, u32 count, const cuda::Buffer<Sum>& sums) {
    cuda::finish("seeding");
    const Stopwatch watch;
    sum_kernel<<<static_cast<u32>(engines.size() / block_threads), block_threads>>>(engines.data(), count,
                                                                                    sums.data());
    cuda::finish("summing random numbers");
    return watch.seconds();
}

template <class Engine>
CheckResult check_engine(u64 seed) {
    constexpr u32 threads = 64 * block_threads;
    constexpr u32 outputs = 5000;
    DeviceStreams device_streams;
    const cuda::Buffer<Engine> on_card(threads);
    const cuda::Buffer<u64> sums(threads);
    device_streams.seed<Engine>(on_card.data(), threads, seed);
    timed_sums(on_card, 0, sums);  // Loads the kernel.

    const Streams<Engine> streams(seed);
    std::vector<Engine> on_host(threads);
    for (u32 i = 0; i < threads; ++i) on_host[i] = streams[i];

    CheckResult result;
    for (int launch = 0; launch < 2; ++launch) {
        result.gpu_seconds += timed_sums(on_card, outputs, sums);
        const std::vector<u64> found = sums.download();
        const Stopwatch watch;
        for (u32 i = 0; i < threads; ++i)
            result.differences += sum_outputs<u64>(on_host[i], outputs) != found[i] ? 1 : 0;
        result.cpu_seconds += watch.seconds();
        result.sums += threads;
    }
    return result;
}

// Each of cuRAND's generators in its fastest form: a call gives the sum of `words` outputs.
struct Xorwow {
    static constexpr u32 words = 1;
    curandStateXORWOW_t state;

    __device__ u32 operator()() { return curand(&state); }
};

struct Philox {
    static constexpr u32 words = 4;
    curandStatePhilox4_32_10_t state;

    __device__ u32 operator()() {
        const uint4 four = curand4(&state);
        return four.x + four.y + four.z + four.w;
    }
};

template <class Engine>
double words_per_second(const cuda::Buffer<Engine>& engines, u32 words_per_call) {
    constexpr u32 words = 40000;
    const cuda::Buffer<u32> sums(engines.size());
    std::array<double, 5> seconds{};
    for (double& run : seconds) run = timed_sums(engines, words / words_per_call, sums);
    std::ranges::sort(seconds);
    return static_cast<double>(engines.size()) * words / seconds[seconds.size() / 2];
}

template <class Engine>
double time_ours(u64 threads) {
    DeviceStreams streams;
    const cuda::Buffer<Engine> engines(threads);
    streams.seed<Engine>(engines.data(), threads, 0);
    return words_per_second(engines, 1);
}

template <class Engine>
double time_curand(u64 threads) {
    const cuda::Buffer<Engine> engines(threads);
    cuda::each(threads,
               [states = engines.data()] __device__(u64 i) { curand_init(i, 0, 0, &states[i].state); });
    return words_per_second(engines, Engine::words);
}

}  // namespace

CheckResult check_card(EngineKind kind, u64 seed, int device) {
    cuda::use_device(device);
    return with_engine(kind, [seed](auto engine) { return check_engine<decltype(engine)>(seed); });
}

std::vector<GeneratorRate> time_generators(int device) {
    const u64 threads = u64{12} * block_threads * cuda::use_device(device).multiprocessors;
    return {{"mwc", time_ours<Mwc>(threads)},
            {"lfsr113", time_ours<Lfsr113>(threads)},
            {"lcg", time_ours<Lcg>(threads)},
            {"curand_xorwow", time_curand<Xorwow>(threads)},
            {"curand_philox", time_curand<Philox>(threads)}};
}

}  // namespace flambeau::rng
