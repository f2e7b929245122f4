#include "render/jobs/poster.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/files.h"
#include "base/system.h"
#include "render/jobs/provenance.h"
#include "render/output/encoder.h"

namespace flambeau::jobs {
namespace {

// So that the genome draws the picture that a time limit has cut short.
void record_reach(Genome& genome, u64 iterations, int passes) {
    const double share = static_cast<double>(iterations) / genome.iterations();
    // Whole lives make a few fewer.
    if (share > 0.999 && passes == genome.passes) return;
    genome.passes = passes;
    genome.quality *= share;
    genome.log_density.fixed_scale /= share;
}

}  // namespace

BandRenderer Poster::renderer_for(const Genome& genome, Renderer& renderer) const {
    if (path.empty() || !is_encoded_whole(path)) return {renderer, genome, settings.format, {memory}};
    // The pixels, and their encoding while it grows.
    const u64 held = 3 * settings.format.pixel_bytes() * genome.camera.size[0] * genome.camera.size[1];
    try {
        return {renderer, genome, settings.format, {memory, held}};
    } catch (const Error& error) {
        throw Error(fmt::format("{} (only .png, .exr and .hdr are written without holding the whole picture)",
                                error.what()));
    }
}

Picture write_poster(const Poster& poster, BandRenderer& renderer, const BandSource& source,
                     const Progress& progress) {
    const Genome& genome = renderer.genome();
    const auto [width, height] = genome.camera.size;
    const int bands = renderer.bands();
    Picture picture{genome, {width, height, poster.settings.format, {}}, {}, source.plan};
    const Draft draft(poster.path, Draft::Kind::sole);
    // NOLINTNEXTLINE(misc-const-correctness): the encoder moves its position.
    Sink sink{[&](u64 offset, std::string_view bytes) { draft.write_at(offset, bytes); }};
    std::unique_ptr<Encoder> encoder;
    int passes = 0;
    double done = 0;
    const auto poll = [&] {
        if (!progress(done)) throw Cancelled();
    };
    for (int index = 0; index < bands; ++index) {
        const Band band = Band::of(index, bands, height);
        const Band wide = renderer.widened(band);
        renderer.start(wide, renderer.whole().gutter, source.plan.empty() ? genome.iterations() * bands : 0);
        for (int pass = 0; pass < genome.passes; ++pass) {
            const Tally tally = source.fill(index, pass, [&](double share) {
                done = (index + (pass + share) / genome.passes) / bands;
                return progress(done);
            });
            if (tally.iterations == 0) continue;
            renderer.end_pass(tally.iterations, poll);
            picture.tally.landed += tally.landed;
            if (index != 0) continue;
            ++passes;
            picture.tally.iterations += tally.iterations;
            picture.tally.reseeded += tally.reseeded;
            picture.tally.iterate_seconds += tally.iterate_seconds;
        }
        if (index == 0) {
            record_reach(picture.genome, picture.tally.iterations, passes);
            if (source.plan.empty()) picture.plan = renderer.plan(bands);
            encoder = encoder_for(poster.path)(
                {width, height, poster.settings.format, provenance_of(picture, poster.settings)}, sink,
                threads_for(renderer.options().threads));
        }
        encoder->add(renderer.develop(band, poll));
    }
    encoder->finish();
    draft.commit();
    return picture;
}

std::string describe_parts(const BandRenderer& renderer, int bands) {
    const Memory memory = renderer.memory_for(bands);
    const auto mebibytes = [](u64 bytes) { return divide_up<u64>(bytes, 1U << 20); };
    return fmt::format(
        "{}, needing {} MiB on the host{}",
        bands == 1 ? "1 part"
                   : fmt::format("{} parts of up to {} rows", bands,
                                 divide_up(renderer.whole().image_height, bands)),
        mebibytes(memory.host),
        memory.card == 0 ? "" : fmt::format(" and {} MiB on the card", mebibytes(memory.card)));
}

}  // namespace flambeau::jobs
