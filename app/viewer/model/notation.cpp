#include "app/viewer/model/notation.h"

namespace flambeau::viewer {
namespace {

// A flame's y goes down the picture, and Apophysis's goes up.
Affine with_y_reversed(const Affine& a) {
    // Subtracting keeps a zero from being saved as -0.
    return {a.xx, 0 - a.xy, 0 - a.yx, a.yy, a.ox, 0 - a.oy};
}

}  // namespace

Affine Notation::numbers_of(const Affine& affine) const {
    return program_ == Dialect::jwildfire ? affine : triangle_of(affine);
}

Affine Notation::triangle_of(const Affine& affine) const {
    return program_ == Dialect::fractorium ? affine : with_y_reversed(affine);
}

Affine Notation::to_flame() const {
    return {.yy = program_ == Dialect::fractorium ? 1.0 : -1.0};
}

Notation::Unit Notation::unit_of(std::string_view field, const Genome& genome) const {
    constexpr double degrees = 180 / math::pi<double>;
    if (field == "cam_pitch") return {degrees, 0, {}, "Turns about the picture's x axis, in degrees."};
    if (field == "cam_yaw") return {degrees, 0, {}, "Turns about the flame's z axis, in degrees."};
    if (field == "cam_bank") return {degrees, 0, {}, "The 3D camera's third angle, in degrees."};
    if (field == "color_speed" && (program_ == Dialect::apophysis || program_ == Dialect::jwildfire))
        return {-2, 1, {}, "At 1 a point keeps its colour, and at -1 it takes the xform's at once."};
    if (program_ != Dialect::apophysis) return {};
    if (field == "scale")
        return {100.0 / genome.camera.size[0], 0, "Scale, %",
                "A unit's share of the picture's width, before zoom."};
    if (field == "rotate") return {-1, 0, {}, "Turns the picture anticlockwise, in degrees."};
    if (field == "gamma_threshold" && genome.tone.brightness > 0)
        return {1 / genome.tone.brightness,
                0,
                {},
                "Fainter than this share of the brightness, gamma eases off, which hides stray specks."};
    return {};
}

Notation::Shares Notation::shares_of(const Genome& genome) const {
    return {unit_of("scale", genome).factor, unit_of("gamma_threshold", genome).factor};
}

void Notation::keep_shares(const Shares& before, Genome& genome) const {
    const Shares now = shares_of(genome);
    genome.camera.scale *= before[0] / now[0];
    genome.tone.gamma_threshold *= before[1] / now[1];
}

}  // namespace flambeau::viewer
