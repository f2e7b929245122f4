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
                           u32 entries) {
    extern __shared__ HotBin cache[];
    Accumulator::clear(cache, entries);
    const Accumulator accumulator(histogram, cache, entries);
    inputs += (u64{blockIdx.x} * threads + threadIdx.x) * rounds * steps;
    for (u32 round = 0; round < rounds; ++round) {
        __syncthreads();
        for (u32 step = 0; step < steps; ++step, ++inputs) {
            const auto [red_green, blue_alpha] = sample_for(*inputs);
            accumulator.add({bin_for(*inputs)},
                            {Sample{red_green * count_for(*inputs), blue_alpha * count_for(*inputs)}});
        }
        accumulator.flush();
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
    constexpr u32 entries = 200;
    accumulate<<<blocks, threads, entries * sizeof(HotBin)>>>(
        inputs.data().get(), {packed.data(), wide.data(), nullptr, bins, 1}, entries);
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

Image draw_on(const Device& device, std::span<const Genome> instants, const RenderOptions& options = {},
              Tally* counted = nullptr) {
    const Genome& genome = instants.front();
    const Scene scene = make_scene(genome, instants, options);
    const std::unique_ptr<Backend> backend = make_backend(device);
    Tally tally;
    backend->start(scene);
    backend->iterate(make_work(scene, genome.iterations()), tally, [](u64 /*done*/) {});
    backend->resolve(
        make_density(scene, genome, genome.tone.brightness, static_cast<double>(tally.iterations), 1), false,
        {});
    Image image{genome.camera.size[0], genome.camera.size[1], {16, true}, {}};
    image.bytes.resize(image.row_bytes() * image.height);
    backend->finish(make_tone_map(scene, genome.tone, image.format), image.bytes.data(), {});
    if (counted != nullptr) *counted = tally;
    return image;
}

// As a GTX 1650, an RTX 3060 and an RTX 4090 would, and a card with no room for a log. The specialised
// kernels are the source that those cards get.
TEST(GpuBackend, WorksOnLesserCards) {
    SKIP_WITHOUT_GPU();
    const TemporaryFolder cache;
    setenv("XDG_CACHE_HOME", cache.path().c_str(), 1);
    for (const char* const xaos : {"", R"(chaos="0.5 2")"}) {
        Genome genome = genome_of(swirl_xml(R"(quality="300" estimator_radius="0")", swirl_xforms(xaos)));
        genome.camera.resize(640, 480);
        const Image first = Renderer({.backend = BackendKind::cpu, .seed = 1}).render(genome, {16, true});
        const Image second = Renderer({.backend = BackendKind::cpu, .seed = 2}).render(genome, {16, true});
        for (const char* const limits :
             {"sm=75,shared=65536,l2=1048576,multiprocessors=14,memory=4000000000",
              "sm=86,shared=101376,l2=3145728,multiprocessors=28,memory=12000000000",
              "sm=89,shared=101376,multiprocessors=128", "shared=65536,multiprocessors=2,memory=0"}) {
            for (const KernelChoice kernel : {KernelChoice::prebuilt, KernelChoice::specialised}) {
                const Image found = draw_on(limited(use_device(0), limits), {&genome, 1}, {.kernel = kernel});
                EXPECT_TRUE(agrees(found, first, second)) << limits << ' ' << xaos;
            }
        }
    }
}

// With less memory the launches are shorter, and with none nearly every sample is added directly.
TEST(GpuBackend, GivesTheSameBytesWhetherSamplesAreLoggedOrNot) {
    SKIP_WITHOUT_GPU();
    const auto swirl = [](const std::string& first, const std::string& more = "") {
        Genome genome = genome_of(swirl_xml(R"(quality="3000")", swirl_xforms(first) + more));
        genome.camera.resize(333, 250);
        return genome;
    };
    std::vector<std::vector<Genome>> shots{
        {swirl("")},
        {swirl(R"(chaos="0.5 2")", R"(<finalxform linear="1" blur="0.01"/>)")},
        {swirl(R"(opacity="0.6")", R"(<xform weight="0.4" linear="0" opacity="1"/>)")},
        {swirl("")},
        {swirl(""), swirl(""), swirl("")}};
    for (Color& color : shots[3][0].palette) color.alpha = color.red;
    std::ranges::reverse(shots[4][1].palette);
    shots[4][2].palette.resize(1500, {10, 200, 30, 100});
    for (const std::vector<Genome>& instants : shots) {
        Tally logged;
        const Image expected = draw_on(use_device(0), instants, {}, &logged);
        for (const char* const limits : {"memory=1000000000", "memory=0"}) {
            Tally tally;
            EXPECT_EQ(draw_on(limited(use_device(0), limits), instants, {}, &tally), expected)
                << &instants - shots.data() << limits;
            EXPECT_EQ(tally.landed, logged.landed);
        }
    }
}

}  // namespace
}  // namespace flambeau::test
