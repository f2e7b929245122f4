// Motion curves as attributes: JWildfire's `*Curve_*`, and our own for what those cannot hold.
#pragma once

#include <pugixml.hpp>

#include <optional>

#include "genome/formats/dialect.h"
#include "genome/layers.h"

namespace flambeau::formats {

/// One of JWildfire's curves, and the parameter that it moves.
struct CurveName {
    std::string stem;  ///< The names of the curve's attributes begin with this and an underscore.
    std::string path;  ///< It is empty if the curve has no effect in JWildfire.
    double factor = 1, offset = 0;  ///< They turn JWildfire's value into the parameter's.
};

using CurveNames = std::vector<CurveName>;

/// `zoom` is the flame's `cam_zoom`, which its scale includes.
CurveNames flame_curve_names(const Genome& genome, double zoom);
CurveNames layer_curve_names();

/// A flame without `<layer>` has its palette's curve among its own attributes.
CurveNames palette_curve_names();

/// The xform is as it was read, so that its variations have their file's spellings.
CurveNames xform_curve_names(const Xform& xform, XformList list);

/// Tells whether any of JWildfire's curves is switched on. Few are, and listing their names takes time.
bool has_enabled_curve(const Extras& extras);

/// Takes the attributes of those named curves that are switched on out of the extras.
MotionCurves take_curves(Extras& extras, const CurveNames& names);

/// Leaves out the curves that JWildfire has no name for, or whose keys are not at whole frames.
void write_curves(pugi::xml_node node, const MotionCurves& curves, const CurveNames& names);

/// Reads and removes the element's `flambeau_motion_curves`, which overrules its other curves.
std::optional<MotionCurves> take_listed_curves(pugi::xml_node node);

/// Tells whether the element's `flambeau_motion_curves` has something that version 3 would refuse or misread.
bool lists_curves_of_version_4(pugi::xml_node node);

void list_curves(pugi::xml_node node, const MotionCurves& curves);

}  // namespace flambeau::formats
