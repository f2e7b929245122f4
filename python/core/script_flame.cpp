#include "python/core/script_flame.h"

#include <algorithm>

#include "base/parse.h"
#include "genome/formats/flame_reader.h"
#include "genome/formats/resources.h"
#include "genome/validate.h"

namespace flambeau::python {
namespace {

void check_index(std::size_t index, std::size_t count, std::string_view noun) {
    if (index >= count) throw GenomeError(fmt::format("there is no {} {}", noun, index));
}

}  // namespace

std::set<std::filesystem::path> FlameOrigin::paths() const {
    std::set<std::filesystem::path> all = ancestors;
    if (!path.empty()) all.insert(path);
    return all;
}

ScriptFlame::ScriptFlame(Genome genome) {
    flame.genome = std::move(genome);
}

cli::Input ScriptFlame::input() const {
    Flame current = flame;
    if (has_moved_unsupported) {
        current.unsupported = read_again(to_xml(genome())).unsupported;
        for (Unsupported& part : current.unsupported) part.line = flame.line;
    }
    return {FlameFile(std::move(current), origin.name), 0, origin.settings, is_quality_chosen};
}

Flame ScriptFlame::read_again(const std::string& xml) const {
    Flame again = formats::read_flame(trimmed(xml), origin.name, flame.line, Dialect::automatic,
                                      formats::Validation::skipped)
                      .flame;
    formats::link_files(again.genome, folder());
    again.warnings.clear();
    return again;
}

void ScriptFlame::add_files_to(jobs::InputFiles& files) const {
    for (const std::filesystem::path& path : origin.paths()) files.add(path);
}

std::optional<std::filesystem::path> ScriptFlame::folder() const {
    // As on the command line, a flame from a picture or from a text has only the files that it carries.
    if (origin.path.empty() || origin.settings) return std::nullopt;
    return origin.path.parent_path();
}

LayerInFront ScriptFlame::in_front(std::size_t layer) {
    check_index(layer, count_layers(genome()), "layer");
    return {genome(), layer};
}

Xform& ScriptFlame::xform(XformList list, std::size_t index) {
    check_index(index, xforms_in(genome(), list).size(), "xform");
    return xforms_in(genome(), list)[index];
}

void ScriptFlame::insert_xform(XformList list, std::size_t index, Xform added) {
    std::vector<Xform>& xforms = xforms_in(genome(), list);
    check_index(index, xforms.size() + 1, "place for xform");
    check_xform_count(xforms.size() + 1);
    // Xforms that are copied in one by one may already have xaos for the next.
    if (list == XformList::regular && index < xforms.size()) {
        genome().insert_xform(index, std::move(added));
    } else {
        xforms.insert(xforms.begin() + static_cast<std::ptrdiff_t>(index), std::move(added));
    }
}

void ScriptFlame::erase_xform(XformList list, std::size_t index) {
    std::vector<Xform>& xforms = xforms_in(genome(), list);
    check_index(index, xforms.size(), "xform");
    if (list == XformList::regular) {
        genome().erase_xform(index);
    } else {
        xforms.erase(xforms.begin() + static_cast<std::ptrdiff_t>(index));
    }
    has_moved_unsupported = may_have_unsupported();
}

void ScriptFlame::add_layer(Layer added) {
    check_layer_count(count_layers(genome()) + 1);
    genome().more_layers.push_back(std::move(added));
}

void ScriptFlame::erase_layer(std::size_t index) {
    std::vector<Layer>& more = genome().more_layers;
    check_index(index, count_layers(genome()), "layer");
    if (more.empty()) throw GenomeError("a flame needs at least one layer");
    if (index == 0) swap_layer(genome(), more[0]);
    more.erase(more.begin() + std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(index) - 1, 0));
    has_moved_unsupported = may_have_unsupported();
}

std::vector<std::array<double, 4>> channels_of(const Palette& palette) {
    std::vector<std::array<double, 4>> colors;
    colors.reserve(palette.size());
    for (const Color& color : palette) colors.push_back({color.red, color.green, color.blue, color.alpha});
    return colors;
}

}  // namespace flambeau::python
