// The parts of the CUDA back end that are arithmetic, and so need no card.
#include "render/cuda/schedule.h"

#include <set>

#include "render/cuda/seating.h"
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

TEST(Seating, GivesEachSlotOneThreadAndEachXformItsShareWithoutMixingGroupsInAWarp) {
    const auto program = std::get<Program<float>>(scene_of(genome_of(swirl_xml("", uneven_xforms))).program);
    const auto count = static_cast<u32>(program.xforms.size());
    for (const u32 slots : {8U, 104U, 792U}) {
        std::vector<u32> dealt(count);
        std::vector<u8> takers(std::size_t{slots} * pick_grain);
        std::vector<std::set<u32>> groups(most_threads / warp_size);
        for (u32 thread = 0; thread < most_threads; ++thread) {
            const Seat seat = find_seat(thread, slots, program.xforms.data(), count);
            if (seat.cuts == 0) continue;
            ASSERT_LT(thread, seat.threads_needed);
            dealt[seat.xform] += seat.cuts;
            groups[thread / warp_size].insert(program.xforms[seat.xform].group);
            for (u32 cut = 0; cut < pick_grain; ++cut)
                takers[seat.slot * pick_grain + cut] += seat.takes(cut) ? 1 : 0;
        }
        EXPECT_EQ(std::ranges::count(takers, 1), std::ssize(takers));
        EXPECT_THAT(groups, testing::Each(testing::SizeIs(testing::Le(1U))));
        for (u32 i = 0; i < count; ++i) EXPECT_EQ(dealt[i], program.xforms[i].share * slots);
    }
}

TEST(Seating, EveryShuffleIsAPermutation) {
    rng::Lcg engine(1);
    for (u32 slots = 8; slots <= most_threads; slots += 8) {
        for (int i = 0; i < 20; ++i) {
            const Deal::Shuffle shuffle = random_deal(slots, engine).shuffles[0];
            std::vector<int> arrivals(slots);
            for (u32 slot = 0; slot < slots; ++slot) ++arrivals.at(shuffled(slot, shuffle, slots));
            ASSERT_EQ(arrivals, std::vector<int>(slots, 1));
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
                pick_xform(program.instants[0], program.aliases.data(), life, pick << (32 - pick_bits)));
        return counts;
    };
    const Life born = Life::of({1, 100, 15});
    EXPECT_THAT(counts_after(born), testing::ElementsAre(4096, 8192, 4096));
    EXPECT_THAT(counts_after(born.after(0)), testing::ElementsAre(0, 6554, 9830));
    EXPECT_EQ(counts_after(born.after(0).retried()), counts_after(born.after(0)));
}

void expect_fit(const Scene& scene, double iterations, const Device& card) {
    const Work work = make_work(scene, iterations);
    const Schedule schedule = make_schedule(scene, work, card);
    EXPECT_LE(schedule.threads, most_threads);
    EXPECT_LE(schedule.shared.end, card.shared_bytes);
    EXPECT_GE(schedule.shared.cache_entries, 128U);
    EXPECT_GE(schedule.cohorts_each * schedule.slots * (schedule.kernel == Kernel::dealt ? hands : 1),
              work.lives);
}

TEST(Schedule, FitsLargeAndSmallCards) {
    std::vector<Genome> genomes(4, genome_of(swirl_xml("", uneven_xforms)));
    genomes[1].xforms[0].xaos = {2};
    genomes[2].palette.resize(2048);
    genomes[2].add_symmetry(90);
    genomes[3].add_symmetry(2000);
    genomes[3].camera.resize(30000, 20000);
    for (const Genome& genome : genomes) {
        for (const Precision precision : {Precision::float32, Precision::float64}) {
            const Scene scene = scene_of(genome, {.precision = precision});
            for (const double iterations : {1.0, 4e6, 2e9, 1e13}) {
                expect_fit(scene, iterations, {0, 75, "small", 0, 14, 64U << 10});
                expect_fit(scene, iterations, {0, 90, "large", 0, 132, 227U << 10});
            }
        }
    }
}

}  // namespace
}  // namespace flambeau::test
