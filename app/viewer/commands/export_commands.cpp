#include "app/viewer/commands/export_commands.h"

#include <algorithm>

#include "app/viewer/commands/file_commands.h"
#include "render/output/image_formats.h"

namespace flambeau::viewer::commands {
namespace {

using Subject = Export::Subject;

void apply_export_settings(Genome& genome, const ExportSettings& settings, ExportSettings::Pixels size) {
    genome.resize(size[0], size[1]);
    if (settings.quality != 0) genome.quality = settings.quality;
}

PixelFormat pixel_format_for(const std::filesystem::path& path, bool is_deep, bool is_transparent) {
    const int bits = is_deep ? 16 : 8;
    return {holds_floats(path) ? 32 : bits, is_transparent};
}

// A flame that cannot be read is reported, and the others are still drawn.
std::vector<Genome> flames_of(ViewerState& s, Subject subject) {
    const Document& document = s.document;
    std::vector<Genome> flames;
    for (const Item& item : document.items()) {
        if (subject == Subject::file ? item.file != document.current().file
                                     : !document.is_selected(item.entry))
            continue;
        s.attempt([&] {
            flames.push_back(item.file->reader(*item.entry)());
            s.overrides()(flames.back());
        });
    }
    return flames;
}

void queue_stills(ViewerState& s, const Export& what, const Genome& shown,
                  const std::filesystem::path& path) {
    const ExportSettings& settings = s.settings.exports;
    const bool is_single = what.subject == Subject::still;
    std::vector<Genome> flames = is_single ? std::vector{shown} : flames_of(s, what.subject);
    const std::vector<std::filesystem::path> paths =
        is_single ? std::vector{path} : paths_for(flames, path, s.queue.destinations());
    // The choice of 16 bits is remembered, so a lesser format passes over it.
    const PixelFormat format =
        pixel_format_for(path, settings.is_deep && image_format_of(path).has_16_bits, what.is_transparent);
    const jobs::InputFiles inputs = s.inputs();
    std::vector<RenderJob> jobs;
    for (std::size_t i = 0; i < flames.size(); ++i) {
        Genome& flame = flames[i];
        apply_export_settings(flame, settings, settings.pixels_for(flame.camera.size, s.picture_size()));
        if (!what.is_transparent) flame.tone.compositing.is_transparent = false;
        inputs.check(paths[i]);
        jobs.push_back(
            {std::move(flame), {paths[i], format, settings.recorded_dpi()}, s.options.draw.render});
    }
    s.queue.add(std::move(jobs));
    if (!is_single) s.show_tab(Tab::queue);
}

void start_film(ViewerState& s, const Export& what, const Genome& shown, const std::filesystem::path& path) {
    const ExportSettings& settings = s.settings.exports;
    jobs::Film film;
    film.out = path.string();
    film.inputs = s.inputs();
    film.settings = {s.options.draw.render, pixel_format_for(path, what.is_deep_film, what.is_transparent),
                     settings.recorded_dpi()};
    film.fps = s.transport.playback.fps;
    film.source = s.document.current().file->label();
    const auto adjust = [overrides = s.overrides(), settings,
                         size = settings.pixels_for(shown.camera.size, s.picture_size()),
                         instants = what.instants](Genome& genome) {
        overrides(genome);
        apply_export_settings(genome, settings, size);
        genome.animation.temporal_samples = instants;
    };
    s.exporter.start([plain = timeline_maker(s.document, s.transport.playback),
                      adjust] { return adjusted(plain(), adjust); },
                     std::move(film));
}

}  // namespace

void ask_where_to_export(ViewerState& s, const Export& what) {
    const bool is_film = what.subject == Subject::film;
    const bool is_many = what.subject == Subject::selection || what.subject == Subject::file;
    std::vector<std::string> extensions =
        is_film ? std::vector<std::string>{".mp4", ".webm", ".mov", ".gif"} : image_extensions();
    std::ranges::stable_sort(extensions, {},
                             [&](const std::string& each) { return each != s.settings.exports.extension; });
    const std::filesystem::path pack = s.document.current().file->label();
    const std::string stem = is_many ? file_name_for(pack.stem().string()) : file_stem(s.document);
    s.file_request = {
        is_many ? FileRequest::Purpose::add_files : FileRequest::Purpose::save_other, "Export to", extensions,
        stem + extensions[0],
        [&s, what, is_film, shown = s.shown_flame()](const std::filesystem::path& path, bool /*replaces*/) {
            (is_film ? start_film : queue_stills)(s, what, shown, path);
        }};
}

}  // namespace flambeau::viewer::commands
