// Files of flames, palettes and pictures.
#include <set>

#include "app/cli/flame_output.h"
#include "base/encoding.h"
#include "base/error_source.h"
#include "base/files.h"
#include "base/system.h"
#include "genome/footprint.h"
#include "python/core/job.h"
#include "python/core/script_flame.h"
#include "render/jobs/open.h"
#include "render/jobs/open_palettes.h"
#include "render/output/image_file.h"
#include "render/progress.h"

namespace flambeau::python {
namespace {

namespace fs = std::filesystem;

ScriptFlame read_one(const jobs::OpenedFlames& opened, const fs::path& path, std::size_t index,
                     Dialect dialect) {
    const FlameFile& file = opened.flames;
    ScriptFlame flame;
    flame.flame = file.read(index, dialect);
    flame.origin = {file.name(), path, opened.settings, file, {}};
    for (const std::string& warning : std::exchange(flame.flame.warnings, {}))
        cli::warn(fmt::format("{}: {}", cli::place_of(file.name(), flame.flame.line), warning));
    return flame;
}

// `source` is a path, or with `is_text` the file's content.
std::vector<ScriptFlame> load(const std::string& source, bool is_text, bool skips_bad, const Words& words) {
    std::vector<ScriptFlame> flames;
    run_job(py::none(), [&](const Progress& progress) {
        cli::ReadOptions read;
        const cli::OptionWords given(words, [&](const cli::Command& command) { read.add_to(command); });
        const jobs::OpenedFlames opened = is_text ? jobs::OpenedFlames{{source, "<text>", read.profile}, {}}
                                                  : jobs::open_flames(source, read.profile);
        const fs::path path = is_text || source == "-" ? fs::path() : fs::absolute(source);
        u64 bytes = 0;
        for (std::size_t i = 0; i < (read.index ? 1 : opened.flames.size()); ++i) {
            report_progress(progress, 0);
            try {
                bytes += footprint_of(
                    flames.emplace_back(read_one(opened, path, read.index.value_or(i), read.dialect))
                        .genome());
            } catch (const Error& error) {
                if (!skips_bad || read.index) throw;
                cli::warn(fmt::format("{}; the flame is left out", error.what()));
            }
            require_room_for(bytes, "the flames of " + opened.flames.name());
        }
    });
    return flames;
}

[[noreturn]] void refuse_to_replace(const fs::path& path, std::string_view cause) {
    throw Error(fmt::format("{}: {}: give another name, or pass overwrite=True", path.string(), cause));
}

// Returns the file that is there now, if any of the flames is its own. Unless it `overwrites`, this throws if
// the flames cannot be a new version of that file's.
std::optional<FlameFile> own_file_at(const fs::path& path, const std::vector<ScriptFlame>& flames,
                                     bool overwrites) {
    if (std::error_code error; !is_regular_file(path, error) || is_empty(path, error)) return std::nullopt;
    jobs::InputFiles own;
    jobs::InputFiles ancestors;
    for (const ScriptFlame& flame : flames) {
        if (flame.origin.ancestors.empty()) own.add(flame.origin.path);
        flame.add_files_to(ancestors);
    }
    std::optional<FlameFile> file;
    try {
        file = FlameFile::open(path);
    } catch (const Error&) {
        if (!overwrites) refuse_to_replace(path, "saving would replace a file that holds no flames");
        return std::nullopt;
    }
    if (!overwrites && file->size() > flames.size())
        refuse_to_replace(path,
                          fmt::format("saving would leave {} of its {} flames", flames.size(), file->size()));
    if (!overwrites && ancestors.has(path) && !own.has(path))
        refuse_to_replace(path, "saving would replace the flames that these were made from");
    return own.has(path) ? file : std::nullopt;
}

// Returns each file that the flames came from, once.
std::vector<FlameFile> files_of(const std::vector<ScriptFlame>& flames, const fs::path& except) {
    jobs::InputFiles seen;
    seen.add(except);
    std::set<const char*> texts;
    std::vector<FlameFile> files;
    for (const ScriptFlame& flame : flames) {
        const FlameOrigin& origin = flame.origin;
        if (!origin.path.empty() && seen.has(origin.path)) continue;
        seen.add(origin.path);
        if (origin.file && texts.insert(origin.file->source(0).data()).second) files.push_back(*origin.file);
        // A pickle holds only its flame, and what lay around that is still in the file.
        if (std::error_code error; !origin.file && is_regular_file(origin.path, error))
            files.push_back(jobs::open_flames(origin.path).flames);
    }
    return files;
}

void save(const std::string& path, const std::vector<ScriptFlame>& flames, bool overwrites) {
    run_job(py::none(), [&](const Progress& progress) {
        jobs::check_flame_path(path);
        if (flames.empty()) throw Error(path + ": there is no flame to save");
        std::vector<Genome> genomes;
        for (const ScriptFlame& flame : flames) {
            // A file with such a flame could not be read again.
            with_source(fmt::format("{}: flame {}", path, genomes.size()), [&] { validate(flame.genome()); });
            genomes.push_back(flame.genome());
        }
        const std::optional<FlameFile> own = own_file_at(path, flames, overwrites);
        std::vector<FlameFile> files = files_of(flames, own ? path : "");
        if (own) files.insert(files.begin(), *own);
        const std::string xml = cli::pack_xml(std::move(genomes), files);
        report_progress(progress, 0);
        write_file(path, xml);
    });
}

auto palettes_of(const std::optional<std::string>& source) {
    std::vector<std::pair<std::string, std::vector<std::array<double, 4>>>> all;
    run_job(py::none(), [&](const Progress& /*progress*/) {
        for (const auto& [name, colors] :
             source ? jobs::open_palettes(*source).palettes : built_in_palettes())
            all.emplace_back(displayable(name), channels_of(colors));
    });
    return all;
}

py::buffer_info buffer_of(Image& image) {
    const py::ssize_t size = image.format.bits / 8;
    const py::ssize_t channels = image.format.channels();
    const char* const whole = size == 1 ? "B" : "H";
    return {image.bytes.data(),
            size,
            size == 4 ? "f" : whole,
            3,
            {py::ssize_t{image.height}, py::ssize_t{image.width}, channels},
            {image.width * channels * size, channels * size, size}};
}

void save_image(const std::string& path, const py::bytes& pixels, int width, int height, int bits,
                bool transparent) {
    const std::string_view bytes = pixels;
    const Image image{width, height, {bits, transparent}, {bytes.begin(), bytes.end()}};
    if (width < 1 || height < 1 || image.bytes.size() != image.row_bytes() * height)
        throw Error(path + ": the picture has no pixels");
    run_job(py::none(),
            [&](const Progress& /*progress*/) { write_image(path, image, {}, available_cores()); });
}

Image load_image(const std::string& path, int bits, bool transparent) {
    if (bits != 8 && bits != 16) throw cli::BadOption(fmt::format("--bits: expected 8|16, not \"{}\"", bits));
    Image image;
    run_job(py::none(), [&](const Progress& /*progress*/) { image = read_image(path, {bits, transparent}); });
    return image;
}

}  // namespace

void bind_files(py::module_& module) {
    py::class_<Image>(module, "Image", py::buffer_protocol()).def_buffer(buffer_of);
    module.def("load", load).def("save", save).def("palettes", palettes_of);
    module.def("save_image", save_image).def("load_image", load_image);
}

}  // namespace flambeau::python
