#include "app/cli/animation_flames.h"

#include "base/digest.h"
#include "base/error_source.h"
#include "genome/curve_edits.h"
#include "genome/footprint.h"
#include "genome/formats/flame_writer.h"
#include "genome/parameter_path.h"
#include "genome/tables.h"

namespace flambeau::cli {

AnimationFlames::AnimationFlames(std::vector<Input> inputs, DrawOptions draw,
                                 std::optional<int> temporal_samples, jobs::Tracks tracks)
    : inputs_(std::move(inputs)),
      draw_(std::move(draw)),
      temporal_samples_(temporal_samples),
      tracks_(std::move(tracks)) {}

const Genome& AnimationFlames::at(std::size_t index) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = genomes_.find(index); found != genomes_.end()) return found->second;
    const Input& input = inputs_.at(index);
    Drawable flame = prepare_for_drawing(input, draw_);
    if (!flame.quality_note.empty() && !raised_files_.insert(input.file.name()).second)
        flame.quality_note.clear();
    with_source(flame.place, [&] { tracks_.make_places_in(flame.genome); });
    flame = reported(std::move(flame));
    set_temporal_samples(flame.genome);
    lighten(flame.genome);
    return genomes_[index] = std::move(flame.genome);
}

void AnimationFlames::read(std::size_t first, std::size_t count, Failures& failures) {
    for (std::size_t i = 0; i < std::min(count, inputs_.size()); ++i) {
        const std::size_t index = (first + i) % inputs_.size();
        failures.attempt([&] { bytes_ += footprint_of(at(index)); });
        require_room_for(bytes_, "the flames of " + inputs_[index].file.name());
    }
}

std::vector<SequencePart> AnimationFlames::parts(Failures& failures) {
    std::vector<SequencePart> all(inputs_.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto is_of_part = [](const Assignment& each) {
            return ParameterPath(each.path).spec->control.section == Section::sequence;
        };
        if (inputs_[i].file.may_have_part(inputs_[i].index) ||
            std::ranges::any_of(draw_.changes.assignments, is_of_part))
            failures.attempt([&] { all[i] = at(i).sequence; });
    }
    return all;
}

jobs::Tracks AnimationFlames::resized_tracks() const {
    jobs::Tracks tracks = tracks_;
    if (!draw_.changes.size) return tracks;
    GenomeOptions unsized = draw_.changes;
    unsized.size.reset();
    Genome genome = inputs_.at(0).file.read(inputs_[0].index, draw_.read.dialect).genome;
    unsized.apply_to(genome);
    tracks.magnify(fitting_factor(genome.camera.size, *draw_.changes.size));
    return tracks;
}

void AnimationFlames::adjust(Genome& genome) const {
    draw_.changes.apply_to(genome);
    set_temporal_samples(genome);
}

void AnimationFlames::set_temporal_samples(Genome& genome) const {
    genome.animation.temporal_samples = temporal_samples_.value_or(genome.animation.temporal_samples);
}

std::string AnimationFlames::identity() {
    std::string text = fmt::format("{} {} {}", name_of(draw_.read.dialect), temporal_samples_.value_or(0),
                                   draw_.changes.identity());
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
        const Input& input = inputs_[i];
        // cuburn's JSON also depends on its profile, and on the files that it links to.
        text += input.file.is_xml() ? digest_of(input.file.source(input.index)) : digest_of(to_xml(at(i)));
        // Only a flame that may name a file is read this early.
        if (!input.file.is_xml() ||
            input.file.source(input.index).find("_filename") != std::string_view::npos)
            text += files_identity(at(i));
        text += input.is_own_picture() ? 'p' : ' ';
    }
    return text;
}

std::string AnimationFlames::as_fresh_xml() const try {
    std::vector<Genome> genomes;
    for (const Input& input : inputs_)
        adjust(genomes.emplace_back(input.file.read(input.index, draw_.read.dialect).genome));
    return formats::fresh_xml(genomes);
} catch (const Error&) {
    // No frame was drawn of flames that cannot all be read.
    return {};
}

}  // namespace flambeau::cli
