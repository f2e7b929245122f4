#include <thrust/host_vector.h>

#include <map>
#include <set>

#include "render/cuda/accumulator.cuh"
#include "render/cuda/backend.h"
#include "render/cuda/block_sort.cuh"
#include "render/cuda/kernel_choice.h"
#include "render/cuda/schedule.h"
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

constexpr int sort_items = walkers_per_thread<float>;
using TestSort = BlockSort<sort_items>;

struct Sender {
    u32 xform, walkers;
    u32 first_cell = 0;
};

constexpr u32 xforms_in_group = 2;

// It sorts twice, so that the second meets what the first left.
__global__ void sort_walkers(const __grid_constant__ Sorting sorting, Sender* senders,
                             TestSort::Share* shares) {
    u8* const memory = shared_memory();
    for (u32 i = threadIdx.x; i < sorting.bytes(); i += blockDim.x) memory[i] = 0;
    const TestSort sorter(sorting, memory);
    __syncthreads();
    sorter.mark_groups([](u32 xform) { return xform / xforms_in_group; });
    Sender& own = senders[threadIdx.x];
    for (const u32 xform : {own.xform / 2, own.xform}) {
        __syncthreads();
        const u32 rank = sorter.count(xform, own.walkers);
        sorter.lay_out();
        __syncthreads();
        own.first_cell = sorter.send(xform, rank, own.walkers);
    }
    __syncthreads();
    shares[threadIdx.x] = sorter.share();
}

// So many threads send walkers of random xforms. Returns what each thread gets.
std::vector<TestSort::Share> expect_sorted(const Sorting& sorting, u32 busy_threads) {
    const u32 xforms = sorting.buckets << sorting.bucket_shift;
    rng::Lcg engine(xforms);
    std::vector<Sender> senders(walk_threads, {0, 0});
    for (Sender& sender : std::span(senders).first(busy_threads)) {
        sender.xform = std::min(rng::below(engine, xforms), rng::below(engine, xforms));
        sender.walkers = sorting.shares_threads ? std::min<u32>(1 + rng::below(engine, 20), sort_items) : 1;
    }
    rng::shuffle(engine, senders.data(), walk_threads);
    const Buffer<Sender> sent(senders);
    const Buffer<TestSort::Share> got(walk_threads);
    launch(reinterpret_cast<const void*>(sort_walkers), {1, walk_threads, sorting.bytes()}, sorting,
           sent.data(), got.data());
    senders = sent.download();
    std::vector<TestSort::Share> shares = got.download();

    std::map<u32, u32> sender_of_cell;
    for (u32 thread = 0; thread < walk_threads; ++thread) {
        for (u32 n = 0; n < senders[thread].walkers; ++n)
            EXPECT_TRUE(sender_of_cell.emplace(senders[thread].first_cell + n, thread).second);
    }
    EXPECT_FALSE(sender_of_cell.contains(TestSort::vacant));
    for (const TestSort::Share& share : shares) {
        EXPECT_LE(share.walkers, sorting.shares_threads ? sort_items : 1);
        EXPECT_THAT(std::span(share.cells).subspan(share.walkers), testing::Each(TestSort::vacant));
        std::set<u32> from;
        for (const u32 cell : std::span(share.cells).first(share.walkers)) {
            EXPECT_EQ(share.xform, senders[sender_of_cell.at(cell)].xform);
            EXPECT_TRUE(from.insert(sender_of_cell.at(cell)).second) << "two walkers stayed together";
            sender_of_cell.erase(cell);
        }
    }
    EXPECT_THAT(sender_of_cell, testing::IsEmpty());
    return shares;
}

TEST(GpuBlockSort, GivesEachWalkerToAThreadOfItsXformApartFromThoseThatItCameWith) {
    SKIP_WITHOUT_GPU();
    for (const u32 xforms : {1U, 2U, 5U, 16U, 17U, 32U, 33U, most_buckets}) {
        SCOPED_TRACE(xforms);
        for (const u32 busy_threads : {1U, 20U, walk_threads - 2 * xforms})
            expect_sorted({0, xforms, 0, true}, busy_threads);
    }
    expect_sorted({0, 7, 0, false}, walk_threads);
    expect_sorted({3, 100, 0, false}, walk_threads);
}

TEST(GpuBlockSort, GivesEachWarpOneGroupWhereThereIsRoom) {
    SKIP_WITHOUT_GPU();
    for (const u32 groups : {2U, 5U, 17U}) {
        const u32 xforms = groups * xforms_in_group;
        const u32 spare = (warp_size - 1) * (groups - 1);
        const auto shares = expect_sorted({0, xforms, spare, true}, walk_threads - 2 * xforms - spare);
        for (u32 i = 0; i < walk_threads; ++i) {
            if (shares[i].walkers == 0) continue;
            ASSERT_EQ(shares[i].xform / xforms_in_group, shares[i - i % warp_size].xform / xforms_in_group)
                << i;
        }
        expect_sorted({0, xforms, spare / 4, true}, walk_threads - 2 * xforms - spare / 4);
    }
}

