#include "render/cuda/schedule.h"

#include <algorithm>
#include <bit>

#include "render/cuda/seating.h"

namespace flambeau::cuda {
namespace {

// A block's step takes as long as its longest xform. The rest of an iteration is worth two variations.
template <class Real>
u32 cost_of(const Program<Real>& program, const Instant<Real>& instant) {
    u32 longest = 0;
    u32 finals = 0;
    for (u32 i = 0; i < instant.xform_count + instant.final_count; ++i) {
        const Step<Real>* const first =
            &program.steps[program.xforms[instant.first_xform + i].before.first_step];
        u32 steps = 1;
        while (first[steps - 1].next != static_cast<u32>(Next::stop)) ++steps;
        longest = std::max(longest, i < instant.xform_count ? steps : 0);
        finals += i < instant.xform_count ? 0 : steps;
    }
    return 2 + longest + finals;
}

// The worst case over the scene's instants.
struct Shape {
    u32 xforms = 0, groups = 0, colors = 0;
    u32 walker_bytes = 0, code_bytes = 0;
    u32 cost = 0;  // Of an iteration, in variations.
    bool has_one_palette = true;
    bool is_overweight = false;
    bool has_xaos = false;
    bool is_solid = false;
    bool is_general = false;

    Shape(const Scene& scene, bool is_specialised) {
        std::visit(
            [&]<class Real>(const Program<Real>& program) {
                is_general = scene.options.engine != rng::EngineKind::mwc || std::is_same_v<Real, double> ||
                             (!is_specialised && (program.is_solid || !program.is_flam3s));
                is_solid = program.is_solid || (is_general && !is_specialised);
                walker_bytes = is_solid ? sizeof(SolidWalker<Real>) : sizeof(Walker<Real>);
                for (const Instant<Real>& instant : program.instants) {
                    xforms = std::max(xforms, instant.xform_count);
                    groups = std::max(groups, instant.group_count);
                    colors = std::max(colors, instant.shade_count);
                    code_bytes = std::max<u32>(
                        code_bytes, (instant.xform_count + instant.final_count) * sizeof(XformCode<Real>) +
                                        instant.step_count * sizeof(Step<Real>) +
                                        instant.constant_count * sizeof(Real));
                    cost = std::max(cost, cost_of(program, instant));
                    has_one_palette = has_one_palette && instant.first_shade == 0;
                    has_xaos = has_xaos || instant.has_xaos != 0;
                }
                is_overweight = std::ranges::any_of(
                    program.xforms, [](const auto& xform) { return xform.before.weight > full_weight; });
            },
            scene.program);
    }

