#include "app/cli/commands.h"
#include "app/cli/flame_output.h"
#include "app/cli/inputs.h"
#include "genome/footprint.h"

namespace flambeau::cli {
namespace {

struct ConvertRequest {
    std::vector<std::string> files;
    std::string out;
    ReadOptions read;
    GenomeOptions changes;
};

void convert(const ConvertRequest& request) {
    check_flame_destination(request.out);
    Failures failures;
    std::vector<Genome> genomes;
    Extras around;
    std::string last_file;
    u64 bytes = 0;
    for (const Input& input : open_inputs(request.files, request.read, failures)) {
        require_room_for(bytes, "the flames of " + input.file.name());
        failures.attempt([&] {
            Flame flame = input.file.read(input.index, request.read.dialect);
            const std::string place = fmt::format("{}:{}", input.file.name(), flame.line);
            request.changes.apply_checked(flame.genome, place);
            for (const std::string& warning : flame.warnings) warn(fmt::format("{}: {}", place, warning));
            if (flame.genome.final_xforms.size() > 1 && flame.genome.dialect == Dialect::flam3)
                warn(place + ": flam3 will use only the first final xform");
            // With its tree of XML.
            bytes += 3 * footprint_of(flame.genome);
            genomes.push_back(std::move(flame.genome));
            if (std::exchange(last_file, input.file.name()) == input.file.name()) return;
            const Extras more = input.file.extras();
            around.attributes.insert(around.attributes.end(), more.attributes.begin(), more.attributes.end());
            around.elements.insert(around.elements.end(), more.elements.begin(), more.elements.end());
        });
    }
    // The output may be the input, and must not lose the flame that could not be read.
    failures.conclude();
    write_flames(request.out, to_xml(genomes, around));
}

}  // namespace

void add_convert_command(const Command& app) {
    const auto request = std::make_shared<ConvertRequest>();
    const Command command = app.subcommand("convert", "Write flames as clean XML, each in its own dialect");
    command.files(request->files, flame_files_help);
    add_flame_output(command, request->out);
    request->read.add_to(command);
    request->changes.add_to(command);
    command.footer(
        "Examples:\n"
        "  flambeau convert picture.png -o picture.flame\n"
        "  flambeau convert pack.flame --index 3 --palette photo.jpg -o recoloured.flame");
    command.on_run([request] { convert(*request); });
}

}  // namespace flambeau::cli