Image draw_on(const Device& device, std::span<const Genome> instants, const RenderOptions& options = {},
              Tally* counted = nullptr) {
    const Genome& genome = instants.front();
    const Scene scene = make_scene(genome, instants, options);
    const std::unique_ptr<Backend> backend = make_backend(device);
    Tally tally;
    backend->start(scene);
    backend->iterate(make_work(scene, genome.iterations()), {}, tally, [](u64 /*done*/) {});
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
    const std::string xaos = R"(chaos="0.5 2")";
    const std::string solid = R"( julia3D="0.3" dc_linear="0.1" var_color="0.5")";
    for (const std::string& more : {std::string(), xaos, solid, xaos + solid}) {
        Genome genome = genome_of(swirl_xml(R"(quality="300" estimator_radius="0")", swirl_xforms(more)));
        genome.camera.resize(640, 480);
        if (more.ends_with(solid)) genome.camera.projection.pitch = 0.5;
        const Image first = Renderer({.backend = BackendKind::cpu, .seed = 1}).render(genome, {16, true});
        const Image second = Renderer({.backend = BackendKind::cpu, .seed = 2}).render(genome, {16, true});
        for (const char* const limits :
             {"sm=75,shared=65536,l2=1048576,multiprocessors=14,memory=4000000000",
              "sm=86,shared=101376,l2=3145728,multiprocessors=28,memory=12000000000",
              "sm=89,shared=101376,multiprocessors=128", "shared=65536,multiprocessors=2,memory=0"}) {
            for (const KernelChoice kernel : {KernelChoice::prebuilt, KernelChoice::specialised}) {
                const Image found = draw_on(limited(use_device(0), limits), {&genome, 1}, {.kernel = kernel});
                EXPECT_TRUE(agrees(found, first, second)) << limits << ' ' << more;
            }
            const Image found =
                draw_on(limited(use_device(0), limits), {&genome, 1}, {.precision = Precision::float64});
            EXPECT_TRUE(agrees(found, first, second)) << limits << ' ' << more << " in double";
        }
    }
}

// Groups start warps, then share them, and then xforms share buckets. The last has too much code for shared
// memory.
TEST(GpuBackend, DrawsAnyNumberOfGroups) {
    SKIP_WITHOUT_GPU();
    for (const char* const more : {"", R"(chaos="0.5 2")", R"(chaos="0.5 2" bwraps="0.1")"}) {
        for (const auto& [groups, symmetry] :
             {std::pair{7, 1}, {20, 1}, {32, 1}, {45, 1}, {7, 130}, {45, 200}}) {
            Genome genome =
                with_groups(genome_of(swirl_xml(R"(quality="1000")", swirl_xforms(more))), groups);
            genome.add_symmetry(symmetry);
            const Image first = Renderer({.backend = BackendKind::cpu, .seed = 1}).render(genome, {16, true});
            const Image second =
                Renderer({.backend = BackendKind::cpu, .seed = 2}).render(genome, {16, true});
            // On one multiprocessor the blocks are full.
            EXPECT_TRUE(
                agrees(draw_on(limited(use_device(0), "multiprocessors=1"), {&genome, 1}), first, second))
                << groups << ' ' << symmetry << ' ' << more;
        }
    }
}

TEST(GpuBackend, SumsTilesOfRowsExactly) {
    SKIP_WITHOUT_GPU();
    Genome genome = genome_of(swirl_xml(R"(quality="100" palette_mode="linear")"));
    genome.camera.resize(3100, 2100);
    for (Color& color : genome.palette) color.alpha = color.red;
    const std::string limits = "shared=65536,l2=8000000,multiprocessors=30";
    const Device card = limited(use_device(0), limits);
    const Scene scene = make_scene(genome, {&genome, 1}, {});
    ASSERT_TRUE(make_schedule(scene, make_work(scene, genome.iterations()), card, choose_kernel(scene))
                    .target.log.tiling.is_by_rows);
    Tally logged;
    Tally direct;
    const Image found = draw_on(card, {&genome, 1}, {}, &logged);
    EXPECT_TRUE(found == draw_on(limited(card, "memory=0"), {&genome, 1}, {}, &direct));
    EXPECT_EQ(logged.landed, direct.landed);
    EXPECT_TRUE(agrees(found, draw_on(use_device(0), {&genome, 1}, {.seed = 1}),
                       draw_on(use_device(0), {&genome, 1}, {.seed = 2})));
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
        {swirl(""), swirl(""), swirl("")},
        {swirl(R"(bwraps="0.2" hexaplay3D="0.1")")},
        {swirl(R"(bwraps="0.2" chaos="0.5 2" opacity="0.6")")},
        {swirl("")}};
    shots.back()[0].game.fuse = 3000;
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
        Tally in_short_launches;
        EXPECT_EQ(draw_on(use_device(0), instants, {.progress_seconds = 1e-6}, &in_short_launches), expected);
        EXPECT_EQ(in_short_launches.iterations, logged.iterations);
    }
}

}  // namespace
}  // namespace flambeau::test
