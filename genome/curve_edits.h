// The edits that an editor or a command makes to motion curves. Paths are whole.
#pragma once

#include "genome/parameter_curves.h"

namespace flambeau {

/// Reads a curve that a user has typed. Throws a `GenomeError` if it could fit no flame, or if it has no
/// keys, frames that do not rise, or a value outside the parameter's range.
MotionCurve parse_typed_curve(std::string_view text);

/// Throws a `GenomeError` that names the path unless a curve may reach that value.
void check_curve_value(std::string_view path, double value);

/// Returns the whole frames that the keys of the curves span. There must be a key.
std::array<int, 2> frames_of(const MotionCurves& curves);

/// Returns the factor of the scale that keeps all of a picture in view at another size.
double fitting_factor(std::array<int, 2> from, std::array<int, 2> to);

/// Multiplies the values of any curve of the scale.
void magnify_curves(MotionCurves& curves, double factor);

/// Gives the flame a curve, and makes its `first_frame` and `frame_count` take in the keys.
void add_played_curve(Genome& genome, const MotionCurve& curve);

/// Returns the value that the path has where it has no curve. For a path such as `scale.factor`, that is the
/// value that changes nothing.
double resting_value(const Genome& genome, std::string_view path);

/// Returns the path's first curve, or null.
MotionCurve* find_curve(Genome& genome, std::string_view path);

/// Returns the index of the curve's key at that frame, if it has one.
std::optional<std::size_t> key_at(const MotionCurve& curve, double frame);

/// Sets the key at that frame, or adds one. Returns its index.
std::size_t set_key(MotionCurve& curve, double frame, double value);

/// Gives the parameter a key at that frame, of the value that it has there. A parameter that has no curve
/// gets one.
void add_key(Genome& genome, const std::string& path, double frame);

/// A curve that loses its last key goes.
void remove_key(Genome& genome, const std::string& path, double frame);

/// Returns the genome with its curves, and with their values at that frame in place of those that it stores.
Genome posed(Genome genome, double frame);

/// `genome` is an edited copy of `posed(stored, frame)`. This makes each edit of a parameter that has a curve
/// into a key at that frame.
void key_edits(const Genome& stored, Genome& genome, double frame);

/// Removes the curves whose parameters are gone, such as those of a variation that was removed.
void drop_stray_curves(Genome& genome);

/// A curve hides its parameter's own value, and so would hide an edit of it. This moves such curves as far as
/// their parameters have moved since `before`.
void carry_curves(const Genome& before, Genome& genome);

/// Makes in `other` the changes of curves that lie between `before` and `after`, where it has their
/// parameters.
void copy_curve_changes(const Genome& before, const Genome& after, Genome& other);

/// Sets the curve if the genome has its parameter.
void offer_curve(Genome& genome, const MotionCurve& curve);

/// Tells whether JWildfire has the curve's easings and its extrapolation.
bool has_jwildfires_shape(const MotionCurve& curve);

/// Returns the genome with each curve that JWildfire could not follow turned into lines between its frames.
Genome with_jwildfires_curves(Genome genome);

/// Drops the keys that lines between the others miss by no more than `tolerance`.
void drop_needless_keys(MotionCurve& curve, double tolerance);

}  // namespace flambeau
