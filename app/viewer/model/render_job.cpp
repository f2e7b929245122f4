#include "app/viewer/model/render_job.h"

#include "app/viewer/model/stored_json.h"
#include "base/encoding.h"
#include "base/join.h"
#include "base/parse.h"
#include "genome/curve_edits.h"
#include "genome/fields.h"
#include "render/jobs/stored_options.h"

namespace flambeau::viewer {
namespace {

constexpr int job_format = 2;
constexpr auto precision_names = std::to_array<std::string_view>({"auto", "single", "double"});

template <class Enum>
Enum stored_choice(const Json& all, const char* key, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, all.at(key).get<std::string>());
    if (found == names.end()) throw Error(fmt::format("\"{}\" is not one of {}", key, join(names, ", ")));
    return static_cast<Enum>(found - names.begin());
}

// JSON's text is UTF-8, which a path need not be.
Json stored_path(const std::string& path) {
    return displayable(path) == path ? Json(path) : Json(std::vector<u8>(path.begin(), path.end()));
}

std::string path_in(const Json& stored) {
    if (stored.is_string()) return stored;
    const auto bytes = stored.get<std::vector<u8>>();
    return {bytes.begin(), bytes.end()};
}

Json stored_film(const FilmJob& film) {
    Json all{{"flames", *film.xml},
             {"is_sequence", film.is_sequence},
             {"loop_frames", film.loop_frames},
             {"animation_fps", film.animation_fps},
             {"fps", film.fps},
             {"frames", {film.frames.first, film.frames.last}},
             {"has_10_bits", film.has_10_bits},
             {"curves", Json::array()},
             {"sound", stored_path(film.sound.string())},
             {"follows", Json::array()},
             {"share_done", film.share_done}};
    for (const MotionCurve& curve : film.curves) all["curves"].push_back(curve_text(curve));
    for (const jobs::Follow& follow : film.follows) all["follows"].push_back(follow.text());
    return all;
}

FilmJob film_in(const Json& all) {
    FilmJob film;
    film.xml = std::make_shared<const std::string>(all.at("flames").get<std::string>());
    film.is_sequence = all.at("is_sequence");
    film.loop_frames = all.at("loop_frames");
    film.animation_fps = all.at("animation_fps");
    film.fps = all.at("fps");
    film.frames = {all.at("frames").at(0), all.at("frames").at(1)};
    film.has_10_bits = all.at("has_10_bits");
    film.sound = path_in(all.at("sound"));
    film.share_done = all.at("share_done");
    for (const Json& text : all.at("curves"))
        film.curves.push_back(parse_typed_curve(text.get<std::string>()));
    for (const Json& text : all.at("follows"))
        film.follows.push_back(jobs::Follow::parse(text.get<std::string>()));
    for (const double rate : {film.animation_fps, film.fps}) check_range("a frame rate", rate, {0.01, 1000});
    check_range("the first frame", film.frames.first, {-max_frames, max_frames});
    check_range("the last frame", film.frames.last, {1.0 * film.frames.first, max_frames});
    return film;
}

}  // namespace

jobs::Film RenderJob::with_output(jobs::Film plain) const {
    plain.source = plain.out = out.path.string();
    plain.settings = {options, out.format, out.dpi};
    plain.resumes = lower_case(out.path.extension().string()) == ".png";
    return plain;
}

RenderJob RenderJob::load(const std::filesystem::path& path) {
    return read_stored(path, job_format, [&](const Json& all) {
        try {
            RenderJob job{FlameFile(all.at("genome"), "its genome").read(0).genome,
                          {path_in(all.at("path")),
                           {jobs::stored_number(all, "bits", 8, 32), all.at("transparent")},
                           all.at("dpi")},
                          jobs::stored_options(all),
                          stored_choice<State>(all, "state", job_state_names),
                          all.at("error")};
            job.options.noise = all.at("noise");
            job.options.sampling = stored_choice<Sampling>(all, "sampling", sampling_names);
            job.options.precision = stored_choice<Precision>(all, "precision", precision_names);
            if (all.contains("film")) job.film = film_in(all["film"]);
            return job;
        } catch (const Error& problem) {
            throw Error(fmt::format("{} is damaged: {}", path.string(), problem.what()));
        }
    });
}

void RenderJob::save(const std::filesystem::path& path) const {
    Json all{{"genome", displayable(to_standalone_xml(genome))},
             {"path", stored_path(out.path.string())},
             {"bits", out.format.bits},
             {"transparent", out.format.transparent},
             {"dpi", out.dpi},
             {"noise", options.noise},
             {"sampling", sampling_names.at(static_cast<std::size_t>(options.sampling))},
             {"precision", precision_names.at(static_cast<std::size_t>(options.precision))},
             {"state", job_state_names.at(static_cast<std::size_t>(state))},
             {"error", error}};
    if (film) all["film"] = stored_film(*film);
    jobs::store_options(options, all);
    write_stored(path, job_format, std::move(all));
}

std::string file_name_for(std::string_view flame_name) {
    std::string stem = lower_case(join(split(displayable(flame_name), " \t\r\n/\\:%.*?\"<>|"), "-"));
    constexpr std::size_t longest = 80;
    while (stem.size() > longest) {
        // The name is shortened by a whole character at a time.
        while ((stem.back() & 0xc0) == 0x80) stem.pop_back();
        stem.pop_back();
    }
    return stem;
}

std::vector<std::filesystem::path> paths_for(std::span<const Genome> flames,
                                             const std::filesystem::path& path,
                                             const jobs::InputFiles& taken) {
    std::vector<std::filesystem::path> paths;
    const std::size_t digits = std::to_string(flames.size()).size();
    for (const Genome& flame : flames) {
        const std::string name = file_name_for(flame.name);
        const std::string stem = fmt::format("{}-{:0{}}{}{}", path.stem().string(), paths.size() + 1, digits,
                                             name.empty() ? "" : "-", name);
        std::filesystem::path own = path.parent_path() / (stem + path.extension().string());
        std::error_code error;
        for (int number = 2; exists(symlink_status(own, error)) || taken.has(own); ++number)
            own.replace_filename(fmt::format("{}-{}{}", stem, number, path.extension().string()));
        paths.push_back(own);
    }
    return paths;
}

}  // namespace flambeau::viewer
