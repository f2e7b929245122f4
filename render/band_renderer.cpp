#include "render/band_renderer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.h"
#include "base/stopwatch.h"
#include "genome/validate.h"
#include "render/precision.h"

namespace flambeau {
namespace {

// In rows of pixels. The gutter is as wide as the widest filter, but a pixel depends on them all in turn.
int margin_of(const Scene& scene) {
    const Layout& layout = scene.layout;
    int reach = (layout.filter_width - layout.supersample) / 2;
    // A bin's kernel is chosen by its neighbours' hits.
    if (!scene.blur_kernels.empty()) reach += scene.blur_kernels.front().reach + layout.supersample - 1;
    for (const LineBlur& line : scene.line_blurs) reach += line.reach(line.half_dy);
    return divide_up(std::max(reach - layout.gutter, 0), layout.supersample);
}

u64 less(u64 bytes, u64 taken) {
    return bytes - std::min(bytes, taken);
}

}  // namespace

BandRenderer::BandRenderer(const std::pair<Backend&, const RenderOptions&>& lent, Genome genome,
                           PixelFormat format)
    : backend_(lent.first), options_(lent.second), genome_(std::move(genome)), format_(format) {}

BandRenderer::BandRenderer(Renderer& renderer, Genome genome, PixelFormat format, MemoryLimit limit)
    : BandRenderer(renderer.lend(), std::move(genome), format) {
    validate(genome_);
    options_.precision = precision_for(genome_, options_);
    whole_ = make_layout(genome_);
    const Memory free = backend_.free_memory();
    const Memory overhead = backend_.overhead();
    taken_ = {overhead.host + limit.held, overhead.card};
    room_ = {less(std::min(free.host, less(limit.bytes, overhead.host)), limit.held),
             std::min(free.card, less(limit.bytes, overhead.card))};
    scene_ = scene_of({0, 1}, whole_.gutter);
    margin_ = margin_of(scene_);
    bands_ = count_bands(scene_);
}

Scene BandRenderer::scene_of(Band band, int gutter) const {
    Scene scene = make_scene(genome_, {&genome_, 1}, options_, band, gutter);
    // Saved samples may be developed with density estimation later.
    scene.hides_hits = scene.is_translucent;
    scene.pixel_bytes = std::max<u64>(scene.pixel_bytes, format_.pixel_bytes());
    return scene;
}

Memory BandRenderer::needs(Scene scene, int rows) const {
    Layout& layout = scene.layout;
    layout.image_height = std::min(rows, whole_.image_height);
    Memory memory = backend_.needs(scene);
    // The pixels and their encoding, and a batch of bins in up to three forms.
    memory.host += 2 * layout.pixels() * scene.pixel_bytes +
                   3 * sizeof(BinSums) * layout.index(0, rows_in_a_batch(layout));
    return memory;
}

bool BandRenderer::fits(const Scene& scene, int rows, double share) const {
    Layout layout = scene.layout;
    layout.image_height = std::min(rows, whole_.image_height);
    const Memory needed = needs(scene, rows);
    const auto is_within = [&](u64 bytes, u64 room) {
        return static_cast<double>(bytes) <= share * static_cast<double>(room);
    };
    return layout.bins() < no_bin && is_within(needed.host, room_.host) && is_within(needed.card, room_.card);
}

void BandRenderer::require_room(const Scene& scene, int rows) const {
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

int BandRenderer::count_bands(const Scene& scene) const {
    const int height = whole_.image_height;
    if (fits(scene, height, 1)) return 1;
    require_room(scene, 1 + 2 * margin_);
    // The rest is for the card's log or the threads' layers.
    constexpr double share = 7.0 / 8;
    int most = 1;
    for (int step = height; step > 0; step /= 2) {
        while (most + step < height && fits(scene, most + step + 2 * margin_, share)) most += step;
    }
    return divide_up(height, most);
}

Memory BandRenderer::memory_for(int bands) const {
    const Memory needed = needs(scene_, divide_up(whole_.image_height, bands) + 2 * margin_);
    return {taken_.host + needed.host, taken_.card + needed.card};
}

Band BandRenderer::widened(Band band) const {
    return {std::max(band.first - margin_, 0), std::min(band.end + margin_, whole_.image_height)};
}

void BandRenderer::start(Band band, int gutter, double iterations) {
    scene_ = scene_of(band, gutter);
    require_room(scene_, band.rows());
    const Memory needed = needs(scene_, band.rows());
    scene_.spare_bytes = needed.card != 0 ? room_.card - needed.card : room_.host - needed.host;
    scene_.iterations = iterations;
    if (iterations == 0) scene_.options.kernel = KernelChoice::prebuilt;
    started_ = band;
    passes_ended_ = 0;
    backend_.start(scene_);
}

std::string BandRenderer::plan(int bands) const {
    return plan_of(backend_, scene_) + (bands > 1 ? fmt::format(", {} parts", bands) : "");
}

Tally BandRenderer::add_samples(double iterations, const Progress& progress) {
    const Work work = make_work(scene_, iterations);
    const Stopwatch watch;
    Tally tally;
    backend_.iterate(work, tally, [&](u64 done) {
        if (!progress(static_cast<double>(done) / static_cast<double>(work.lives * work.span)))
            throw Cancelled();
    });
    tally.iterate_seconds = watch.seconds();
    return tally;
}

void BandRenderer::end_pass(u64 iterations, const std::function<void()>& poll) {
    backend_.resolve(make_density(scene_, genome_, genome_.tone.brightness, static_cast<double>(iterations),
                                  genome_.passes),
                     passes_ended_ > 0, poll);
    if (++passes_ended_ < genome_.passes) backend_.clear();
}

Image BandRenderer::develop(Band band, const std::function<void()>& poll) {
    Image image = blank_image(scene_, format_);
    ToneMap tone = make_tone_map(scene_, genome_.tone, format_);
    tone.gain = static_cast<float>(genome_.passes) / static_cast<float>(passes_ended_);
    backend_.finish(tone, image.bytes.data(), poll);
    const auto above = static_cast<std::ptrdiff_t>(image.row_bytes() * (band.first - started_.first));
    image.bytes.erase(image.bytes.begin(), image.bytes.begin() + above);
    image.height = band.rows();
    image.bytes.resize(image.row_bytes() * image.height);
    return image;
}

}  // namespace flambeau