    // Threads beyond one for each slot.
    u32 spare_threads(Kernel kernel) const {
        if (kernel == Kernel::dealt) return (warp_size - 1) * (groups - 1) + xforms - 1;
        return (warp_size - 1) * (std::min(groups, sort_buckets) - 1);
    }
};

constexpr u32 cache_entries = 256;
constexpr u32 most_code_bytes = 12U << 10;

// With a multiple of 8 and an odd stride, a shuffle has no bank conflicts.
constexpr u32 slot_multiple = 8;

u32 seated_threads(const Program<float>& program, u32 slots) {
    u32 threads = 0;
    for (const Instant<float>& instant : program.instants) {
        const Seat seat = find_seat(0, slots, &program.xforms[instant.first_xform], instant.xform_count);
        threads = std::max(threads, seat.threads_needed);
    }
    return threads;
}

// The smallest cells whose map fits.
ThinningMap map_within(const Layout& layout, u32 bytes) {
    const auto width = static_cast<u32>(layout.width());
    const auto height = static_cast<u32>(layout.height());
    for (u32 sides = 6;; ++sides) {
        ThinningMap map{nullptr, sides - sides / 2, sides / 2, 0, 0};
        map.columns = divide_up(width, map.cell_width) + 2;
        map.rows = divide_up(height, map.cell_height) + 2;
        if (u64{map.columns} * map.rows <= bytes && map.bytes() <= bytes) return map;
    }
}

// With a depth of zero where adding directly is faster.
Tiling make_tiling(const ThinningMap& map, u32 most_entries, u32 room, const Device& device) {
    // With a pitch of 5 modulo 8, upright and diagonal lines cross many tiles.
    const u32 pitch = round_up((map.columns - 1) * map.cell_width + 3, 8U) - 3;
    const u64 places = u64{pitch} * (map.rows - 1) * map.cell_height;
    // Enough to keep the card busy, and for a warp's samples to seldom meet.
    constexpr u32 fewest_tile_bits = 7;
    u32 tile_bits = fewest_tile_bits;
    while (places > u64{most_entries} << tile_bits) ++tile_bits;
    const u32 words = room / sizeof(Record) >> tile_bits;
    constexpr u32 deepest = 256;
    const u32 depth = std::min((std::max(words, 1U) - 1) / 4 * 4, deepest);
    const bool fits_cache = places * sizeof(u64) <= device.l2_bytes / 2;
    if (depth < (fits_cache ? 16U : 8U)) return {pitch, fewest_tile_bits, 0, 0};
    return {pitch, tile_bits, std::max(static_cast<u32>(divide_up(places, u64{1} << tile_bits)), warp_size),
            depth};
}

void share_out_memory(Schedule& schedule, const Shape& shape, const Scene& scene, const Device& device) {
    const auto available = static_cast<u32>(device.shared_bytes);
    const bool is_dealt = schedule.kernel == Kernel::dealt;
    const bool is_plain = scene.options.plotting == Plotting::plain;
    const u32 table_bytes = is_dealt ? slot_bytes * schedule.slots : shape.walker_bytes * schedule.threads;
    // The deals and the barrier, or the picks and the counts of the sort.
    const u32 extra_bytes = is_dealt ? (longest_round + 1) * sizeof(Deal)
                                     : most_threads * sizeof(u16) + sort_buckets * (most_threads / warp_size);
    const u32 code_bytes = is_dealt ? shape.code_bytes : 0;
    SharedLayout& layout = schedule.shared;
    layout.cache_entries = is_plain ? 0 : cache_entries;
    const u32 cache_bytes = layout.cache_entries * sizeof(HotBin);
    const u32 rest = available - table_bytes - extra_bytes - code_bytes - cache_bytes;
    constexpr u32 largest_map = 40U << 10;
    constexpr u32 smallest_map = 1U << 10;
    Target& target = schedule.target;
    const u32 palette_bytes = shape.colors * sizeof(Shade);
    u32 copies = shape.has_one_palette ? most_palette_copies : 0;
    while (copies * palette_bytes > available / 6) copies /= 2;
    schedule.palette = {nullptr, shape.colors, copies, scene.is_translucent};
    const u32 most_entries =
        std::min<u32>((available - copies * palette_bytes) / sizeof(u32) / tile_words(scene.is_translucent),
                      1U << Record::index_bits);

    // A finer map thins better, but not at the price of shallow buckets.
    const u32 first_map = schedule.thins ? std::min(rest / 3, largest_map) : smallest_map;
    for (const u32 map_bytes : {first_map, std::max(first_map / 2, smallest_map)}) {
        target.thinning = map_within(scene.layout, map_bytes);
        const u32 room = rest - target.thinning.bytes() - (1 + warp_size) * sizeof(u32);
        target.log.tiling = make_tiling(target.thinning, most_entries,
                                        scene.options.plotting == Plotting::usual ? room : 0, device);
        constexpr u32 deep_enough = 24;
        if (target.log.tiling.depth >= deep_enough) break;
    }
    const Tiling& tiling = target.log.tiling;
    layout.walkers = target.thinning.bytes();
    target.rulers = Rulers::of(target.thinning, tiling);
    target.log.color_shift = static_cast<u32>(
        std::max<int>(std::bit_width(256 * (shape.colors - 1)) + Record::index_bits, 32) - 32);

    layout.extra = layout.walkers + table_bytes;
    layout.code = layout.extra + extra_bytes;
    layout.buckets = layout.code + code_bytes;
    layout.counts = layout.buckets + tiling.page_records() * sizeof(Record);
    layout.cache = layout.counts + (tiling.tiles() + 1 + warp_size) * sizeof(u32);
    layout.end = layout.cache + cache_bytes;
}

// Summing a log rewrites the histogram, which should be a small part of the work.
u32 count_pages(const Schedule& schedule, const Scene& scene, const Work& work, const Device& device) {
    const u64 page_bytes = schedule.target.log.tiling.page_records() * sizeof(Record);
    if (page_bytes == 0) return 0;
    constexpr u64 ample_bytes = 2U << 30;
    const u64 bytes =
        std::min({std::max(16 * scene.layout.bins() * sizeof(Bin), ample_bytes), device.memory_bytes / 16,
                  scene.spare_bytes, work.lives * work.span * scene.instants * sizeof(Record) * 2});
    return static_cast<u32>(bytes / page_bytes) + schedule.blocks_per_launch;
}

}  // namespace

Kernel choose_kernel(const Scene& scene, bool is_specialised) {
    const Shape shape(scene, is_specialised);
    if (shape.is_general) return Kernel::general;
    return scene.options.plotting == Plotting::plain || shape.has_xaos || shape.is_solid ||
                   shape.code_bytes > most_code_bytes ||
                   shape.spare_threads(Kernel::dealt) > dealt_threads / 2
               ? Kernel::sorted
               : Kernel::dealt;
}

Schedule make_schedule(const Scene& scene, const Work& work, const Device& device, bool is_specialised) {
    const Shape shape(scene, is_specialised);
    Schedule schedule{};
    schedule.kernel = choose_kernel(scene, is_specialised);
    const bool is_dealt = schedule.kernel == Kernel::dealt;
    const u32 walkers_per_slot = is_dealt ? hands : 1;
    schedule.thins =
        scene.options.thinning && scene.options.plotting == Plotting::usual && !shape.is_overweight;
    const auto shared_bytes = static_cast<u32>(device.shared_bytes);

    u32 most_slots = (is_dealt ? dealt_threads : most_threads) - shape.spare_threads(schedule.kernel);
    // The walkers get at most half of what the code leaves.
    const u32 room = (shared_bytes - (is_dealt ? shape.code_bytes : 0)) / 2 / shape.walker_bytes;
    most_slots =
        std::min(most_slots, is_dealt ? room / (2 * hands + 1) : room - shape.spare_threads(schedule.kernel));
    const u64 capacity = u64{most_slots / slot_multiple} * slot_multiple * walkers_per_slot;

    // Whole waves of equal blocks, since every life is as long as the others.
    const u64 wave = static_cast<u64>(device.multiprocessors);
    const u64 fewest_cohorts = divide_up(work.lives, capacity);
    const u64 filling = round_up<u64>(fewest_cohorts * scene.instants, wave) / scene.instants;
    constexpr u64 fewest_walkers = 256;
    schedule.cohorts_each =
        std::max(fewest_cohorts, std::min(filling, divide_up(work.lives, fewest_walkers)));
    schedule.blocks_per_launch = static_cast<u32>(wave);

    const auto walkers = static_cast<u32>(divide_up(work.lives, schedule.cohorts_each));
    schedule.slots = round_up(divide_up(walkers, walkers_per_slot), slot_multiple);
    schedule.threads =
        round_up(is_dealt ? seated_threads(std::get<Program<float>>(scene.program), schedule.slots)
                          : schedule.slots + shape.spare_threads(schedule.kernel),
                 warp_size);
    share_out_memory(schedule, shape, scene, device);
    schedule.target.log.capacity = count_pages(schedule, scene, work, device);
    schedule.target.spills_each = spills_to_drain + longest_stint * warp_size * walkers_per_slot;

    // One multiprocessor of a desktop's card runs about two billion variations a second.
    constexpr u64 variations_in_a_launch = 1U << 26;
    const u64 slowness =
        std::holds_alternative<Program<double>>(scene.program) ? 2 * device.double_slowness : 1;
    const u64 rounds = variations_in_a_launch / (slowness * walkers * shape.cost * longest_round);
    schedule.longest_launch = static_cast<u32>(std::clamp<u64>(rounds, 1, longest_life)) * longest_round;
    return schedule;
}

}  // namespace flambeau::cuda
