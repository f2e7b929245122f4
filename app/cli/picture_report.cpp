#include "app/cli/picture_report.h"

#include "app/cli/terminal.h"
#include "render/jobs/plan.h"

namespace flambeau::cli {

void report_picture(const jobs::Picture& picture, const std::string& place, const std::string& label,
                    const PictureOptions& request, double seconds) {
    const Tally& tally = picture.tally;
    if (const std::string why = explain_emptiness(picture.genome, tally); !why.empty())
        warn(place + ": " + why);
    if (request.draw.render.kernel == KernelChoice::specialised && picture.plan.starts_with("cuda") &&
        !jobs::is_specialised(picture.plan))
        warn(place +
             ": the prebuilt kernel was used; `flambeau devices` shows whether kernels can be specialised");
    if (request.quiet) return;
    const auto iterations = static_cast<double>(tally.iterations);
    // Saved samples have no rate.
    const std::string rate =
        tally.iterate_seconds > 0
            ? fmt::format(" at {} a second", in_words(iterations / tally.iterate_seconds))
            : "";
    say(fmt::format("{}: {}x{} in {:.2f} s, {} iterations{} ({})", label, picture.image.width,
                    picture.image.height, seconds, in_words(iterations), rate, picture.plan));
}

}  // namespace flambeau::cli
