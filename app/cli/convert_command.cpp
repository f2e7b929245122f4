#include "app/cli/commands.h"
#include "app/cli/flame_output.h"
#include "app/cli/inputs.h"
#include "app/cli/track_options.h"
#include "genome/footprint.h"

namespace flambeau::cli {
namespace {

struct ConvertRequest {
    std::vector<std::string> files;
    std::string out;
    ReadOptions read;
    GenomeOptions changes;
};

struct Converted {
    Genome genome;
    bool is_changed;  // The options have changed the flame.
};

Converted convert_one(const Input& input, const ConvertRequest& request) {
    Flame flame = input.file.read(input.index, request.read.dialect);
    const std::string place = fmt::format("{}:{}", input.file.name(), flame.line);
    Genome genome = flame.genome;
    request.changes.apply_checked(genome, place);
    for (const std::string& warning : flame.warnings) warn(fmt::format("{}: {}", place, warning));
    if (!flame.problem.empty()) warn(fmt::format("{}: it cannot be drawn: {}", place, flame.problem));
    if (genome.final_xforms.size() > 1 && genome.dialect == Dialect::flam3)
        warn(place + ": flam3 allows only one final xform");
    const bool is_changed = genome != flame.genome;
    return {std::move(genome), is_changed};
}

void convert(const ConvertRequest& request) {
    Failures failures;
    std::vector<Genome> genomes;
    std::vector<FlameFile> files;
    std::vector<std::string> changed_files;  // The files of which something is not in the output.
    u64 bytes = 0;
    for (const std::string& path : request.files) {
        const std::vector<Input> inputs = open_inputs({path}, request.read, failures);
        if (inputs.empty()) continue;
        const FlameFile& file = files.emplace_back(inputs[0].file);
        bool is_changed = !file.is_xml() || inputs[0].settings || inputs.size() != file.size();
        for (const Input& input : inputs) {
            require_room_for(bytes, "the flames of " + file.name());
            failures.attempt([&] {
                Converted converted = convert_one(input, request);
                is_changed = is_changed || converted.is_changed;
                // The factor allows for its XML.
                bytes += 3 * footprint_of(genomes.emplace_back(std::move(converted.genome)));
            });
        }
        if (is_changed) changed_files.push_back(path);
    }
    // The output may be the input, and must not lose the flame that could not be read.
    failures.conclude();
    jobs::InputFiles inputs = input_files(changed_files, request.read, request.changes);
    check_flame_destination(request.out, inputs);
    write_flames(request.out, pack_xml(std::move(genomes), files));
}

}  // namespace

void add_convert_command(const Command& app) {
    const auto request = std::make_shared<ConvertRequest>();
    const Command command = app.subcommand("convert", "Write flames as clean XML, each in its own dialect");
    command.files(request->files, flame_files_help);
    add_flame_output(command, request->out);
    request->read.add_to(command);
    request->changes.add_to(command);
    add_curve_option(command, "Save a motion curve in the flame, as `animate` takes it; may be repeated",
                     [request](MotionCurve curve) { request->changes.curves.push_back(std::move(curve)); });
    command.footer(
        "Examples:\n"
        "  flambeau convert picture.png -o picture.flame\n"
        "  flambeau convert a.flame --set gamma=3 --set xforms.0.spherical=0.2 -o b.flame\n"
        "  flambeau convert pack.flame --index 3 --palette photo.jpg -o recoloured.flame");
    command.on_run([request] { convert(*request); });
}

}  // namespace flambeau::cli
