#include "render/jobs/provenance.h"

#include <fmt/format.h>

#include "base/json.h"
#include "genome/formats/flame_file.h"
#include "genome/tables.h"
#include "render/jobs/stored_options.h"
#include "render/jobs/stored_plan.h"

namespace flambeau::jobs {
namespace {

constexpr u64 format_version = 3;

// Nothing here may vary from run to run, or renders would not repeat.
nlohmann::ordered_json as_json(const PictureSettings& settings, u64 version) {
    nlohmann::ordered_json all = {{"format", version}};
    store_options(settings.render, all);
    all["bits"] = settings.format.bits;
    all["transparent"] = settings.format.transparent;
    if (settings.dpi != 0) all["dpi"] = settings.dpi;
    return all;
}

std::string read_text(const std::filesystem::path& path) {
    return read_provenance(path).value_or(Provenance{}).settings;
}

// Returns null if the text is not JSON.
nlohmann::json parse(const std::string& text) try { return parse_json(text); } catch (const std::exception&) {
    return {};
}

PictureSettings settings_in(const nlohmann::json& all) try {
    if (!all.is_object()) throw Error("they are not a JSON object");
    if (stored_count(all, "format") > format_version)
        throw Error("they are from a later version of Flambeau");
    const double dpi = all.value("dpi", 0.0);
    if (dpi < 0 || dpi > most_dpi) throw Error("\"dpi\" is out of range");
    RenderOptions options = stored_options(all);
    const auto* const sampling = std::ranges::find(sampling_names, all.value("sampling", "auto"));
    if (sampling == sampling_names.end()) throw Error("\"sampling\" is unknown");
    options.sampling = static_cast<Sampling>(sampling - sampling_names.begin());
    options.noise = all.value("noise", 0.0);
    if (options.noise != 0 && (options.noise < least_noise || options.noise > most_noise))
        throw Error("\"noise\" is out of range");
    return {options, {stored_count(all, "bits") == 16 ? 16 : 8, all.at("transparent").get<bool>()}, dpi};
} catch (const nlohmann::json::exception& error) {
    throw Error(error.what());
}

}  // namespace

Provenance provenance_of(const Picture& picture, const PictureSettings& settings,
                         const std::optional<FrameMark>& mark) {
    nlohmann::ordered_json all = as_json(settings, format_version);
    all["sampling"] = sampling_names.at(static_cast<std::size_t>(settings.render.sampling));
    if (settings.render.noise != 0) all["noise"] = settings.render.noise;
    all["iterations"] = picture.tally.iterations;
    all["plan"] = describe(picture.plan);
    all["choices"] = plan_fields(picture.plan);
    if (const TableNotes notes = build_tables(picture.genome); !notes.warnings.empty())
        all["warnings"] = notes.warnings;
    if (mark) {
        all["frame"] = mark->frame;
        all["job"] = mark->job;
    }
    return {to_standalone_xml(picture.genome), all.dump(), settings.dpi};
}

// Stored frames have digests of this text, so it stays as version 1 had it.
std::string settings_identity(const PictureSettings& settings) {
    return as_json(settings, 1).dump();
}

std::optional<PictureSettings> read_settings(const std::string& text, const std::string& file) {
    if (text.empty()) return std::nullopt;
    try {
        return settings_in(parse(text));
    } catch (const Error& error) {
        throw Error(fmt::format("{}: its settings cannot be read: {}", file, error.what()));
    }
}

std::optional<FrameMark> read_mark(const std::filesystem::path& path) {
    if (!is_whole_png(path)) return std::nullopt;
    nlohmann::json all = parse(read_text(path));
    if (!all.is_object() || !all["job"].is_string() || !all["frame"].is_number_integer()) return std::nullopt;
    return FrameMark{all["frame"].get<int>(), all["job"].get<std::string>()};
}

std::optional<Plan> read_plan(const std::filesystem::path& path) {
    const nlohmann::json all = parse(read_text(path));
    try {
        return stored_plan(all, stored_count(all, "format"));
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

}  // namespace flambeau::jobs
