#include "app/cli/options.h"

#include "genome/fields.h"

namespace flambeau::cli {
namespace {

std::array<int, 2> parse_size(const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    const int width = parse_number<int>(text.substr(0, cross)).value_or(0);
    const int height = cross == std::string::npos ? 0 : parse_number<int>(text.substr(cross + 1)).value_or(0);
    if (width < 1 || height < 1) throw BadValue("a size such as 1920x1080");
    return {width, height};
}

}  // namespace

void ReadOptions::add_to(const Command& app) {
    app.number<std::size_t>("--index", index, "Only this flame of each file, counted from 0");
    app.choice("--dialect", dialect, {"auto", "flam3"},
               "auto reports other programs' features, such as a 3D camera; flam3 ignores them");
}

void DrawOptions::add_to(const Command& app) {
    read.add_to(app);
    app.option("--size", "WxH", "Size in pixels; the framing is kept",
               [this](const std::string& text) { size = parse_size(text); });
    app.number<double>("--quality", quality, "Iterations per pixel, times 4^zoom; may be fractional", 1e-9,
                       1e16);
    app.number<int>("--supersample", supersample, "Histogram bins along a pixel's side", 1, max_supersample);
    app.number<u64>("--seed", render.seed, "The same seed gives the same picture (default 0)");
    app.choice("--backend", render.backend, {"auto", "cuda", "cpu"}, "auto is CUDA where there is a card");
    app.number<int>("--device", render.device, "The card, as `flambeau devices` numbers them (default 0)");
    app.number<int>("--threads", render.threads, "CPU threads (default: one for each core)", 1, 4096);
    app.choice("--precision", render.precision, {"auto", "single", "double"},
               "auto is double for deep zooms");
    app.choice("--rng", render.engine, {rng::engine_names.begin(), rng::engine_names.end()},
               "The random-number generator (default mwc)");
    app.flag("--early-clip", render.early_clip,
             "Clip colours before the spatial filter, as flam3's earlyclip does");
    app.choice("--thinning", render.thinning, {"off", "on"},
               "On the GPU, plot a weighted share of the samples in bright areas (default on)");
    app.flag("--allow-missing", allow_missing, "Draw a flame that needs something unsupported, without it");
}

void DrawOptions::apply_to(Genome& genome) const {
    if (size) genome.camera.resize((*size)[0], (*size)[1]);
    genome.quality = quality.value_or(genome.quality);
    genome.supersample = supersample.value_or(genome.supersample);
}

}  // namespace flambeau::cli
