#include "app/cli/options.h"

#include "genome/curve_edits.h"
#include "genome/fields.h"
#include "genome/layers.h"
#include "genome/validate.h"
#include "render/jobs/open_palettes.h"

namespace flambeau::cli {
namespace {

std::array<int, 2> parse_size(const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    const int width = parse_number<int>(text.substr(0, cross)).value_or(0);
    const int height = cross == std::string::npos ? 0 : parse_number<int>(text.substr(cross + 1)).value_or(0);
    if (width < 1 || height < 1) throw BadValue("a size such as 1920x1080");
    return {width, height};
}

void set_denoising(Denoising denoising, Genome& genome) {
    if (denoising == Denoising::own) return;
    genome.bilateral.share = 1;
    if (denoising != Denoising::bilateral) genome.bilateral.radius = 0;
    if (denoising == Denoising::bilateral && genome.bilateral.radius == 0)
        genome.bilateral.radius = Bilateral::usual_radius;
    if (denoising == Denoising::estimator && genome.estimator.radius == 0) genome.estimator = {};
    if (denoising == Denoising::off) genome.estimator.radius = genome.estimator.minimum = 0;
}

void apply_options(const GenomeOptions& options, Genome& genome, bool must_fit) {
    genome.quality = options.quality.value_or(genome.quality);
    genome.supersample = options.supersample.value_or(genome.supersample);
    for_each_layer(genome, [&](auto& layer, std::size_t /*index*/) {
        if (!options.palettes.empty()) layer.palette = options.palettes[0].colors;
    });
    set_denoising(options.denoising, genome);
    for (const Assignment& assignment : options.assignments) {
        try {
            assignment.apply_to(genome);
        } catch (const GenomeError&) {
            if (must_fit) throw;
        }
    }
    for (const MotionCurve& curve : options.curves) add_played_curve(genome, curve);
    for (const Assignment& assignment : options.assignments) {
        // These win over the timing that a curve brings.
        constexpr std::array timings{"first_frame", "frame_count", "fps"};
        if (!options.curves.empty() && std::ranges::count(timings, assignment.path) != 0)
            assignment.apply_to(genome);
    }
    // The size comes last, so that one `--set scale` gives the same framing at every size.
    if (options.size) genome.resize((*options.size)[0], (*options.size)[1]);
}

}  // namespace

void ReadOptions::add_to(const Command& app) {
    constexpr auto dialects = names_of(Dialect{});
    app.number<std::size_t>("--index", index, "Only this flame of each file, counted from 0");
    app.choice("--dialect", dialect, {dialects.begin(), dialects.end()},
               "Whose rules to draw by. auto is the program that wrote the file");
    app.option("--profile", "PROFILE",
               "For cuburn's JSON: 1080p, 720p (the default), 540p, preview, or a profile's file",
               [this](const std::string& name) {
                   profile = CuburnProfile::open(name);
                   profile_file = name;
               });
}

void ReadOptions::retime(std::optional<double> fps, std::optional<int> loop_frames) {
    profile.fps = fps.value_or(profile.fps);
    if (loop_frames) profile.duration = *loop_frames / profile.fps;
}

jobs::InputFiles input_files(const std::vector<std::string>& files, const ReadOptions& read,
                             const GenomeOptions& changes) {
    jobs::InputFiles inputs;
    for (const std::string& file : files) inputs.add(file);
    inputs.add(read.profile_file, "the profile");
    inputs.add(changes.palette_file, "the palette's source");
    return inputs;
}

void add_processor_options(const Command& app, RenderOptions& render) {
    app.choice("--backend", render.backend, {"auto", "cuda", "cpu"}, "auto is CUDA where there is a card");
    app.number<int>("--device", render.device, "The card, as `flambeau devices` numbers them (default 0)");
    app.number<int>("--threads", render.threads, "CPU threads (default: one for each core)", 1, 4096);
}

void DrawOptions::add_to(const Command& app) {
    read.add_to(app);
    changes.add_to(app);
    app.number<double>("--noise", render.noise,
                       "In place of --quality: the RMS noise to reach, in 8-bit levels", least_noise,
                       most_noise);
    app.exclude("--noise", "--quality");
    app.choice("--sampling", render.sampling, {sampling_names.begin(), sampling_names.end()},
               "guided sends samples towards a zoomed view; auto does so where a pilot shows that it pays");
    app.number<u64>("--seed", render.seed, "The same seed gives the same picture (default 0)");
    add_processor_options(app, render);
    app.choice("--precision", render.precision, {"auto", "single", "double"},
               "auto is double where a short pilot shows that single would draw another picture");
    app.choice("--rng", render.engine, {rng::engine_names.begin(), rng::engine_names.end()},
               "The random-number generator (default mwc)");
    app.flag("--early-clip", render.early_clip,
             "Clip colours before the spatial filter, as flam3's earlyclip does");
    app.choice("--thinning", render.thinning, {"off", "on"},
               "On the GPU, plot a weighted share of the samples in bright areas (default on)");
    app.choice("--kernel", render.kernel, {"auto", "prebuilt", "specialised"},
               "On the GPU, auto compiles a kernel for the flame where the job repays the wait");
    app.choice("--isa", render.instructions, {"auto", "baseline", "avx2", "avx512"},
               "The CPU's instruction set (default: the best that it has)");
    app.flag("--allow-missing", allow_missing, "Draw a flame that needs something unsupported, without it");
}

void GenomeOptions::add_to(const Command& app) {
    app.option("--size", "WxH", "Size in pixels; the framing is kept",
               [this](const std::string& text) { size = parse_size(text); });
    app.number<double>("--quality", quality, "Iterations per pixel, times 4^zoom; may be fractional", 1e-9,
                       1e16);
    app.number<int>("--supersample", supersample, "Histogram bins along a pixel's side", 1, max_supersample);
    app.choice("--denoise", denoising, {"own", "estimator", "bilateral", "off"},
               "flam3's density estimation, or an edge-preserving filter (default: the flame's own)");
    app.option(
        "--palette", "SOURCE",
        "A name from `flambeau palettes`, or FILE[:NAME]: .ugr, .gradient, .map, .xml, a picture or a flame",
        [this](const std::string& source) {
            jobs::OpenedPalettes opened = jobs::open_palettes(source);
            palettes = std::move(opened.palettes);
            palette_file = std::move(opened.file);
        });
    app.repeated("--set", "PATH=VALUE",
                 "Change a parameter that `flambeau info --parameters` lists; may be repeated",
                 [this](const std::string& text) {
                     try {
                         assignments.push_back(Assignment::parse(text));
                     } catch (const GenomeError& error) {
                         throw BadOption(error.what());
                     }
                 });
}

void GenomeOptions::apply_to(Genome& genome) const {
    apply_options(*this, genome, false);
}

bool GenomeOptions::gives_quality() const {
    return quality || std::ranges::count(assignments, "quality", &Assignment::path) != 0;
}

std::string GenomeOptions::identity() const {
    // An option that is added does not compile until it has a place here.
    const auto& [new_size, new_quality, new_supersample, new_denoising, new_palettes, file, new_values,
                 new_curves] = *this;
    std::string text =
        fmt::format("{} {} {} {}", join(new_size.value_or(std::array{0, 0}), "x"), new_quality.value_or(0),
                    new_supersample.value_or(0), static_cast<int>(new_denoising));
    for (const Color& color : new_palettes.empty() ? Palette{} : new_palettes[0].colors)
        text += fmt::format(" {} {} {} {}", color.red, color.green, color.blue, color.alpha);
    for (const auto& [path, values] : new_values) text += fmt::format(" {}={}", path, join(values, ","));
    for (const MotionCurve& curve : new_curves) text += ' ' + curve_text(curve);
    return text;
}

void GenomeOptions::apply_checked(Genome& genome, const std::string& place) const {
    try {
        apply_options(*this, genome, true);
        validate(genome);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: with the options given, {}", place, error.what()));
    }
}

}  // namespace flambeau::cli
