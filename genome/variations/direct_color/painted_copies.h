// Forms of other variations that colour the point, or lift it by its colour.
#pragma once

#include "genome/variations/direct_color/gradients.h"
#include "genome/variations/tilings/hexagons.h"

namespace flambeau::variations {

struct DcHexes : Variation {
    static constexpr const char* name = "dc_hexes_wf";
    static constexpr About about{"Applies `hexes`, and colours each hexagon from its centre outwards.",
                                 "Andreas Maschke"};
    static constexpr Parameter parameters[] = {Hexes::parameters[0],
                                               Hexes::parameters[1],
                                               Hexes::parameters[2],
                                               Hexes::parameters[3],
                                               {"color_scale", 0.5, real(0.3, 1)},
                                               {"color_offset", 0, real(0, 0.3)}};
    static constexpr u32 uses = uses_color;
    static constexpr u32 traits = drops_z_in_jwildfire;

    static auto prepare(const Setup& setup) {
        const auto [size, power, scale, cosine, sine] = Hexes::prepare(setup).all;
        return Values{size, power, scale, cosine, sine, setup.constants[4], setup.constants[5]};
    }

    FLAMBEAU_FORMULA {
        using namespace honeycomb;
        const auto [size, power, scale, cosine, sine, color_scale, color_offset] = take<7>(in).all;
        const Vec2<Real> p = 1 / nonzero(size) * swapped(in.point());
        const Vec2<Real> offset = p - centre_of(cell_of(p));
        const Real level = max(norm(offset), norm(product(offset, {cosine, sine})));
        in.state.color = saturate(color_scale * level + color_offset);
        return Hexes::apply(in);
    }
};

struct DcCylinder2 : DcCylinder {
    static constexpr const char* name = "dc_cylinder2";
    static constexpr About about{"As `dc_cylinder`, but the blur scales the height.", "FracFx"};
    static constexpr const char* prefixes = "dc_cyl2 cyl2";

    FLAMBEAU_SOLID_FORMULA {
        const auto [width, height, blur] = take_from<3>(in.constants + 3).all;
        const Real distance = blur * in.random_bell();
        const Vec2<Real> jitter = distance * in.random_direction();
        const Vec2<Real> result{in.weight * width * sin(in.x + jitter.y), distance * height * in.y};
        direct_color::paint_stripes(in, result);
        return with_z(result, in.weight * cos(in.x + jitter.x));
    }
};

/// The weight does not scale the height, which is doubled unless it is reset or has sides.
struct DcCarpet3D : Variation {
    static constexpr const char* name = "dc_carpet3D";
    static constexpr About about{"As `dc_carpet`, with more say over the colour, which also gives a height.",
                                 "Xyrus02 and Brad Stefanov"};
    static constexpr Parameter parameters[] = {
        {"origin", 0.5, real(0, 2)},      {"color_a", 0.5, real(0.3, 0.7)}, {"color_b", 1, real(0.5, 1.5)},
        {"color_c", 1, real(0.5, 1.5)},   {"color_d", 1, real(0.5, 1.5)},   {"color_e", 0.5, real(0.2, 0.7)},
        {"color_f", 1, real(0.5, 1)},     {"stretch_x", 1, real(0.7, 1.3)}, {"stretch_y", 1, real(0.7, 1.3)},
        {"scale_x", 1, real(0.7, 1.3)},   {"scale_y", 1, real(0.7, 1.3)},   {"scale_z", 1, real(0, 1)},
        {"offset_z", 0, real(-0.5, 0.5)}, {"reset_z", 0, whole(0, 1)},      {"sides", 0, whole(0, 1)}};
    static constexpr int draws = 3;
    static constexpr u32 uses = uses_color | uses_sum;

    static auto prepare(const Setup& setup) {
        const auto [origin, a, b, c, d, e, period, step_x, step_y, scale_x, scale_y, relief, lift, resets,
                    has_sides] = take<15>(setup).all;
        const double even = (b - 1) * origin / 10;
        const double odd = (b + 1) * origin / 10;
        const AffineMap<double>& map = setup.affine;
        return Values{scale_x * map.xx,
                      scale_y * map.xy,
                      scale_x * map.yx,
                      scale_y * map.yy,
                      scale_x * map.ox,
                      scale_y * map.oy,
                      step_x,
                      step_y,
                      a * (c + even),
                      a * (c + odd),
                      -2 * (d - odd) * e,
                      period,
                      relief,
                      lift,
                      resets,
                      has_sides};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [xx, xy, yx, yy, ox, oy, step_x, step_y, even_rate, odd_rate, odd_shift, period, relief,
                    lift, resets, has_sides] = take<16>(in).all;
        const Vec2<Real> way{side(in.random() - Real(0.5)), side(in.random() - Real(0.5))};
        const Real down_the_side = in.random();
        const Real color = fmod(
            abs(way.x == way.y ? even_rate * in.state.color : odd_rate * in.state.color + odd_shift), period);
        in.state.color = abs(color) < Real(1e6) ? color : Real(0);
        const Real extra = has_sides > 0 ? down_the_side : Real(1);
        in.state.sum.z = resets > 0 ? Real(0) : in.state.sum.z;
        const Vec2<Real> p =
            AffineMap<Real>{xx, xy, yx, yy, ox, oy}(in.point() + Vec2<Real>{step_x * way.x, step_y * way.y});
        return with_z(in.weight * p, (relief * in.state.color + lift) * (resets > 0 ? Real(1) : 1 + extra));
    }
};

}  // namespace flambeau::variations
