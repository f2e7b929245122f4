#include "render/cuda/schedule.h"

#include <algorithm>
#include <bit>
#include <optional>

#include "genome/variations/renderer/painting.h"
#include "render/cuda/demands.h"
#include "render/cuda/thread_assignment.h"

namespace flambeau::cuda {
namespace {

constexpr u32 cache_entries = 256;

// With a multiple of 8 and an odd stride, a shuffle has no bank conflicts.
constexpr u32 slot_multiple = 8;

// How a kernel's block grows with its slots.
class Block {
public:
    Block(const Scene& scene, const Demands& demands, const Kernel& kernel)
        : scene_(scene), demands_(demands), kernel_(kernel) {}

    u32 walkers_in_slot() const {
        return kernel_.is_dealt || shares_threads() ? demands_.thread_walkers() : 1;
    }

    // Returns the fewest threads that can serve so many slots.
    u32 threads(u32 slots) const {
        if (!kernel_.is_dealt) return round_up(slots + sorting_threads(), warp_size);
        u32 most = 0;
        const auto count_threads = [&](const auto& program) {
            for (const auto& instant : program.instants)
                most = std::max(
                    most, assignment_of(0, slots, &program.xforms[instant.first_xform], instant.xform_count)
                              .threads_needed);
        };
        std::visit(count_threads, scene_.program);
        return round_up(most, warp_size);
    }

    // Returns enough threads for each group of the sorted kernel to start a warp.
    u32 ample_threads(u32 slots) const {
        return threads(kernel_.is_dealt ? slots : slots + (warp_size - 1) * (demands_.groups - 1));
    }

    Sorting sorting(u32 spare_threads = 0) const {
        u32 shift = 0;
        while (divide_up(demands_.xforms, 1U << shift) > most_buckets) ++shift;
        return {shift, divide_up(demands_.xforms, 1U << shift), spare_threads, shares_threads()};
    }

    // Returns the sort's extra threads. An xform's range can have two threads more than its walkers would
    // fill, and seldom has one. The last warp lays out the ranges, so it had better have no walkers.
    u32 sorting_threads() const {
        const u32 ranges = shares_threads() ? demands_.xforms : 0;
        return std::max(2 * ranges, ranges + warp_size);
    }

    // Returns the cells in a plane of the table of walkers. The sorted kernel has one more, for vacant items.
    u32 cells(u32 slots) const {
        const u32 bytes = demands_.is_double ? slot_bytes<double> : slot_bytes<float>;
        return kernel_.is_dealt ? slots * bytes / cell_bytes : slots * walkers_in_slot() + 1;
    }

    u32 table_bytes(u32 cells) const {
        return (demands_.is_double ? cuda::table_bytes<double>
                                   : cuda::table_bytes<float>)(cells, kernel_.is_solid, kernel_.is_painted);
    }

    // Returns the size of the deals or the sort's memory, and of the barrier that follows.
    u32 extra_bytes() const {
        return (kernel_.is_dealt ? segment_steps * sizeof(Deal) : sorting().bytes()) + cell_bytes;
    }

    u32 code_bytes() const { return kernel_.keeps_code ? demands_.code_bytes() : 0; }

    // The walkers get at most half of the shared memory that the code and the sort leave.
    u32 most_slots(const Device& device) const {
        const u64 room = device.shared_bytes - code_bytes() - (kernel_.is_dealt ? 0 : extra_bytes());
        const auto fits = [&](u32 slots) {
            return threads(slots) <= walk_threads && table_bytes(cells(slots)) <= room / 2;
        };
        u32 slots = slot_multiple;
        while (fits(slots + slot_multiple)) slots += slot_multiple;
        return slots;
    }

private:
    // A bucket that xforms share cannot give a thread several walkers of one xform.
    bool shares_threads() const {
        return demands_.thread_walkers() > 1 && demands_.xforms <= most_buckets &&
               scene_.options.plotting != Plotting::plain;
    }

