// The controls that the table of parameters describes.
#pragma once

#include "app/viewer/key_buttons.h"
#include "app/viewer/model/notation.h"
#include "app/viewer/model/triangles.h"
#include "genome/fields.h"

namespace flambeau::viewer {

/// Shows a parameter as a number that is dragged or typed, with no label. The path is for its key button.
bool bare_parameter(const std::string& id, double& value, const ParameterSpec& spec, const std::string& path);

/// These show a control for each field that the table puts in that section, and return whether any changed.
/// Of a solid's lights and materials, they show the one whose fields end in `suffix`.
bool section_controls(Genome& genome, Section section, const Notation& notation,
                      std::string_view suffix = {});
bool section_controls(Xform& xform, Section section, const Genome& genome, const Notation& notation);
bool section_controls(LayerSettings& layer, const Genome& genome);

/// Shows the sections under a heading that folds.
void folding_sections(const char* title, Genome& genome, std::initializer_list<Section> sections,
                      const Notation& notation);

/// Shows three lines of two numbers, for X, Y and O.
bool affine_controls(Affine& affine, AffineForm form, const Field<Xform>& field);

}  // namespace flambeau::viewer
