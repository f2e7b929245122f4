// The parts of the CUDA back end that are arithmetic, and so need no card.
#include "render/cuda/schedule.h"

#include <set>

#include "render/cuda/demands.h"
#include "render/cuda/kernel_choice.h"
#include "render/cuda/pacer.h"
#include "render/cuda/thread_assignment.h"
#include "render/scene.h"
#include "rng/lcg.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

using namespace cuda;

Scene scene_of(const Genome& genome, const RenderOptions& options = {}) {
    return make_scene(genome, std::span(&genome, 1), options);
}

const std::string uneven_xforms =
    swirl_xforms() + R"(<xform weight="1e-4" blur="1"/><xform weight="0" disc="1"/><symmetry kind="3"/>)";

TEST(ThreadAssignment, GivesEachSlotOneThreadAndEachXformItsShareWithoutMixingGroupsInAWarp) {
    const auto program = std::get<Program<float>>(scene_of(genome_of(swirl_xml("", uneven_xforms))).program);
    const auto count = static_cast<u32>(program.xforms.size());
    for (const u32 slots : {8U, 104U, 792U}) {
        std::vector<u32> dealt(count);
        std::vector<u8> takers(std::size_t{slots} * pick_grain);
        std::vector<std::set<u32>> groups(most_threads / warp_size);
        for (u32 thread = 0; thread < most_threads; ++thread) {
            const ThreadAssignment assignment = assignment_of(thread, slots, program.xforms.data(), count);
            if (assignment.cuts == 0) continue;
            ASSERT_LT(thread, assignment.threads_needed);
            dealt[assignment.xform] += assignment.cuts;
            groups[thread / warp_size].insert(program.xforms[assignment.xform].group);
            for (u32 cut = 0; cut < pick_grain; ++cut)
                takers[assignment.slot * pick_grain + cut] += assignment.takes(cut) ? 1 : 0;
        }
        EXPECT_EQ(std::ranges::count(takers, 1), std::ssize(takers));
        EXPECT_THAT(groups, testing::Each(testing::SizeIs(testing::Le(1U))));
        for (u32 i = 0; i < count; ++i) EXPECT_EQ(dealt[i], program.xforms[i].share * slots);
    }
}

TEST(ThreadAssignment, EveryShuffleIsAPermutation) {
    rng::Lcg engine(1);
    for (u32 slots = 8; slots <= most_threads; slots += 8) {
        for (u32 step = 0; step < segment_steps; ++step) {
            const Deal deal = random_deal<float>(stride_for(step, slots), slots, engine);
            std::vector<int> arrivals(slots);
            for (u32 slot = 0; slot < slots; ++slot) {
                u32 place = shuffled(slot, deal, slots) * slot_bytes<float>;
                for (int item = 0; item < walkers_per_thread<float>;
                     ++item, place = spread(place, deal, slots * slot_bytes<float>))
                    arrivals.at(place / slot_bytes<float>) += 1 << 8 * item;
            }
            ASSERT_EQ(arrivals, std::vector<int>(slots, 0x010101));
        }
    }
}

