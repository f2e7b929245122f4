#include <thrust/host_vector.h>

#include "render/cuda/accumulator.cuh"
#include "render/cuda/backend.h"
#include "render/scene.h"
#include "rng/cuda/fill.cuh"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

using namespace cuda;

constexpr u32 blocks = 64;
constexpr u32 threads = 256;
constexpr u32 rounds = 4;
constexpr u32 steps = 32;
constexpr u32 bins = 2000;

// A third of the samples go to bin 0, and the rest are spread.
FLAMBEAU_HD u32 bin_for(ushort4 input) {
    return input.x % 3 == 0 ? 0 : (input.y * 256U + input.z) % bins;
}

FLAMBEAU_HD Sample sample_for(ushort4 input) {
    return {input.x | u32{input.y} << 16, input.z | u32{input.w} << 16};
}

FLAMBEAU_HD u32 count_for(ushort4 input) {
    return input.w % (most_thinning + 1);
}

__global__ void accumulate(const ushort4* inputs, const __grid_constant__ HistogramView histogram,
                           SharedLayout layout) {
    extern __shared__ __align__(16) u8 shared[];
    Accumulator accumulator(histogram, layout, shared);
    inputs += (u64{blockIdx.x} * threads + threadIdx.x) * rounds * steps;
    for (u32 round = 0; round < rounds; ++round) {
        accumulator.begin_round();
        for (u32 step = 0; step < steps; ++step, ++inputs) {
            Addition additions[1];
            accumulator.add({bin_for(*inputs)}, {sample_for(*inputs)}, {count_for(*inputs)}, additions);
            accumulator.settle(additions);
        }
        accumulator.end_round();
    }
}

TEST(GpuAccumulator, SumsExactlyThroughCarriesAndTheCache) {
    SKIP_WITHOUT_GPU();
    thrust::device_vector<ushort4> inputs(std::size_t{blocks} * threads * rounds * steps);
    rng::fill_uniform(inputs, 0, 255, 1);
    const Buffer<u64> packed(bins);
    const Buffer<Bin> wide(bins);
    packed.clear();
    wide.clear();
    SharedLayout layout{};
    layout.cache_entries = 200;
    accumulate<<<blocks, threads, layout.cache_entries * sizeof(HotBin)>>>(
        inputs.data().get(), {packed.data(), wide.data(), nullptr, bins, 1}, layout);
    finish("accumulating");

    std::vector<Bin> expected(bins);
    for (const ushort4 input : thrust::host_vector<ushort4>(inputs)) {
        for (int c = 0; c < 4; ++c)
            expected[bin_for(input)].channels[c] += u64{sample_for(input).channel(c)} * count_for(input);
    }
    std::vector<u64> low = packed.download();
    std::vector<Bin> high = wide.download();
    const HistogramView found{low.data(), high.data(), nullptr, bins, 1};
    for (u32 bin = 0; bin < bins; ++bin) {
        for (int c = 0; c < 4; ++c)
            ASSERT_EQ(found.channel(bin, c), expected[bin].channels[c]) << bin << ' ' << c;
    }
}

// With the least shared memory that a supported card has, and few multiprocessors to spread over.
TEST(GpuBackend, WorksOnASmallCard) {
    SKIP_WITHOUT_GPU();
    Device small = use_device(0);
    small.shared_bytes = 64U << 10;
    small.multiprocessors = 2;
    for (const char* const xaos : {"", R"(chaos="0.5 2")"}) {
        const Genome genome = genome_of(swirl_xml(R"(quality="4000")", swirl_xforms(xaos)));
        const Scene scene = make_scene(genome, std::span(&genome, 1), {});
        const std::unique_ptr<Backend> backend = make_backend(small);
        Tally tally;
        backend->start(scene);
        backend->iterate(make_work(scene, genome.iterations()), tally, [](u64 /*done*/) {});
        backend->resolve(
            make_density(scene, genome, genome.tone.brightness, static_cast<double>(tally.iterations), 1),
            false, {});
        const Image first = Renderer({.backend = BackendKind::cpu, .seed = 1}).render(genome);
        Image found = first;
        std::ranges::fill(found.bytes, 0);
        backend->finish(make_tone_map(scene, genome.tone, {}), found.bytes.data(), {});
        EXPECT_TRUE(agrees(found, first, Renderer({.backend = BackendKind::cpu, .seed = 2}).render(genome)));
    }
}

}  // namespace
}  // namespace flambeau::test
