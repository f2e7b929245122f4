// Steps that the renderer adds to keep a walker's paint, and to turn it into a colour that can be plotted.
#pragma once

#include "genome/variations/shared/paint.h"
#include "genome/variations/table.h"

namespace flambeau::variations {

/// The constant is how far the coordinate moves round the palette.
struct CycleColor : Variation {
    static constexpr const char* name = "cycle_color";
    static constexpr About about{"Moves the colour coordinate on round the palette.", "JWildfire"};
    static constexpr u32 uses = uses_color;

    FLAMBEAU_FORMULA {
        in.state.color = fraction(in.state.color + in.constants[0]);
        return in.point();
    }
};

/// Applies an xform's `direct_color` before later steps read the colour.
struct MixColor : Variation {
    static constexpr const char* name = "mix_color";
    static constexpr About about{"Mixes the colour that variations set with the one that was kept.",
                                 "Apophysis"};
    static constexpr u32 uses = uses_color | uses_scratch;

    FLAMBEAU_FORMULA {
        in.state.color = lerp(in.state.scratch.color, in.state.color, in.constants[0]);
        return in.point();
    }
};

/// Ends an xform's painting. The word counts unless one of its variations has set the colour.
template <class Real, class Random>
FLAMBEAU_INLINE void finish_paint(const Input<Real, Random>& in, u32 packed) {
    const u32 word = in.state.paint.rgb;
    in.state.paint.rgb = (word & rgb_is_set) != 0 ? word & ~rgb_is_set : (word & rgb_flags) | packed;
}

/// The table holds packed colours at even steps of the coordinate, and the constant is its last index.
template <class Real, class Random>
FLAMBEAU_INLINE void paint_from_palette(const Input<Real, Random>& in, Real coordinate) {
    const auto index = static_cast<int>(saturate(coordinate) * take_built<1>(in).all[0]);
    finish_paint(in, bit_cast<u32>(table_of(in)[index]));
}

struct PaintByCoordinate : Variation {
    static constexpr const char* name = "paint_by_coordinate";
    static constexpr About about{"Gives the point the palette's colour at its coordinate.", "JWildfire"};
    static constexpr u32 uses = uses_color | uses_paint;
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        paint_from_palette(in, in.state.color);
        return in.point();
    }
};

struct PaintByDistance : Variation {
    static constexpr const char* name = "paint_by_distance";
    static constexpr About about{"Colours the point by how far the xform moved it.", "JWildfire"};
    static constexpr u32 uses = uses_z | uses_paint | uses_scratch;
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const auto [last, start, speed, period] = take_built<4>(in).all;
        paint_from_palette(in, wrap(start + speed * length(in.point3() - in.state.scratch.source), period));
        return in.point();
    }
};

/// The constants are the colour, and the share of the way to it.
struct PaintTowards : Variation {
    static constexpr const char* name = "paint_towards";
    static constexpr About about{"Moves the point's colour towards a target.", "JWildfire"};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_paint;

    FLAMBEAU_FORMULA {
        const auto [red, green, blue, share] = take<4>(in).all;
        finish_paint(in, packed_rgb(lerp(rgb_of(in), {red, green, blue}, share), Real(0.999) * in.random()));
        return in.point();
    }
};

/// Two changes of colour share a word. Each is from -8 to 8.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> unpacked_changes(u32 word) {
    return Real(1) / 4096 *
           Vec2<Real>{Real(static_cast<int>(word << 16) >> 16), Real(static_cast<int>(word) >> 16)};
}

template <class Real>
FLAMBEAU_INLINE u32 packed_changes(Vec2<Real> changes) {
    const auto half = [](Real change) FLAMBEAU_INLINE_LAMBDA {
        return static_cast<u32>(to_int(rint(clamp(4096 * change, Real(-32767), Real(32767))))) & 0xffffU;
    };
    return half(changes.x) | half(changes.y) << 16;
}

/// The constants are what is kept and what is added: of the gamma, contrast, saturation, hue and material.
struct Carry : Variation {
    static constexpr const char* name = "carry";
    static constexpr About about{"Moves the numbers that a point carries towards the xform's.", "JWildfire"};
    static constexpr u32 uses = uses_paint;

    FLAMBEAU_FORMULA {
        const auto moved = [&](Real value, int index) FLAMBEAU_INLINE_LAMBDA {
            return in.constants[2 * index] * value + in.constants[2 * index + 1];
        };
        const auto move_both = [&](u32& word, int first) FLAMBEAU_INLINE_LAMBDA {
            const Vec2<Real> changes = unpacked_changes<Real>(word);
            word = packed_changes<Real>({moved(changes.x, first), moved(changes.y, first + 1)});
        };
        Paint& paint = in.state.paint;
        move_both(paint.gamma_contrast, 0);
        move_both(paint.saturation_hue, 2);
        paint.material = static_cast<float>(moved(Real(paint.material), 4));
        paint.rgb &= ~shows_only_shadows;
        return in.point();
    }
};

template <class Real>
FLAMBEAU_INLINE Real luma_of(Vec3<Real> rgb) {
    return dot(rgb, {Real(0.299), Real(0.588), Real(0.113)});
}

