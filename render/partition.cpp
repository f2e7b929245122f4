#include "render/partition.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/stopwatch.h"
#include "render/develop/weighted_histogram.h"
#include "render/pilots.h"
#include "render/shadow_pilot.h"

namespace flambeau {
namespace {

// Returns the rows of pixels that a part needs beyond its gutter. The gutter is as wide as the widest filter,
// but a pixel depends on them all in turn.
int margin_of(const Scene& scene) {
    const Layout& layout = scene.layout;
    int reach = (layout.filter_width - layout.supersample) / 2;
    // A bin's kernel is chosen by its neighbours' hits.
    if (!scene.blur_kernels.empty()) reach += scene.blur_kernels.front().reach + layout.supersample - 1;
    reach += scene.post_blur_radius;
    if (scene.guide) reach += WeightedHistogram::reach;
    if (scene.solid) reach += scene.solid->reach();
    for (const LineBlur& line : scene.line_blurs) reach += line.reach(line.half_dy);
    return divide_up(std::max(reach - layout.gutter, 0), layout.supersample);
}

u64 less(u64 bytes, u64 taken) {
    return bytes - std::min(bytes, taken);
}

}  // namespace

Partition::Partition(ShotView shot, RenderOptions options, PixelFormat format)
    : shot_(shot), options_(std::move(options)), format_(format) {
    if (shot.instants.empty()) throw Error("there is no genome to draw");
    const auto is_unlike = [&](const Genome& instant) { return instant.solid.is_on != frame().solid.is_on; };
    if (std::ranges::any_of(shot.instants, is_unlike)) {
        // A histogram is a solid's or not, so the frame decides for a morph that switches.
        auto alike = std::make_shared<std::vector<Genome>>(shot.instants.begin(), shot.instants.end());
        for (Genome& instant : *alike) instant.solid = frame().solid;
        shot_.instants = *alike;
        own_instants_ = std::move(alike);
    }
    // A solid's samples cannot have weights.
    if (frame().solid.is_on) options_.guide = std::make_shared<Guide>();
    const Stopwatch watch;
    options_ = piloted(frame(), shot_.instants, options_);
    shadow_bounds_ = find_shadow_bounds(frame());
    pilot_seconds_ = watch.seconds();
    whole_ = make_layout(frame());
}

void Partition::fit(Backend& backend, MemoryLimit limit) {
    backend_ = &backend;
    const Memory free = backend.free_memory();
    const Memory overhead = backend.overhead();
    taken_ = {overhead.host + limit.held, overhead.card};
    room_ = {less(std::min(free.host, less(limit.bytes, overhead.host)), limit.held),
             std::min(free.card, less(limit.bytes, overhead.card))};
    one_row_ = unlimited_scene_of({0, 1}, whole_.gutter);
    margin_ = margin_of(one_row_);
    count_ = count_parts();
    is_limited_ = count_ > 1 || limit.bytes != no_limit;
}

Scene Partition::unlimited_scene_of(Part rows, int gutter) const {
    Scene scene = make_scene(frame(), shot_.instants, options_, rows, gutter);
    scene.pixel_bytes = std::max<u64>(scene.pixel_bytes, format_.pixel_bytes());
    if (!frame().solid.is_on) return scene;
    const int first_row = rows.first * whole_.supersample + whole_.gutter - gutter;
    scene.solid = std::make_shared<SolidScene>(frame(), whole_, first_row, shadow_bounds_);
    // A solid has no density, by which to blur or to thin.
    scene.blur_kernels.clear();
    scene.line_blurs.clear();
    scene.options.thinning = false;
    return scene;
}

Scene Partition::scene_of(Part rows, int gutter, SampleBudget budget) const {
    Scene scene = unlimited_scene_of(rows, gutter);
    scene.budget = budget;
    if (budget.iterations == 0) scene.options.kernel = KernelChoice::prebuilt;
    // Without a limit, a card keeps its buffers from one picture to the next.
    if (!is_limited_) return scene;
    require_room(scene, rows.rows());
    const Memory needed = needs(scene, rows.rows());
    scene.spare_bytes = needed.card != 0 ? room_.card - needed.card : room_.host - needed.host;
    return scene;
}

Memory Partition::needs(Scene scene, int rows) const {
    Layout& layout = scene.layout;
    layout.image_height = std::min(rows, whole_.image_height);
    Memory memory = backend_->needs(scene);
    memory.host += scene.backdrop_bytes();
    if (memory.card != 0) memory.card += scene.backdrop_bytes();
    // The host also holds the pixels and their encoding, and a batch of bins in up to three forms.
    memory.host += 2 * layout.pixels() * scene.pixel_bytes +
                   3 * sizeof(BinSums) * layout.index(0, rows_in_a_batch(layout));
    return memory;
}

bool Partition::fits(const Scene& scene, int rows, double share) const {
    Layout layout = scene.layout;
    layout.image_height = std::min(rows, whole_.image_height);
    const Memory needed = needs(scene, rows);
    const auto is_within = [&](u64 bytes, u64 room) {
        return static_cast<double>(bytes) <= share * static_cast<double>(room);
    };
    return layout.bins() < no_bin && is_within(needed.host, room_.host) && is_within(needed.card, room_.card);
}

void Partition::require_room(const Scene& scene, int rows) const {
    if (fits(scene, rows, 1)) return;
    const Memory needed = needs(scene, rows);
    const bool is_card = needed.card > room_.card;
    const u64 Memory::* const side = is_card ? &Memory::card : &Memory::host;
    const u64 shortfall = less(needed.*side, room_.*side);
    throw Error(fmt::format(
        "not enough memory: {} rows of {}x{} at supersample {} need {} MiB on the {}{}",
        std::min(rows, whole_.image_height), whole_.image_width, whole_.image_height, whole_.supersample,
        divide_up<u64>(taken_.*side + needed.*side, 1U << 20), is_card ? "card" : "host",
        room_.*side == 0 ? ""
                         : fmt::format(", which is {} MiB too much", divide_up<u64>(shortfall, 1U << 20))));
}

int Partition::count_parts() const {
    const Scene& scene = one_row_;
    const int height = whole_.image_height;
    if (fits(scene, height, 1)) return 1;
    require_room(scene, 1 + 2 * margin_);
    // The rest is for the card's log or the threads' histograms.
    constexpr double share = 7.0 / 8;
    int most = 1;
    for (int step = height; step > 0; step /= 2) {
        while (most + step < height && fits(scene, most + step + 2 * margin_, share)) most += step;
    }
    return divide_up(height, most);
}

Memory Partition::memory_for(int parts) const {
    const Memory needed = needs(one_row_, divide_up(whole_.image_height, parts) + 2 * margin_);
    return {taken_.host + needed.host, taken_.card + needed.card};
}

Part Partition::widened(Part part) const {
    return {std::max(part.first - margin_, 0), std::min(part.end + margin_, whole_.image_height)};
}

}  // namespace flambeau
