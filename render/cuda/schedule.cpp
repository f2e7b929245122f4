#include "render/cuda/schedule.h"

#include <algorithm>

#include "render/cuda/seating.h"

namespace flambeau::cuda {
namespace {

// The worst case over the scene's instants.
struct Shape {
    u32 xforms = 0, groups = 0, colors = 0;
    u32 walker_bytes = 0, code_bytes = 0;
    bool is_overweight = false;
    bool has_xaos = false;

    explicit Shape(const Scene& scene) {
        std::visit(
            [this]<class Real>(const Program<Real>& program) {
                walker_bytes = sizeof(Walker<Real>);
                for (const Instant<Real>& instant : program.instants) {
                    xforms = std::max(xforms, instant.xform_count);
                    groups = std::max(groups, instant.group_count);
                    colors = std::max(colors, instant.shade_count);
                    code_bytes = std::max<u32>(
                        code_bytes, (instant.xform_count + instant.final_count) * sizeof(XformCode<Real>) +
                                        instant.step_count * sizeof(Step<Real>) +
                                        instant.constant_count * sizeof(Real));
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

constexpr u32 most_cache_entries = 1024;
constexpr u32 most_code_bytes = 12U << 10;

// With a multiple of 8 and an odd stride, a shuffle has no bank conflicts.
constexpr u32 slot_multiple = 8;

u32 dealt_threads(const Program<float>& program, u32 slots) {
    u32 threads = 0;
    for (const Instant<float>& instant : program.instants) {
        const Seat seat = find_seat(0, slots, &program.xforms[instant.first_xform], instant.xform_count);
        threads = std::max(threads, seat.threads_needed);
    }
    return threads;
}

// The smallest cells whose map fits.
ThinningMap map_within(const Layout& layout, u32 bytes) {
    ThinningMap map{};
    for (u32 shift = 3;; ++shift) {
        map.y_shift = shift / 2;
        map.x_shift = shift - map.y_shift;
        map.columns = divide_up(static_cast<u32>(layout.width()), 1U << map.x_shift);
        map.cells = map.columns * divide_up(static_cast<u32>(layout.height()), 1U << map.y_shift);
        if (round_up(map.cells, 16U) <= bytes) return map;
    }
}

void share_out_memory(Schedule& schedule, const Shape& shape, const Layout& histogram, u32 available) {
    const bool is_dealt = schedule.kernel == Kernel::dealt;
    SharedLayout& layout = schedule.shared;
    layout.walkers = shape.colors * sizeof(Shade);
    layout.extra =
        layout.walkers + shape.walker_bytes * (is_dealt ? 2 * hands * schedule.slots : schedule.threads);
    layout.code =
        layout.extra + (is_dealt ? longest_round * sizeof(Deal)
                                 : most_threads * sizeof(u16) + sort_buckets * (most_threads / warp_size));
    layout.factors = layout.code + (is_dealt ? shape.code_bytes : 0);
    const u32 rest = available - layout.factors;
    layout.cache_entries = std::min<u32>(rest / 3 / sizeof(HotBin), most_cache_entries);
    const u32 cache_bytes = layout.cache_entries * sizeof(HotBin);
    // What is not taken serves as the first-level cache, which atomics in flight need.
    constexpr u32 largest_map = 40U << 10;
    schedule.thinning =
        map_within(histogram, schedule.thins ? std::min(rest - cache_bytes, largest_map) : 16);
    layout.cache = layout.factors + round_up(schedule.thinning.cells, 16U);
    layout.end = layout.cache + cache_bytes;
}

}  // namespace

Kernel choose_kernel(const Scene& scene) {
    if (scene.options.engine != rng::EngineKind::mwc ||
        std::holds_alternative<Program<double>>(scene.program)) {
        return Kernel::general;
    }
    const Shape shape(scene);
    return shape.has_xaos || shape.code_bytes > most_code_bytes ||
                   shape.spare_threads(Kernel::dealt) > most_threads / 2
               ? Kernel::sorted
               : Kernel::dealt;
}

Schedule make_schedule(const Scene& scene, const Work& work, const Device& device) {
    const Shape shape(scene);
    Schedule schedule{};
    schedule.kernel = choose_kernel(scene);
    const bool is_dealt = schedule.kernel == Kernel::dealt;
    const u32 walkers_per_slot = is_dealt ? hands : 1;
    schedule.thins = scene.options.thinning && !scene.hides_hits && !shape.is_overweight;
    const auto shared_bytes = static_cast<u32>(device.shared_bytes);

    u32 most_slots = most_threads - shape.spare_threads(schedule.kernel);
    // The walkers get at most half of what the palette and the code leave.
    const u32 left = shared_bytes - shape.colors * sizeof(Shade) - (is_dealt ? shape.code_bytes : 0);
    const u32 room = left / 2 / shape.walker_bytes;
    most_slots =
        std::min(most_slots, is_dealt ? room / (2 * hands) : room - shape.spare_threads(schedule.kernel));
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
        round_up(is_dealt ? dealt_threads(std::get<Program<float>>(scene.program), schedule.slots)
                          : schedule.slots + shape.spare_threads(schedule.kernel),
                 warp_size);
    share_out_memory(schedule, shape, scene.layout, shared_bytes);
    return schedule;
}

}  // namespace flambeau::cuda
