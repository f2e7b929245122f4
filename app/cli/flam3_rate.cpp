#include "app/cli/flam3_rate.h"

#include <fmt/format.h>

#include "base/child.h"
#include "base/error.h"
#include "base/stopwatch.h"
#include "genome/formats/flame_file.h"

namespace flambeau::cli {
namespace {

// flam3 takes its options from the environment, so it is given nothing else of that.
double seconds_to_render(const Genome& genome, int threads) {
    const char* const path = std::getenv("PATH");
    const Stopwatch watch;
    Child flam3({"env", "-i", fmt::format("PATH={}", path != nullptr ? path : ""), "out=/dev/null",
                 "verbose=0", fmt::format("nthreads={}", threads), "flam3-render"},
                "flam3", Child::Messages::dropped);
    const std::string xml = to_xml(genome);
    flam3.send({reinterpret_cast<const u8*>(xml.data()), xml.size()});
    flam3.finish();
    return watch.seconds();
}

}  // namespace

std::optional<double> flam3_rate(Genome genome, int threads) {
    // The difference of two short renders leaves out all but the iterations.
    genome.estimator.radius = genome.estimator.minimum = 0;
    genome.passes = 1;
    const double iterations = std::min(genome.iterations(), 8e6 * threads);
    genome.quality *= iterations / genome.iterations();
    try {
        const double whole = seconds_to_render(genome, threads);
        constexpr double share = 0.05;
        genome.quality *= share;
        const double seconds = whole - seconds_to_render(genome, threads);
        if (seconds > 0) return (1 - share) * iterations / seconds;
    } catch (const Error&) {
        return std::nullopt;
    }
    return std::nullopt;
}

}  // namespace flambeau::cli