TEST(Picks, FollowWeightTimesXaosExactly) {
    const auto program = std::get<Program<float>>(
        scene_of(genome_of(flame_xml("", R"(<xform weight="1" linear="1" chaos="0 1 3"/>
        <xform weight="2" linear="1"/><xform weight="1" linear="1"/>)")))
            .program);
    const auto counts_after = [&](Life life) {
        std::array<u32, 3> counts{};
        for (u32 pick = 0; pick < pick_grain; ++pick)
            ++counts.at(
                Picker::of(program.instants[0], program.aliases.data()).pick(life, pick << (32 - pick_bits)));
        return counts;
    };
    const Life born = Life::of({1, 100, 15});
    EXPECT_THAT(counts_after(born), testing::ElementsAre(4096, 8192, 4096));
    EXPECT_THAT(counts_after(born.after(0)), testing::ElementsAre(0, 6554, 9830));
    EXPECT_EQ(counts_after(born.after(0).retried()), counts_after(born.after(0)));
}

const Device small_card{0, 75, "small", 4ULL << 30, 14, 64U << 10, 1U << 20, 32};
const Device large_card{0, 90, "large", 80ULL << 30, 132, 227U << 10, 50U << 20, 2};

void expect_fit(const Scene& scene, double iterations, const Device& card) {
    const Work work = make_work(scene, iterations);
    const Kernel kernel = choose_kernel(scene);
    const Schedule schedule = make_schedule(scene, work, card, kernel);
    EXPECT_LE(schedule.threads, walk_threads);
    EXPECT_LE(schedule.shared.end, card.shared_bytes);
    EXPECT_GE(schedule.shared.cache_entries, 128U);
    const auto& [pitch, tile_bits, entries, depth, index_bits, is_by_rows] = schedule.target.log.tiling;
    if (depth != 0) {
        EXPECT_GE(u64{entries} << tile_bits,
                  u64{pitch} * (is_by_rows ? scene.layout.width() : scene.layout.height()));
        EXPECT_LE(entries, 1U << index_bits);
    }
    if (depth != 0 && !is_by_rows) {
        EXPECT_LE(entries * tile_words(scene.is_translucent) * sizeof(u32) +
                      schedule.palette.count * schedule.palette.copies * sizeof(Shade),
                  card.shared_bytes);
    }
    EXPECT_LT(u64{256} * (schedule.palette.count - 1) >> schedule.target.log.color_shift << index_bits,
              1ULL << 32);

    const Demands demands(scene);
    const u64 walkers = divide_up(work.lives, schedule.cohorts_each);
    EXPECT_GE(schedule.slots * demands.thread_walkers(), walkers);
    if (kernel.is_dealt) return;
    // Each xform's run may have two threads more than its walkers would fill.
    const Sorting& sorting = schedule.sorting;
    const u64 taken = sorting.shares_threads
                          ? divide_up<u64>(walkers, demands.thread_walkers()) + 2 * demands.xforms
                          : walkers;
    EXPECT_GE(schedule.threads, taken + sorting.spare_threads);
    EXPECT_LE(sorting.buckets, most_buckets);
    EXPECT_GE(sorting.buckets << sorting.bucket_shift, demands.xforms);
    EXPECT_FALSE(sorting.shares_threads && sorting.bucket_shift != 0);
    EXPECT_GT(schedule.plane_bytes / cell_bytes, walkers);
    EXPECT_LE(schedule.shared.xforms - schedule.shared.walkers, saved_walker_bytes);
}

TEST(Schedule, FitsLargeAndSmallCards) {
    std::vector<Genome> genomes(12, genome_of(swirl_xml("", uneven_xforms)));
    genomes[1].xforms[0].xaos = {2};
    genomes[2].palette.resize(2048);
    genomes[2].add_symmetry(90);
    genomes[3].add_symmetry(2000);
    genomes[3].camera.resize(30000, 20000);
    genomes[4].camera.resize(1920, 1080);
    genomes[5].camera.resize(7680, 4320);
    genomes[6].camera.resize(65536, 1);
    genomes[6].palette.resize(511);
    genomes[7].camera.resize(1, 65536);
    genomes[7].palette[0].alpha = 0;
    genomes[8].camera.resize(16384, 16384);
    genomes[9] = with_groups(genomes[1], 31);
    genomes[10] = with_groups(genomes[0], 40);
    genomes[11].xforms[0].variations.emplace_back("ztranslate");
    genomes[11].camera.projection.pitch = 1;
    for (const Genome& genome : genomes) {
        for (const Precision precision : {Precision::float32, Precision::float64}) {
            const Scene scene = scene_of(genome, {.precision = precision});
            for (const double iterations : {1.0, 4e6, 2e9, 1e13}) {
                expect_fit(scene, iterations, small_card);
                expect_fit(scene, iterations, large_card);
            }
        }
    }
}

TEST(Schedule, LogsAHistogramWithTooManyTilesByRows) {
    const auto tiling_for = [](int width, int height) {
        Genome genome = genome_of(swirl_xml());
        genome.camera.resize(width, height);
        const Scene scene = scene_of(genome);
        return make_schedule(scene, make_work(scene, 1e11), large_card, choose_kernel(scene))
            .target.log.tiling;
    };
    EXPECT_FALSE(tiling_for(3840, 2160).is_by_rows);
    const Tiling tiling = tiling_for(16384, 16384);
    EXPECT_TRUE(tiling.is_by_rows);
    EXPECT_GE(tiling.depth, 24U);
    EXPECT_EQ(tiling.pitch % tiling.tiles(), 0U);
}

TEST(KernelChoice, DealsUnlessItCannotAndLinksWhatIsNotInlined) {
    const auto kernel_for = [](const std::string& first, const RenderOptions& options = {},
                               double pitch = 0) {
        Genome genome = genome_of(swirl_xml("", swirl_xforms(first)));
        genome.camera.projection.pitch = pitch;
        const Kernel kernel = choose_kernel(scene_of(genome, options));
        return std::tuple(kernel.binding, kernel.is_dealt, kernel.is_solid);
    };
    EXPECT_EQ(kernel_for(""), std::tuple(KernelBinding::inlined, true, false));
    EXPECT_EQ(kernel_for("", {}, 1), std::tuple(KernelBinding::inlined, true, false));
    EXPECT_EQ(kernel_for(R"(chaos="0.5 2")"), std::tuple(KernelBinding::inlined, false, false));
    EXPECT_EQ(kernel_for(R"(bwraps="1")"), std::tuple(KernelBinding::linked, true, false));
    EXPECT_EQ(kernel_for(R"(julia3D="1")", {}, 1), std::tuple(KernelBinding::linked, true, true));
    EXPECT_EQ(kernel_for("", {.precision = Precision::float64}),
              std::tuple(KernelBinding::linked, true, false));
    EXPECT_EQ(kernel_for("", {.engine = rng::EngineKind::lcg}),
              std::tuple(KernelBinding::linked, false, true));
}

TEST(KernelChoice, SpecialisesSoonerForASlowerKernelOrCardAndLaterForMoreVariations) {
    const auto least_quality = [](Genome genome, const Device& card) {
        genome.camera.resize(1920, 1080);
        genome.quality = 1;
        while (!repays_specialising(scene_of(genome), card)) genome.quality *= 1.2;
        return genome.quality;
    };
    const Genome inlined = genome_of(swirl_xml());
    const Genome linked = genome_of(swirl_xml("", swirl_xforms(R"(bwraps="1" chaos="0.5 2")")));
    EXPECT_GT(least_quality(inlined, large_card), 1e5);
    EXPECT_GT(least_quality(linked, large_card), 1e4);
    EXPECT_LT(least_quality(linked, large_card), least_quality(inlined, large_card) / 2);
    EXPECT_LT(least_quality(linked, small_card), least_quality(linked, large_card) / 5);
    EXPECT_GT(least_quality(with_groups(linked, 20), large_card), 2 * least_quality(linked, large_card));
}

TEST(KernelChoice, HeedsOnlyAShortTimeLimitThatMustBeReached) {
    const auto specialises = [](SampleBudget budget) {
        Scene scene = scene_of(genome_of(swirl_xml("", swirl_xforms(R"(bwraps="1" chaos="0.5 2")"))));
        scene.budget = budget;
        return repays_specialising(scene, large_card);
    };
    EXPECT_TRUE(specialises({1e12}));
    EXPECT_TRUE(specialises({1e12, 2.9}));
    EXPECT_FALSE(specialises({1e14, 2.9}));
    EXPECT_TRUE(specialises({1e14, 10}));
}

TEST(Schedule, LeavesALinkedKernelSomeCacheWhereTheBucketsStayDeep) {
    const auto unused_for = [](const std::string& more, int width, const Device& card) {
        Genome genome = genome_of(swirl_xml(R"(quality="1000")", swirl_xforms(more)));
        genome.camera.resize(width, width * 9 / 16);
        const Scene scene = scene_of(genome);
        return card.shared_bytes -
               make_schedule(scene, make_work(scene, genome.iterations()), card, choose_kernel(scene))
                   .shared.end;
    };
    EXPECT_GE(unused_for(R"(bwraps="1")", 1920, large_card), 64U << 10);
    EXPECT_LT(unused_for(R"(bwraps="1")", 7680, large_card), 32U << 10);
    EXPECT_LT(unused_for(R"(bwraps="1")", 1920, small_card), 32U << 10);
    EXPECT_LT(unused_for("", 1920, large_card), 32U << 10);
}

TEST(Pacer, LetsALaunchRunALittleLongerToEndALife) {
    Schedule schedule{};
    schedule.longest_launch = 8 * segment_steps;
    const Pacer pacer(schedule);
    EXPECT_EQ(pacer.end_of(0, 9 * segment_steps, 1), 9 * segment_steps);
    EXPECT_EQ(pacer.end_of(0, 10 * segment_steps, 1), 8 * segment_steps);
}

TEST(Pacer, KeepsToATimeIfItIsGivenOne) {
    Schedule schedule{};
    schedule.longest_launch = 40 * segment_steps;
    const auto end_after = [&](double allowed, double taken) {
        Pacer pacer(schedule, allowed);
        if (taken != 0) pacer.time(10 * segment_steps, taken);
        return pacer.end_of(0, longest_life, 1) / segment_steps;
    };
    EXPECT_EQ(end_after(0, 1), 40U);
    EXPECT_EQ(end_after(2, 0), 8U);
    EXPECT_EQ(end_after(2, 1), 20U);
    EXPECT_EQ(end_after(2, 0.1), 40U);
    EXPECT_EQ(end_after(2, 100), 8U);
}

TEST(Schedule, KeepsLaunchesShortAndWithinTheLog) {
    Genome genome = genome_of(swirl_xml());
    genome.camera.resize(1920, 1080);
    const auto schedule_for = [&](Precision precision, const Device& card) {
        const Scene scene = scene_of(genome, {.precision = precision});
        return make_schedule(scene, make_work(scene, 1e11), card, choose_kernel(scene));
    };
    // About 340 walkers in double precision fit this card's shared memory, and six rounds of them its time.
    EXPECT_EQ(schedule_for(Precision::float64, small_card).longest_launch, 6 * segment_steps);
    const Schedule schedule = schedule_for(Precision::float32, large_card);
    const LogView& log = schedule.target.log;
    constexpr u64 walkers = 200'000;
    Pacer pacer(schedule);
    const u32 first = pacer.end_of(0, longest_life, walkers);
    EXPECT_EQ(first % segment_steps, 0U);
    EXPECT_LE(first * walkers, u64{log.capacity} * log.tiling.page_records());
    pacer.learn(log.capacity / 10, first * walkers);
    EXPECT_GT(pacer.end_of(0, longest_life, walkers), 3 * first);
    EXPECT_LE(pacer.end_of(0, longest_life, walkers), schedule.longest_launch);
    EXPECT_EQ(pacer.end_of(5, 77, walkers), 77U);
    pacer.learn(log.capacity, first * walkers);
    EXPECT_EQ(pacer.end_of(0, longest_life, walkers), first);
}

}  // namespace
}  // namespace flambeau::test
