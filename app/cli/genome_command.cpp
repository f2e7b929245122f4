#include <atomic>

#include "app/cli/commands.h"
#include "app/cli/flame_output.h"
#include "app/cli/inputs.h"
#include "app/cli/signals.h"
#include "base/system.h"
#include "genome/breeding/breed.h"
#include "genome/validate.h"
#include "render/analysis/selection.h"
#include "render/jobs/still.h"
#include "render/output/contact_sheet.h"

namespace flambeau::cli {
namespace {

struct GenomeRequest {
    std::vector<std::string> files;
    std::string out, sheet;
    DrawOptions draw;
    Breeding breeding;
    std::vector<const VariationInfo*> excluded;
    std::span<const Style> styles;  // Those to choose from. With none, random flames have no style.
    Selection selection;
    Mutation mutation = Mutation::any;
    Crossing crossing = Crossing::any;
    int count = 1;
};

using Breed = std::function<Genome(u64 seed)>;

std::vector<const VariationInfo*> parse_variations(const std::string& text) {
    std::vector<const VariationInfo*> variations;
    for (const std::string_view word : split(text, ", ")) {
        const std::size_t number = parse_number<std::size_t>(word).value_or(flam3_variation_count);
        variations.push_back(number < flam3_variation_count ? &variation_catalog()[number]
                                                            : find_variation(word));
        if (variations.back() == nullptr)
            throw BadValue(fmt::format("variations' names or numbers (there is no {})", word));
    }
    if (variations.empty()) throw BadValue("variations' names or numbers");
    return variations;
}

std::span<const Style> parse_style(const std::string& name) {
    if (name == "any") return styles();
    try {
        return {&find_style(name), 1};
    } catch (const Error& error) {
        throw BadOption(error.what());
    }
}

Breeding breeding_of(const GenomeRequest& request) {
    Breeding breeding = request.breeding;
    for (const NamedPalette& palette : request.draw.changes.palettes)
        breeding.palettes.push_back(palette.colors);
    if (request.excluded.empty()) return breeding;
    if (breeding.variations.empty()) {
        for (const VariationInfo& info : variation_catalog().first(flam3_variation_count))
            breeding.variations.push_back(&info);
    }
    for (const VariationInfo* const info : request.excluded) std::erase(breeding.variations, info);
    if (breeding.variations.empty()) throw Error("--exclude leaves no variation");
    return breeding;
}

// Returns a list for each file. `--set` is for the children.
std::vector<std::vector<Genome>> read_parents(const GenomeRequest& request) {
    Failures failures;
    DrawOptions options = request.draw;
    options.changes.assignments.clear();
    std::vector<std::vector<Genome>> parents;
    for (const std::string& file : request.files) {
        std::vector<Genome>& own = parents.emplace_back();
        for (const Input& input : open_inputs({file}, request.draw.read, failures))
            failures.attempt([&] { own.push_back(reported(prepare_quietly(input, options)).genome); });
    }
    failures.conclude();
    return parents;
}

// Returns two different places below `count`, or the same if there is only one.
std::pair<std::size_t, std::size_t> pick_two(u64 seed, std::size_t count) {
    const std::size_t first = rng::derive_seed(seed, 1) % count;
    return {first, (first + 1 + rng::derive_seed(seed, 2) % std::max<std::size_t>(count - 1, 1)) % count};
}

const Genome& pick(const std::vector<Genome>& genomes, u64 seed) {
    return genomes[rng::derive_seed(seed, 3) % genomes.size()];
}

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

void assign_values(const GenomeRequest& request, Genome& genome) {
    for (const Assignment& assignment : request.draw.changes.assignments) assignment.apply_to(genome);
    validate(genome);
}

// `select` returns a finished flame, which is named for its kind.
void write_selected(const GenomeRequest& request, const Breed& select) {
    jobs::InputFiles inputs = input_files(request.files, request.draw.read, request.draw.changes);
    check_flame_destination(request.out, inputs);
    if (!request.sheet.empty()) {
        inputs.check(request.sheet);
        jobs::check_destination(request.sheet, {}, {});
    }
    const RenderOptions& options = request.draw.render;
    std::vector<Genome> genomes(request.count);
    {
        ProgressBar bar("breeding", true);
        std::atomic<int> done = 0;
        const auto breed_one = [&](std::size_t i) {
            Genome& genome = genomes[i] = select(rng::derive_seed(options.seed, i));
            genome.name += fmt::format(" {}.{}", options.seed, i);
            genome.time = static_cast<double>(i);
            // A try is judged with the values of `--set`, which are set again because framing changes some.
            assign_values(request, genome);
            ++done;
        };
        parallel_for(genomes.size(), threads_for(options.threads), breed_one,
                     [&] { bar.show(1.0 * done / request.count); });
    }
    write_flames(request.out, to_xml(genomes));
    if (!request.sheet.empty()) write_contact_sheet(request, genomes);
}

void breed_flames(const GenomeRequest& request, std::string_view kind, const Breed& breed) {
    const auto assigned = [&](u64 seed) {
        Genome genome = breed(seed);
        assign_values(request, genome);
        return genome;
    };
    write_selected(request, [&](u64 seed) {
        Genome genome = select_flame(assigned, seed, request.selection);
        genome.name = kind;
        return genome;
    });
}

void make_random(GenomeRequest request) {
    request.selection.is_choosy = true;
    const Breeding breeding = breeding_of(request);
    GenomeOptions changes = request.draw.changes;
    changes.palettes.clear();
    changes.assignments.clear();
    Genome plain = random_genome({}, 0);
    changes.apply_checked(plain, "random");
    if (request.styles.empty()) {
        breed_flames(request, "random", [&](u64 seed) {
            Genome genome = random_genome(breeding, seed);
            changes.apply_to(genome);
            return genome;
        });
        return;
    }
    const auto adjust = [&](Genome& genome) {
        changes.apply_to(genome);
        assign_values(request, genome);
    };
    write_selected(request, [&](u64 seed) {
        // The tries take their seeds from 0 up, so the choice takes its own from the other end.
        const Style& style = request.styles[rng::derive_seed(seed, ~u64{0}) % request.styles.size()];
        return random_flame(style, breeding, seed, {request.selection.tries, adjust});
    });
}

void make_mutants(GenomeRequest request) {
    if (request.mutation == Mutation::color_palette) request.selection.keeps_view = true;
    const auto parents = read_parents(request);
    const Breeding breeding = breeding_of(request);
    breed_flames(request, "mutant", [&](u64 seed) {
        const Genome& parent = pick(parents[pick_two(seed, parents.size()).first], seed);
        Genome child = mutated(parent, request.mutation, breeding, seed);
        child.extras.elements.push_back(edit_element("mutate", parent));
        return child;
    });
}

void make_crosses(const GenomeRequest& request) {
    auto parents = read_parents(request);
    if (parents.size() == 1) {
        std::vector<Genome> all = std::move(parents[0]);
        parents.clear();
        for (Genome& genome : all) parents.push_back({std::move(genome)});
    }
    if (parents.size() < 2) throw Error(request.files[0] + ": a cross needs two flames");
    breed_flames(request, "cross", [&](u64 seed) {
        auto [first, second] = pick_two(seed, parents.size());
        if (first > second) std::swap(first, second);
        return crossed(pick(parents[first], seed), pick(parents[second], ~seed), request.crossing, seed);
    });
}

void add_shared_options(const Command& command, GenomeRequest& request) {
    add_flame_output(command, request.out);
    command.number<int>("-n,--count", request.count, "How many flames (default 1)", 1, 10000);
    command.option("--sheet", "PICTURE", "Also draw them, numbered, on a contact sheet",
                   [&request](const std::string& path) { request.sheet = path; });
    command.number<int>("--tries", request.selection.tries, "For each flame, before giving up (default 500)",
                        1, 100000);
    request.draw.add_to(command);
}

void add_chance_options(const Command& command, GenomeRequest& request) {
    command.number<int>("--symmetry", request.breeding.symmetry,
                        "N-fold; negative adds a mirror; 1 is none (default 0: by chance)", -100, 100);
    command.option(
        "--variations", "LIST", "Only these, by name or flam3's number, with commas",
        [&request](const std::string& text) { request.breeding.variations = parse_variations(text); });
    command.option("--exclude", "LIST", "Never these",
                   [&request](const std::string& text) { request.excluded = parse_variations(text); });
}

}  // namespace

void add_genome_command(const Command& app) {
    const auto request = std::make_shared<GenomeRequest>();
    const Command genome = app.subcommand("genome", "Breed new flames");
    genome.require_subcommand();
    genome.footer(
        "Examples:\n"
        "  flambeau genome random --count 24 --seed 7 -o new.flame --sheet new.png\n"
        "  flambeau genome random --style grand-julian --count 12 -o julians.flame --sheet julians.png\n"
        "  flambeau genome mutate new.flame --index 5 --count 12 -o kin.flame --sheet kin.png\n"
        "  flambeau genome cross flames/nautilus.flame flames/tide-pool.flame -o child.flame");

    const Command random = genome.subcommand("random", "Make flames from nothing");
    add_chance_options(random, *request);
    random.number<int>("--xforms", request->breeding.xforms, "How many (default: 2 to 6)", 1, max_xforms / 2);
    random.option("--style", "NAME",
                  "One that `flambeau styles` lists, or any for one by chance for each flame",
                  [request](const std::string& name) { request->styles = parse_style(name); });
    for (const char* const other : {"--xforms", "--variations", "--exclude"})
        random.exclude("--style", other);
    random.on_run([request] { make_random(*request); });

    const Command mutate = genome.subcommand("mutate", "Change flames by chance");
    add_chance_options(mutate, *request);
    mutate.choice("--method", request->mutation, {mutation_names.begin(), mutation_names.end()},
                  "As in flam3-genome (default any)");
    mutate.number<double>("--speed", request->breeding.speed, "How far all_coefs goes (default 0.1)", 0, 100);
    mutate.on_run([request] { make_mutants(*request); });

    const Command cross =
        genome.subcommand("cross", "Mix two flames: one from each of two files, or both from one");
    cross.choice("--method", request->crossing, {crossing_names.begin(), crossing_names.end()},
                 "As in flam3-genome (default any)");
    cross.on_run([request] { make_crosses(*request); });

    for (const Command& command : {mutate, cross}) {
        command.files(request->files, flame_files_help);
        command.flag("--keep-view", request->selection.keeps_view, "Keep the parent's view and brightness");
    }
    for (const Command& command : {random, mutate, cross}) add_shared_options(command, *request);
}

}  // namespace flambeau::cli
