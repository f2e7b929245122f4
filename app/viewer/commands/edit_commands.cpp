#include "app/viewer/commands/edit_commands.h"

#include <random>

#include "app/viewer/model/edits.h"
#include "app/viewer/model/pack_edits.h"
#include "app/viewer/model/random_flames.h"
#include "render/framing.h"

namespace flambeau::viewer::commands {
namespace {

Genome edited_layer_of(const ViewerState& s) {
    return split_layers(s.document.genome()).at(s.edited_layer());
}

// `add` returns the new xforms, which are selected once the edit has been accepted.
void add_and_select(ViewerState& s, const std::function<std::vector<std::size_t>(Genome&)>& add) {
    std::vector<std::size_t> numbers;
    s.edit([&](Genome& genome) { numbers = add(genome); });
    s.xforms.choose(numbers);
    s.show_tab(Tab::xforms);
}

}  // namespace

void undo(ViewerState& s) {
    if (const std::string label = s.document.undo(); !label.empty()) s.show_message("Undid " + label);
}

void redo(ViewerState& s) {
    if (const std::string label = s.document.redo(); !label.empty()) s.show_message("Redid " + label);
}

void make_random(ViewerState& s) {
    if (s.random_flame.valid()) return;
    s.random_flame =
        std::async(std::launch::async, [style = s.settings.style, seed = std::random_device()() % 1'000'000] {
            return named_random_flame(style, seed);
        });
}

void fit(ViewerState& s) {
    s.edit([](Genome& genome) {
        if (fit_view(genome) != Extent::fitted)
            throw Error("there is nothing to fit: the flame diverges, is a point or is hidden");
    });
}

void delete_flames(ViewerState& s) {
    const std::size_t count = s.document.selection().size();
    viewer::delete_flames(s.document);
    s.show_message(count == 1 ? "Deleted the flame; Ctrl+Z brings it back"
                              : "Deleted " + std::to_string(count) + " flames; Ctrl+Z brings them back");
}

void select_file(ViewerState& s) {
    for (const std::shared_ptr<Entry>& entry : s.document.current().file->entries())
        s.document.set_selected(entry, true);
}

void add_xform(ViewerState& s, XformList list) {
    add_and_select(s, [&](Genome& genome) { return std::vector{viewer::add_xform(genome, list)}; });
}

void add_linked_xform(ViewerState& s) {
    add_and_select(
        s, [&](Genome& genome) { return std::vector{viewer::add_linked_xform(genome, s.xforms.numbers())}; });
}

void duplicate_xforms(ViewerState& s) {
    add_and_select(s, [&](Genome& genome) { return viewer::duplicate_xforms(genome, s.xforms.numbers()); });
}

void delete_xforms(ViewerState& s) {
    const std::vector<std::size_t> numbers = s.xforms.numbers();
    s.edit([&](Genome& genome) {
        viewer::delete_xforms(genome, numbers);
        if (genome.xforms.empty() && !genome.more_layers.empty())
            throw Error("a layer needs an xform; delete the layer instead");
    });
    s.xforms.choose(numbers[0]);
}

void copy_xforms(ViewerState& s) {
    s.copied_xforms = viewer::copy_xforms(edited_layer_of(s), s.xforms.numbers());
}

void paste_xforms(ViewerState& s) {
    add_and_select(s, [&](Genome& genome) { return viewer::paste_xforms(genome, s.copied_xforms); });
}

void copy_affine(ViewerState& s) {
    Genome layer = edited_layer_of(s);
    s.copied_affine = s.edited_affine(xform_at(layer, s.xforms.current()));
}

void paste_affine(ViewerState& s) {
    if (s.copied_affine)
        s.edit_triangles(
            [copied = s.notation().triangle_of(*s.copied_affine)](const Affine& /*old*/) { return copied; });
}

void select_all_xforms(ViewerState& s) {
    s.xforms.extend_to(0);
    s.xforms.extend_to(xform_count(edited_layer_of(s)) - 1);
}

void step_xform(ViewerState& s, int direction) {
    const std::size_t count = xform_count(edited_layer_of(s));
    s.xforms.choose((s.xforms.current() + count + direction) % count);
}

void pick_variation(ViewerState& s) {
    s.show_tab(Tab::xforms);
    s.shows_variation_picker = true;
    s.window.input().expect_typing();
}

}  // namespace flambeau::viewer::commands
