#include "app/cli/still_messages.h"

#include "app/cli/terminal.h"

namespace flambeau::cli {

std::string describe(const jobs::PartSizes& sizes) {
    const auto mebibytes = [](u64 bytes) { return divide_up<u64>(bytes, 1U << 20); };
    return fmt::format(
        "{}, needing {} MiB on the host{}",
        sizes.count == 1 ? "1 part" : fmt::format("{} parts of up to {} rows", sizes.count, sizes.rows),
        mebibytes(sizes.host_bytes),
        sizes.card_bytes == 0 ? "" : fmt::format(" and {} MiB on the card", mebibytes(sizes.card_bytes)));
}

void report_picture(const jobs::StillReport& picture, const std::string& place, const std::string& label,
                    const PictureOptions& request, double seconds) {
    const Tally& tally = picture.tally;
    for (const std::string& why : {explain_grid(picture.genome), explain_emptiness(picture.genome, tally)}) {
        if (!why.empty()) warn(fmt::format("{}: {}", place, why));
    }
    if (request.draw.render.kernel == KernelChoice::specialised && !picture.plan.is_guided &&
        picture.plan.processor.backend == BackendKind::cuda &&
        picture.plan.binding != KernelBinding::specialised)
        warn(place +
             ": the prebuilt kernel was used; `flambeau devices` shows whether kernels can be specialised");
    if (request.quiet) return;
    const auto iterations = static_cast<double>(tally.iterations);
    // Saved samples have no rate.
    const std::string rate =
        tally.iterate_seconds > 0
            ? fmt::format(" at {} a second", in_words(iterations / tally.iterate_seconds))
            : "";
    say(fmt::format("{}: {}x{} in {:.2f} s, {} iterations{} ({})", label, picture.genome.camera.size[0],
                    picture.genome.camera.size[1], seconds, in_words(iterations), rate,
                    describe(picture.plan)));
}

void report_merged(const jobs::CheckpointStatus& status) {
    if (status.is_complete) return;
    warn(fmt::format("{}: its time limit came at {}% of the quality", status.path.string(),
                     status.percent_done));
}

}  // namespace flambeau::cli
