#include "app/cli/breed_options.h"
#include "app/cli/commands.h"
#include "app/cli/flame_output.h"
#include "app/cli/signals.h"
#include "render/jobs/still.h"
#include "render/output/contact_sheet.h"

namespace flambeau::cli {
namespace {

struct GenomeRequest : BreedOptions {
    std::vector<std::string> files;
    std::string out, sheet;
};

void write_contact_sheet(const GenomeRequest& request, const std::vector<Genome>& genomes) {
    Renderer renderer = make_renderer(request.draw.render);
    ProgressBar bar(request.sheet, true);
    std::vector<Image> pictures;
    for (const Genome& genome : genomes) {
        bar.show(static_cast<double>(pictures.size()) / static_cast<double>(genomes.size()));
        pictures.push_back(renderer.render(jobs::as_thumbnail(genome, 320, 240, 100)));
    }
    const DeferredSignals deferred;
    write_image(request.sheet, contact_sheet(pictures));
}

void breed(const GenomeRequest& request) {
    Failures failures;
    Parents parents;
    for (const std::string& file : request.files)
        parents.push_back(request.read_parents(open_inputs({file}, request.draw.read, failures), failures));
    failures.conclude();
    if (request.kind == BreedKind::cross && parents.size() == 1 && parents[0].size() < 2)
        throw Error(request.files[0] + ": a cross needs two flames");
    jobs::InputFiles inputs = input_files(request.files, request.draw.read, request.draw.changes);
    check_flame_destination(request.out, inputs);
    if (!request.sheet.empty()) {
        inputs.check(request.sheet);
        jobs::check_destination(request.sheet, {}, {});
    }
    std::vector<Genome> genomes;
    {
        ProgressBar bar("breeding", true);
        genomes = request.breed(std::move(parents), [&](double done) {
            bar.show(done);
            return true;
        });
    }
    write_flames(request.out, to_xml(genomes));
    if (!request.sheet.empty()) write_contact_sheet(request, genomes);
}

void add_breed_command(const Command& command, BreedKind kind) {
    const auto request = std::make_shared<GenomeRequest>();
    request->kind = kind;
    if (kind != BreedKind::random) command.files(request->files, flame_files_help);
    add_flame_output(command, request->out);
    command.option("--sheet", "PICTURE", "Also draw them, numbered, on a contact sheet",
                   [request](const std::string& path) { request->sheet = path; });
    request->add_to(command);
    command.on_run([request] { breed(*request); });
}

}  // namespace

void add_genome_command(const Command& app) {
    const Command genome = app.subcommand("genome", "Breed new flames");
    genome.require_subcommand();
    genome.footer(
        "Examples:\n"
        "  flambeau genome random --count 24 --seed 7 -o new.flame --sheet new.png\n"
        "  flambeau genome random --style grand-julian --count 12 -o julians.flame --sheet julians.png\n"
        "  flambeau genome mutate new.flame --index 5 --count 12 -o kin.flame --sheet kin.png\n"
        "  flambeau genome cross flames/nautilus.flame flames/tide-pool.flame -o child.flame");
    add_breed_command(genome.subcommand("random", "Make flames from nothing"), BreedKind::random);
    add_breed_command(genome.subcommand("mutate", "Change flames by chance"), BreedKind::mutate);
    add_breed_command(
        genome.subcommand("cross", "Mix two flames: one from each of two files, or both from one"),
        BreedKind::cross);
}

}  // namespace flambeau::cli
