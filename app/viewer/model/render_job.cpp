#include "app/viewer/model/render_job.h"

#include "app/viewer/model/stored_json.h"
#include "base/encoding.h"
#include "base/join.h"
#include "base/parse.h"
#include "genome/formats/flame_file.h"
#include "render/jobs/stored_options.h"

namespace flambeau::viewer {
namespace {

constexpr int job_format = 1;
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

}  // namespace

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
