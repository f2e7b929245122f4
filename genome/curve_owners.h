// Where a genome keeps its motion curves, and what their paths mean.
#pragma once

#include "genome/parameter_path.h"

namespace flambeau {

/// Reads the path of a value that changes with the frame. Throws a `GenomeError` if none can have it.
ParameterPath animated_path(std::string_view text);

/// The same for a curve that a flame keeps, which cannot have a path that plans a still.
ParameterPath curve_path(std::string_view text);

/// Tells whether a still needs the parameter before its curves are read.
bool plans_a_still(std::string_view path);

/// Tells whether the path moves the camera.
bool is_camera_path(std::string_view path);

/// Returns the values that a curve of that path can have.
ParameterSpec curve_spec(std::string_view path);

/// Returns the value within the parameter's range, and rounded if it must be whole.
double held(const ParameterSpec& spec, double value);

/// Throws a `GenomeError` unless the keys are in order and within the limits.
void check_keys(const MotionCurve& curve);

/// Makes a place for the path's curve: it adds a variation that the xform lacks, and removes the parameter's
/// curves. Throws a `GenomeError` if the genome has no such parameter.
void make_place_for(Genome& genome, const ParameterPath& path);

/// Calls `action(the owner's curves, a function that makes one of their paths whole)` for each owner of any.
template <class SomeGenome, class Action>
void for_each_owner(SomeGenome& genome, const Action& action) {
    const auto visit = [&](auto& curves, const auto& whole) {
        if (!curves.empty()) action(curves, whole);
    };
    visit(genome.motion_curves, [](const std::string& path) { return path; });
    for_each_layer(genome, [&](auto& layer, std::size_t index) {
        visit(settings_of(layer).motion_curves, [&](const std::string& path) {
            return (index == 0 && path.starts_with("palette") ? "" : layer_prefix(index)) + path;
        });
        for (const XformList list : xform_lists) {
            auto& xforms = xforms_in(layer, list);
            for (std::size_t i = 0; i < xforms.size(); ++i) {
                visit(xforms[i].motion_curves,
                      [&](const std::string& path) { return xform_prefix(index, list, i) + path; });
            }
        }
    });
}

}  // namespace flambeau
