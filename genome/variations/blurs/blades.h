// Blurs that scatter points along arcs and blades.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

struct Arch : Variation {
    static constexpr const char* name = "arch";
    static constexpr About about{"Draws an arch, whatever the point.", "flam3"};
    static constexpr int draws = 1;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA {
        const SinCos<Real> turn = sincos(in.random() * in.weight * pi<Real>);
        return in.weight * turn.sin * Vec2<Real>{1, turn.sin / turn.cos};
    }
};

struct Blade : Variation {
    static constexpr const char* name = "blade";
    static constexpr About about{"Smears points along arcs, into crossed blades.", "flam3"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const SinCos<Real> turn = sincos(in.random() * in.weight * in.radius());
        return in.weight * in.x * Vec2<Real>{turn.cos + turn.sin, turn.cos - turn.sin};
    }
};

namespace random_shapes {

/// The blade, with a z in proportion to the point's y or z.
template <bool RisesWithY>
struct SolidBlade : Variation {
    static constexpr int draws = 1;

    FLAMBEAU_SOLID_FORMULA {
        const SinCos<Real> turn = sincos(in.random() * in.weight * in.radius());
        const Real across = turn.cos - turn.sin;
        return in.weight *
               Vec3<Real>{in.x * (turn.cos + turn.sin), in.x * across, -(RisesWithY ? in.y : in.z) * across};
    }
};

}  // namespace random_shapes

struct Blade3D : random_shapes::SolidBlade<false> {
    static constexpr const char* name = "blade3D";
    static constexpr About about{"Applies `blade`, with a height in proportion to z.", "Fractorium"};
};

struct Blade3DInJwildfire : random_shapes::SolidBlade<true> {
    static constexpr const char* name = "blade3D";
    static constexpr About about{"As `blade3D`, but the height is in proportion to y.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

struct Twintrian : Variation {
    static constexpr const char* name = "twintrian";
    static constexpr About about{"Smears points into two narrow triangles that meet at the origin.", "flam3"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        constexpr auto log10_of_e = Real(0.43429448190325182);
        const SinCos<Real> turn = sincos(in.random() * in.weight * in.radius());
        const Real level = turn.sin == 0 ? -30 : 2 * log10_of_e * log(abs(turn.sin)) + turn.cos;
        return in.weight * in.x * Vec2<Real>{level, level - pi<Real> * turn.sin};
    }
};

struct Parabola : Variation {
    static constexpr const char* name = "parabola";
    static constexpr About about{"Fills the area under a parabola, by the point's radius.", "flam3"};
    static constexpr Parameter parameters[] = {{"height", 0, real(0.5, 1.5)}, {"width", 0, real(0.5, 1.5)}};
    static constexpr int draws = 2;
    static constexpr Setting jwildfire_defaults[] = {{"width", 1}, {"height", 0.5}};

    FLAMBEAU_FORMULA {
        const auto [height, width] = take<2>(in).all;
        const SinCos<Real> turn = sincos(in.radius());
        return in.weight *
               Vec2<Real>{height * square(turn.sin) * in.random(), width * turn.cos * in.random()};
    }
};

}  // namespace flambeau::variations