/// Turns the hue by a share of the circle, but as in JWildfire not past red. The largest and the smallest
/// channel keep their levels.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> hue_turned(Vec3<Real> given, Real turn) {
    const auto kept = [](Real level) FLAMBEAU_INLINE_LAMBDA { return clamp(level, Real(0), Real(255)); };
    const Vec3<Real> rgb{kept(given.x), kept(given.y), kept(given.z)};
    const Real high = max(rgb.x, max(rgb.y, rgb.z));
    const Real chroma = high - min(rgb.x, min(rgb.y, rgb.z));
    const Real slope = 1 / max(chroma, Real(1e-6));
    const Real from_green_or_blue = high == rgb.y ? 2 + (rgb.z - rgb.x) * slope : 4 + (rgb.x - rgb.y) * slope;
    const Real from_red = (rgb.y > rgb.z ? 0 : 6) + (rgb.y - rgb.z) * slope;
    const Real sixths = clamp((high == rgb.x ? from_red : from_green_or_blue) + 6 * turn, Real(0), Real(6));
    const auto channel = [&](Real offset) FLAMBEAU_INLINE_LAMBDA {
        const Real place = wrap(sixths + offset, Real(6));
        return high - chroma * saturate(min(place, 4 - place));
    };
    return {channel(5), channel(3), channel(1)};
}

/// Returns the paint's colour with the changes that it carries.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> changed_rgb(const Paint& paint) {
    const auto [gamma, contrast] = unpacked_changes<Real>(paint.gamma_contrast);
    const auto [saturation, hue] = unpacked_changes<Real>(paint.saturation_hue);
    const auto grey = [](Real level) FLAMBEAU_INLINE_LAMBDA { return Vec3<Real>{level, level, level}; };
    Vec3<Real> rgb = unpacked_rgb<Real>(paint.rgb);
    rgb = pow(max(luma_of(rgb), Real(1e-8)), gamma / (Real(4.2) - gamma)) * rgb;
    rgb = lerp(grey(Real(127.5)), rgb, Real(2.4) / (Real(2.4) - contrast));
    rgb = lerp(grey(luma_of(rgb)), rgb, 1 + saturation);
    return choose(hue != 0, hue_turned(rgb, hue), rgb);
}

/// Returns the colour after z dimming and scaling, from the nine constants of render/program/painting.cpp.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> dimmed_rgb(const Real* constants, Vec3<Real> rgb, Vec3<Real> point) {
    const auto [x, y, z, offset, red, green, blue, strength, scale] = take_from<9>(constants).all;
    const Real beyond = max(dot(point, {x, y, z}) + offset, Real(0));
    return scale *
           lerp(Vec3<Real>{red, green, blue}, rgb, strength != 0 ? exp(-strength * square(beyond)) : 1);
}

/// A solid is plotted from its paint.
struct DimPaint : Variation {
    static constexpr const char* name = "dim_paint";
    static constexpr About about{"Dims the point's colour by its depth and its layer's weight.", "JWildfire"};
    static constexpr u32 uses = uses_z | uses_paint;

    FLAMBEAU_FORMULA {
        set_rgb(in, dimmed_rgb(in.constants, rgb_of(in), in.point3()));
        return in.point();
    }
};

/// Painted flames are plotted with a palette that holds the colour cube, so no plotter needs to know of
/// paint. It has an entry for each red and green, and blue rises within an entry.
struct ColorCube {
    static constexpr int steps = 31;
    static constexpr int spacing = 8;  ///< The levels between two steps, and the 256ths of an entry too.
    static constexpr int top = (steps - 1) * spacing;

    /// Returns the coordinate of a colour near that one. Its mean over random numbers is that colour.
    template <class Real>
    FLAMBEAU_INLINE static Real coordinate_of(Vec3<Real> levels, Real random) {
        const auto step = [](Real level, Real rounding) FLAMBEAU_INLINE_LAMBDA {
            return min(floor(saturate(level / top) * (steps - 1) + rounding), Real(steps - 1));
        };
        const Real entry = steps * step(levels.x, random) + step(levels.y, fraction(64 * random));
        const Real place = 256 * entry + spacing * step(levels.z, fraction(4096 * random));
        return (place + Real(0.5)) / (256 * steps * steps);
    }
};

template <bool HasChanges>
struct PaintToCube : Variation {
    static constexpr About about{"Gives the point its colour's coordinate in the colour cube.", "Flambeau"};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_z | uses_color | uses_paint;

    FLAMBEAU_FORMULA {
        const Vec3<Real> rgb = HasChanges ? changed_rgb<Real>(in.state.paint) : rgb_of(in);
        in.state.color = ColorCube::coordinate_of(dimmed_rgb(in.constants, rgb, in.point3()), in.random());
        return in.point();
    }
};

struct PlainPaintToCube : PaintToCube<false> {
    static constexpr const char* name = "plain_paint_to_cube";
};

struct ChangedPaintToCube : PaintToCube<true> {
    static constexpr const char* name = "changed_paint_to_cube";
};

}  // namespace flambeau::variations
