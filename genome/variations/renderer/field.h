// The steps that the renderer adds for a weighting field, with the constants of
// render/program/field_steps.cpp.
#pragma once

#include "genome/variations/renderer/field_noise.h"
#include "genome/variations/renderer/space.h"
#include "genome/variations/table.h"

namespace flambeau::variations {

/// Adds an octave of noise to the field's value. The first twelve constants map the point into the noise.
template <class Noise>
struct Octave : Variation {
    static constexpr About about{"Adds an octave of noise to the weighting field.", "Jordan Peck"};
    static constexpr u32 uses = uses_z | uses_scratch;

    FLAMBEAU_FORMULA {
        const auto [reads_source, seed_high, seed_low, is_first, plain, folded, offset] =
            take_from<7>(in.constants + 12).all;
        Scratch<Real>& scratch = in.state.scratch;
        const Vec3<Real> place =
            mapped_in_space(in.constants, choose(reads_source != 0, scratch.source, in.point3()));
        const u32 seed = static_cast<u32>(to_int(seed_high)) << 16 | static_cast<u32>(to_int(seed_low));
        const Real noise = Noise::at(seed, place, in.constants + 19);
        scratch.field = (is_first != 0 ? 0 : scratch.field) + plain * noise + folded * abs(noise) + offset;
        return in.point();
    }
};

struct ValueOctave : Octave<ValueNoise> {
    static constexpr const char* name = "value_octave";
};

struct PerlinOctave : Octave<PerlinNoise> {
    static constexpr const char* name = "perlin_octave";
};

struct SimplexOctave : Octave<SimplexNoise> {
    static constexpr const char* name = "simplex_octave";
};

struct WhiteOctave : Octave<WhiteNoise> {
    static constexpr const char* name = "white_octave";
};

struct CubicOctave : Octave<CubicNoise> {
    static constexpr const char* name = "cubic_octave";
    static constexpr bool is_scalar = true;
};

struct CellularOctave : Octave<CellularNoise> {
    static constexpr const char* name = "cellular_octave";
    static constexpr bool is_scalar = true;
};

/// The constants are how far the field moves x, y and z, and its intensity on the colour.
struct FollowField : Variation {
    static constexpr const char* name = "follow_field";
    static constexpr About about{"Moves and recolours the point by the weighting field.", "JWildfire"};
    static constexpr u32 uses = uses_z | uses_color | uses_scratch;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z, color] = take<4>(in).all;
        const Real field = in.state.scratch.field;
        in.state.color *= 1 + color * field;
        return in.point3() + field * Vec3<Real>{x, y, z};
    }
};

/// Says that the next step's numbers follow the field. The back ends know it, and read its `Modulation`.
struct Modulate : Variation {
    static constexpr const char* name = "modulate";
    static constexpr About about{"Makes the next step's numbers follow the weighting field.", "JWildfire"};
    static constexpr u32 uses = uses_scratch;

    FLAMBEAU_FORMULA { return {0 * in.weight, 0}; }
};

}  // namespace flambeau::variations