    const Scene& scene_;
    const Demands& demands_;
    const Kernel& kernel_;
};

// Returns the map with the smallest cells that fits in `bytes`.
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

// This gives enough tiles to keep the card busy, and for a warp's samples to seldom meet.
constexpr u32 fewest_tile_bits = 7;

// Few samples spill from buckets of this depth.
constexpr u32 deep_enough = 24;

u32 depth_within(u32 room, u32 tile_bits) {
    const u32 words = room / sizeof(Record) >> tile_bits;
    constexpr u32 deepest = 256;
    return std::min((std::max(words, 1U) - 1) / 4 * 4, deepest);
}

// Returns the low bits that a place in the palette must lose, to share a record with an index of so many
// bits.
u32 color_shift_for(u32 colors, u32 index_bits) {
    return std::max<u32>(std::bit_width(256 * (colors - 1)) + index_bits, 32) - 32;
}

// Returns as many tiles as can have deep buckets, or nothing if a tile would not stay in the L2 cache or its
// records would have too few bits for their colours.
std::optional<Tiling> tiling_by_rows(const ThinningMap& map, const Demands& demands, u32 room,
                                     const Device& device) {
    const u32 rows = (map.rows - 1) * map.cell_height;
    u32 tile_bits = fewest_tile_bits;
    while (depth_within(room, tile_bits + 1) >= deep_enough && 4U << tile_bits <= rows) ++tile_bits;
    const u32 pitch = round_up(rows, 1U << tile_bits);
    const u64 entries = u64{pitch >> tile_bits} * (map.columns - 1) * map.cell_width;
    const u32 index_bits = std::max<u32>(std::bit_width(entries - 1), Record::index_bits);
    const u32 depth = depth_within(room, tile_bits);
    // In the colour cube, a lost bit would be one of blue.
    const u32 most_color_shift =
        demands.is_painted ? std::countr_zero(u32{variations::ColorCube::spacing}) : 5;
    // The plotter counts places in bytes.
    const bool is_countable = (entries << tile_bits) * sizeof(Record) < 1ULL << 32;
    if (depth < deep_enough || pitch >> tile_bits < 2 || !is_countable ||
        entries * sizeof(u64) > device.l2_bytes / 2 ||
        color_shift_for(demands.colors, index_bits) > most_color_shift)
        return std::nullopt;
    return Tiling{pitch, tile_bits, static_cast<u32>(entries), depth, index_bits, true};
}

// Returns the tiling for sums in shared memory. Its depth is zero where adding directly is faster.
Tiling make_tiling(const ThinningMap& map, u32 most_entries, u32 room, const Device& device) {
    // With a pitch of 5 modulo 8, upright and diagonal lines cross many tiles.
    const u32 pitch = round_up((map.columns - 1) * map.cell_width + 3, 8U) - 3;
    const u64 places = u64{pitch} * (map.rows - 1) * map.cell_height;
    u32 tile_bits = fewest_tile_bits;
    while (places > u64{most_entries} << tile_bits) ++tile_bits;
    const u32 depth = depth_within(room, tile_bits);
    const bool fits_cache = places * sizeof(u64) <= device.l2_bytes / 2;
    if (depth < (fits_cache ? 16U : 8U)) return {pitch, fewest_tile_bits, 0, 0};
    return {pitch, tile_bits, std::max(static_cast<u32>(divide_up(places, u64{1} << tile_bits)), warp_size),
            depth};
}

void share_out_memory(Schedule& schedule, const Demands& demands, const Block& block, const Scene& scene,
                      const Device& device, u32 unused_bytes) {
    const auto available = static_cast<u32>(device.shared_bytes);
    const bool is_plain = scene.options.plotting == Plotting::plain;
    const u32 cells = block.cells(schedule.slots);
    schedule.plane_bytes = cells * cell_bytes;
    const u32 table_bytes = block.table_bytes(cells);
    const u32 extra_bytes = block.extra_bytes();
    const u32 code_bytes = block.code_bytes();
    SharedLayout& layout = schedule.shared;
    layout.cache_entries = is_plain ? 0 : cache_entries;
    const u32 cache_bytes = layout.cache_entries * sizeof(HotBin);
    const u32 rest = available - unused_bytes - sizeof(View<double>) - table_bytes - extra_bytes -
                     code_bytes - cache_bytes;
    constexpr u32 largest_map = 40U << 10;
    constexpr u32 smallest_map = 1U << 10;
    Target& target = schedule.target;
    const u32 palette_bytes = demands.colors * sizeof(Shade);
    u32 copies = demands.has_one_palette ? most_palette_copies : 0;
    while (copies * palette_bytes > available / 6) copies /= 2;
    schedule.palette = {nullptr, demands.colors, copies, scene.is_translucent};
    const u32 most_entries =
        std::min<u32>((available - copies * palette_bytes) / sizeof(u32) / tile_words(scene.is_translucent),
                      1U << Record::index_bits);

    const auto room_beside = [&](const ThinningMap& map) -> u32 {
        return rest - map.bytes() - (1 + warp_size) * sizeof(u32);
    };

    // A finer map thins better, but not at the price of shallow buckets.
    const u32 first_map = schedule.thins ? std::min(rest / 3, largest_map) : smallest_map;
    for (const u32 map_bytes : {first_map, std::max(first_map / 2, smallest_map)}) {
        target.thinning = map_within(scene.layout, map_bytes);
        target.log.tiling =
            make_tiling(target.thinning, most_entries,
                        scene.options.plotting == Plotting::usual ? room_beside(target.thinning) : 0, device);
        if (target.log.tiling.depth >= deep_enough) break;
    }
    const bool outgrows_cache = scene.layout.bins() * sizeof(u64) > device.l2_bytes;
    if (target.log.tiling.depth == 0 && outgrows_cache && scene.options.plotting == Plotting::usual) {
        target.log.tiling = tiling_by_rows(target.thinning, demands, room_beside(target.thinning), device)
                                .value_or(target.log.tiling);
    }
    const Tiling& tiling = target.log.tiling;
    layout.view = target.thinning.bytes();
    layout.walkers = layout.view + sizeof(View<double>);
    target.plot_constants = PlotConstants::of(target.thinning, tiling);
    target.log.color_shift = color_shift_for(demands.colors, tiling.index_bits);

    layout.extra = layout.walkers + table_bytes;
    layout.xforms = layout.extra + extra_bytes;
    layout.code = layout.xforms + demands.xform_bytes;
    layout.buckets = layout.xforms + code_bytes;
    layout.counts = layout.buckets + tiling.page_records() * sizeof(Record);
    layout.cache = layout.counts + (tiling.tiles() + 1 + warp_size) * sizeof(u32);
    layout.end = layout.cache + cache_bytes;
}

// The L1 cache is the shared memory that a block leaves. A linked kernel keeps registers there during its
// calls, and gains more from that than from the deepest buckets.
void enlarge_cache(Schedule& schedule, const Demands& demands, const Block& block, const Scene& scene,
                   const Device& device) {
    for (const u32 unused_bytes : {64U << 10, 32U << 10}) {
        constexpr u32 fewest_left = 8U << 10;
        if (schedule.target.log.tiling.page_records() * sizeof(Record) < unused_bytes + fewest_left) continue;
        Schedule smaller = schedule;
        share_out_memory(smaller, demands, block, scene, device, unused_bytes);
        const Tiling& tiling = smaller.target.log.tiling;
        if (tiling.depth < 2 * deep_enough || tiling.is_by_rows) continue;
        schedule = smaller;
        return;
    }
}

// Summing a log rewrites the histogram, which should be a small share of the work.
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

Schedule make_schedule(const Scene& scene, const Work& work, const Device& device, const Kernel& kernel) {
    const Demands demands(scene);
    const Block block(scene, demands, kernel);
    Schedule schedule{};
    schedule.thins =
        scene.options.thinning && scene.options.plotting == Plotting::usual && !demands.is_overweight;
    const u64 capacity = u64{block.most_slots(device)} * block.walkers_in_slot();

    // The work is split into whole waves of equal blocks, since every life is as long as the others.
    const u64 wave = static_cast<u64>(device.multiprocessors);
    const u64 fewest_cohorts = divide_up(work.lives, capacity);
    const u64 filling = round_up<u64>(fewest_cohorts * scene.instants, wave) / scene.instants;
    constexpr u64 fewest_walkers = 256;
    schedule.cohorts_each =
        std::max(fewest_cohorts, std::min(filling, divide_up(work.lives, fewest_walkers)));
    schedule.blocks_per_launch = static_cast<u32>(wave);

    const auto walkers = static_cast<u32>(divide_up(work.lives, schedule.cohorts_each));
    schedule.slots = round_up(divide_up(walkers, block.walkers_in_slot()), slot_multiple);
    schedule.threads = std::min(block.ample_threads(schedule.slots), walk_threads);
    if (!kernel.is_dealt)
        schedule.sorting = block.sorting(schedule.threads - schedule.slots - block.sorting_threads());
    share_out_memory(schedule, demands, block, scene, device, 0);
    if (kernel.binding == KernelBinding::linked) enlarge_cache(schedule, demands, block, scene, device);
    schedule.target.log.capacity = count_pages(schedule, scene, work, device);
    schedule.target.spills_each =
        spills_to_drain + longest_check_interval * warp_size * demands.thread_walkers();

    // One multiprocessor of a desktop's card runs about two billion variations a second.
    constexpr u64 variations_in_a_launch = 1U << 26;
    const u64 slowness = demands.is_double ? 2 * device.double_slowness : 1;
    const u64 segments = variations_in_a_launch / (slowness * walkers * demands.cost * segment_steps);
    schedule.longest_launch = static_cast<u32>(std::clamp<u64>(segments, 1, longest_life)) * segment_steps;
    return schedule;
}

}  // namespace flambeau::cuda
