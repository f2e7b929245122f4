#include "app/viewer/commands/export_commands.h"

#include <algorithm>

#include "app/viewer/commands/file_commands.h"
#include "base/files.h"
#include "render/output/image_formats.h"
#include "render/output/video.h"

namespace flambeau::viewer::commands {
namespace {

using Subject = Export::Subject;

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
        const auto [width, height] = settings.pixels_for(flame.camera.size, s.picture_size());
        flame.resize(width, height);
        if (settings.quality != 0) flame.quality = settings.quality;
        if (!what.is_transparent) flame.tone.compositing.is_transparent = false;
        inputs.check(paths[i]);
        jobs.push_back(
            {std::move(flame), {paths[i], format, settings.recorded_dpi()}, s.options.draw.render});
    }
    s.queue.add(std::move(jobs));
    if (!is_single) s.show_tab(Tab::queue);
}

// A path that cannot be written is refused now, rather than when the job's turn comes.
void check_film(const ViewerState& s, const RenderJob& job, const FilmJob& stored) {
    jobs::Film film = job.with_output({});
    film.frames = stored.frames;
    film.fps = stored.fps;
    film.has_10_bits = stored.has_10_bits;
    film.inputs = s.inputs();
    check_output(film);
    if (is_video_path(job.out.path)) {
        check_writable(job.out.path);
    } else {
        check_image_format(job.out.path, job.genome.camera.size[0], job.genome.camera.size[1],
                           job.out.format);
    }
}

void queue_film(ViewerState& s, const Export& what, const Genome& shown, const std::filesystem::path& path) {
    const ExportSettings& settings = s.settings.films;
    const Transport& transport = s.transport;
    const auto adjust = [&, overrides = s.overrides()](Genome& genome) {
        overrides(genome);
        if (settings.quality != 0) genome.quality = settings.quality;
        genome.animation.temporal_samples = what.instants;
    };
    auto [film, first] =
        film_job_for(played_flames(s.document, transport.playback, transport.tracks())(), transport.tracks(),
                     {settings.pixels_for(shown.camera.size, s.picture_size()), settings.fps,
                      what.keeps_to_range ? transport.range() : std::nullopt, adjust});
    // The choice of more bits is remembered, so a lesser format passes over it.
    const bool is_video = is_video_path(path);
    film.has_10_bits = settings.is_deep && frame_format_for(path, {}).bits == 16;
    const bool is_deep = settings.is_deep && !is_video && image_format_of(path).has_16_bits;
    RenderJob job{std::move(first),
                  {path, pixel_format_for(path, is_deep, what.is_transparent), 0},
                  s.options.draw.render};
    if (settings.noise != 0) job.options.noise = settings.noise;
    check_film(s, job, film);
    job.film = std::move(film);
    s.queue.add({std::move(job)});
    if (transport.tracks().sound && !holds_sound(path))
        s.show_message(path.filename().string() + " will have no sound");
}

}  // namespace

void ask_where_to_export(ViewerState& s, const Export& what) {
    const bool is_film = what.subject == Subject::film;
    const bool is_many = what.subject == Subject::selection || what.subject == Subject::file;
    std::vector<std::string> extensions =
        is_film ? std::vector<std::string>(video_extensions.begin(), video_extensions.end())
                : image_extensions();
    std::ranges::stable_sort(extensions, {}, [&](const std::string& each) {
        return each != (is_film ? s.settings.films : s.settings.exports).extension;
    });
    const std::filesystem::path pack = s.document.current().file->label();
    const std::string stem = is_many ? file_name_for(pack.stem().string()) : file_stem(s.document);
    s.file_request = {
        is_many ? FileRequest::Purpose::add_files : FileRequest::Purpose::save_other, "Export to", extensions,
        stem + extensions[0],
        [&s, what, is_film, shown = s.shown_flame()](const std::filesystem::path& path, bool /*replaces*/) {
            (is_film ? queue_film : queue_stills)(s, what, shown, path);
        }};
}

}  // namespace flambeau::viewer::commands
