#include "app/cli/breed_options.h"

#include <atomic>
#include <thread>

#include "base/system.h"
#include "genome/validate.h"

namespace flambeau::cli {
namespace {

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

Breeding breeding_of(const BreedOptions& request) {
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

// Returns two different places below `count`, or the same if there is only one.
std::pair<std::size_t, std::size_t> pick_two(u64 seed, std::size_t count) {
    const std::size_t first = rng::derive_seed(seed, 1) % count;
    return {first, (first + 1 + rng::derive_seed(seed, 2) % std::max<std::size_t>(count - 1, 1)) % count};
}

const Genome& pick(const std::vector<Genome>& genomes, u64 seed) {
    return genomes[rng::derive_seed(seed, 3) % genomes.size()];
}

class Breeder {
public:
    Breeder(BreedOptions request, const Progress& progress)
        : request_(std::move(request)), breeding_(breeding_of(request_)), progress_(progress) {}

    std::vector<Genome> make_random() {
        request_.selection.is_choosy = true;
        GenomeOptions changes = request_.draw.changes;
        changes.palettes.clear();
        changes.assignments.clear();
        Genome plain = random_genome({}, 0);
        changes.apply_checked(plain, "random");
        if (request_.styles.empty()) {
            return breed_flames("random", [&](u64 seed) {
                Genome genome = random_genome(breeding_, seed);
                changes.apply_to(genome);
                return genome;
            });
        }
        const auto adjust = [&](Genome& genome) {
            changes.apply_to(genome);
            begin_try(genome);
        };
        return select_all([&](u64 seed) {
            // The tries take their seeds from 0 up, so the choice takes its own from the other end.
            const Style& style = request_.styles[rng::derive_seed(seed, ~u64{0}) % request_.styles.size()];
            return random_flame(style, breeding_, seed, {request_.selection.tries, adjust});
        });
    }

    std::vector<Genome> make_mutants(const Parents& parents) {
        if (request_.mutation == Mutation::color_palette) request_.selection.keeps_view = true;
        return breed_flames("mutant", [&](u64 seed) {
            const Genome& parent = pick(parents[pick_two(seed, parents.size()).first], seed);
            Genome child = mutated(parent, request_.mutation, breeding_, seed);
            child.extras.elements.push_back(edit_element("mutate", parent));
            return child;
        });
    }

    std::vector<Genome> make_crosses(Parents parents) {
        if (parents.size() == 1) {
            std::vector<Genome> all = std::move(parents[0]);
            parents.clear();
            for (Genome& genome : all) parents.push_back({std::move(genome)});
        }
        return breed_flames("cross", [&](u64 seed) {
            auto [first, second] = pick_two(seed, parents.size());
            if (first > second) std::swap(first, second);
            return crossed(pick(parents[first], seed), pick(parents[second], ~seed), request_.crossing, seed);
        });
    }

private:
    // Throws `Cancelled` on every thread, once the caller's has been asked to stop.
    void poll() {
        if (std::this_thread::get_id() == caller_ && progress_ && !progress_(1.0 * done_ / request_.count))
            stops_ = true;
        if (stops_) throw Cancelled();
    }

    void assign_values(Genome& genome) const {
        for (const Assignment& assignment : request_.draw.changes.assignments) assignment.apply_to(genome);
        validate(genome);
    }

    void begin_try(Genome& genome) {
        poll();
        assign_values(genome);
    }

    // `select` returns a finished flame, which is named for its kind.
    std::vector<Genome> select_all(const Breed& select) {
        const RenderOptions& options = request_.draw.render;
        std::vector<Genome> genomes(request_.count);
        parallel_for(genomes.size(), threads_for(options.threads), [&](std::size_t i) {
            Genome& genome = genomes[i] = select(rng::derive_seed(options.seed, i));
            genome.name += fmt::format(" {}.{}", options.seed, i);
            genome.time = static_cast<double>(i);
            // A try is judged with the values of `--set`, which are set again because framing changes some.
            assign_values(genome);
            ++done_;
        });
        return genomes;
    }

    std::vector<Genome> breed_flames(std::string_view kind, const Breed& breed) {
        const auto assigned = [&](u64 seed) {
            Genome genome = breed(seed);
            begin_try(genome);
            return genome;
        };
        return select_all([&](u64 seed) {
            Genome genome = select_flame(assigned, seed, request_.selection);
            genome.name = kind;
            return genome;
        });
    }

    BreedOptions request_;
    Breeding breeding_;
    const Progress& progress_;
    std::thread::id caller_ = std::this_thread::get_id();
    std::atomic<int> done_ = 0;
    std::atomic<bool> stops_ = false;
};

void add_chance_options(const Command& command, BreedOptions& request) {
    command.number<int>("--symmetry", request.breeding.symmetry,
                        "N-fold; negative adds a mirror; 1 is none (default 0: by chance)", -100, 100);
    command.option(
        "--variations", "LIST", "Only these, by name or flam3's number, with commas",
        [&request](const std::string& text) { request.breeding.variations = parse_variations(text); });
    command.option("--exclude", "LIST", "Never these",
                   [&request](const std::string& text) { request.excluded = parse_variations(text); });
}

}  // namespace

void BreedOptions::add_to(const Command& command) {
    if (kind != BreedKind::cross) add_chance_options(command, *this);
    if (kind == BreedKind::random) {
        command.number<int>("--xforms", breeding.xforms, "How many (default: 2 to 6)", 1, max_xforms / 2);
        command.option("--style", "NAME",
                       "One that `flambeau styles` lists, or any for one by chance for each flame",
                       [this](const std::string& name) { styles = parse_style(name); });
        for (const char* const other : {"--xforms", "--variations", "--exclude"})
            command.exclude("--style", other);
    } else if (kind == BreedKind::mutate) {
        command.choice("--method", mutation, {mutation_names.begin(), mutation_names.end()},
                       "As in flam3-genome (default any)");
        command.number<double>("--speed", breeding.speed, "How far all_coefs goes (default 0.1)", 0, 100);
    } else {
        command.choice("--method", crossing, {crossing_names.begin(), crossing_names.end()},
                       "As in flam3-genome (default any)");
    }
    if (kind != BreedKind::random)
        command.flag("--keep-view", selection.keeps_view, "Keep the parent's view and brightness");
    command.number<int>("-n,--count", count, "How many flames (default 1)", 1, 10000);
    command.number<int>("--tries", selection.tries, "For each flame, before giving up (default 500)", 1,
                        100000);
    draw.add_to(command);
}

std::vector<Genome> BreedOptions::read_parents(const std::vector<Input>& inputs, Failures& failures) const {
    // `--set` is for the children.
    DrawOptions options = draw;
    options.changes.assignments.clear();
    std::vector<Genome> parents;
    for (const Input& input : inputs)
        failures.attempt([&] { parents.push_back(reported(prepare_quietly(input, options)).genome); });
    return parents;
}

std::vector<Genome> BreedOptions::breed(Parents parents, const Progress& progress) const {
    Breeder breeder(*this, progress);
    if (kind == BreedKind::random) return breeder.make_random();
    return kind == BreedKind::mutate ? breeder.make_mutants(parents)
                                     : breeder.make_crosses(std::move(parents));
}

}  // namespace flambeau::cli
