#include "genome/tables.h"

#include <algorithm>
#include <set>

#include "base/digest.h"
#include "base/encoding.h"
#include "base/error.h"
#include "genome/layers.h"
#include "genome/linked_files.h"
#include "genome/variations/shared/picture_decoder.h"
#include "genome/variations/table_builder.h"

namespace flambeau {
namespace {

// A genome stands for its first layer.
template <class SomeLayer, class Visit>
void visit_layer_uses(SomeLayer& layer, const Visit& visit) {
    for (auto* const xforms : {&layer.xforms, &layer.final_xforms, &layer.background_xforms}) {
        for (auto& xform : *xforms) std::ranges::for_each(xform.variations, visit);
    }
}

template <class SomeGenome, class Visit>
void visit_all_uses(SomeGenome& genome, const Visit& visit) {
    visit_layer_uses(genome, visit);
    for (auto& layer : genome.more_layers) visit_layer_uses(layer, visit);
}

template <class SomeGenome, class Visit>
void visit_resources(SomeGenome& genome, const Visit& visit) {
    visit_all_uses(genome, [&](auto& use) { std::ranges::for_each(use.resources, visit); });
    if (auto& picture = genome.tone.compositing.picture) visit(*picture);
}

void note_table(const VariationUse& use, const Palette& palette, TableNotes& notes) try {
    if (use.info->build == nullptr || !use.acts() || !notes.problem.empty()) return;
    const auto add = [&](const std::vector<std::string>& remarks, std::vector<std::string>& all) {
        for (const std::string& remark : remarks) {
            std::string text = displayable(remark);
            if (!text.starts_with(use.info->spelling)) text = fmt::format("{}: {}", use.info->spelling, text);
            if (std::ranges::count(all, text) == 0) all.push_back(std::move(text));
        }
    };
    const auto built = variations::built_table(use, palette);
    add(built->warnings, notes.warnings);
    add(built->unsupported, notes.unsupported);
    if (!built->subflame) return;
    const TableNotes inner = build_tables(*built->subflame);
    add(inner.warnings, notes.warnings);
    add(inner.unsupported, notes.unsupported);
    if (!inner.problem.empty()) notes.problem = fmt::format("{}: {}", use.info->spelling, inner.problem);
} catch (const Error& error) {
    notes.problem = displayable(error.what());
}

}  // namespace

TableNotes build_tables(const Genome& genome) {
    TableNotes notes;
    try {
        if (const auto& picture = genome.tone.compositing.picture)
            variations::decode_picture(picture->file());
    } catch (const Error& error) {
        notes.problem = "background_image: " + displayable(error.what());
    }
    bool has_tables = false;
    visit_all_uses(genome, [&](const VariationUse& use) { has_tables |= use.info->build != nullptr; });
    if (!has_tables) return notes;
    for (const Genome& layer : drawn_layers(genome))
        visit_layer_uses(layer, [&](const VariationUse& use) { note_table(use, layer.palette, notes); });
    return notes;
}

void link_resources(Genome& genome, const std::shared_ptr<LinkedFiles>& files) {
    visit_resources(genome, [&](ResourceValue& resource) { resource.link(files); });
}

bool has_resources(const Genome& genome) {
    bool has_any = false;
    visit_resources(genome, [&](const ResourceValue& /*resource*/) { has_any = true; });
    return has_any;
}

std::map<std::string_view, std::string_view> files_in_use(const Genome& genome) {
    std::map<std::string_view, std::string_view> files;
    visit_resources(genome, [&](const ResourceValue& resource) {
        if (const std::string* const content = resource.file_if_read())
            files.emplace(resource.bytes(), *content);
    });
    return files;
}

std::string files_identity(const Genome& genome) {
    std::string identity;
    for (const auto& file : files_in_use(genome)) identity += digest_of(file.second);
    return identity;
}

std::vector<std::filesystem::path> linked_paths(const Genome& genome) {
    std::set<const LinkedFiles*> seen;
    std::vector<std::filesystem::path> paths;
    visit_resources(genome, [&](const ResourceValue& resource) {
        const LinkedFiles* const files = resource.linked_files().get();
        if (files != nullptr && seen.insert(files).second)
            std::ranges::move(files->paths(), std::back_inserter(paths));
    });
    return paths;
}

}  // namespace flambeau
