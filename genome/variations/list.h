// Every variation. A line here adds one to the readers, both back ends, the manual and the tests.
#pragma once

#include "genome/variations/angular.h"
#include "genome/variations/blur.h"
#include "genome/variations/complex.h"
#include "genome/variations/conformal.h"
#include "genome/variations/julia.h"
#include "genome/variations/radial.h"
#include "genome/variations/tiling.h"
#include "genome/variations/waves.h"

// The first 99 are in flam3's order, by which old files number them.
// clang-format off
#define FLAMBEAU_VARIATIONS(X) \
    X(Linear) \
    X(Sinusoidal) \
    X(Spherical) \
    X(Swirl) \
    X(Horseshoe) \
    X(Polar) \
    X(Handkerchief) \
    X(Heart) \
    X(Disc) \
    X(Spiral) \
    X(Hyperbolic) \
    X(Diamond) \
    X(Ex) \
    X(Julia) \
    X(Bent) \
    X(Waves) \
    X(Fisheye) \
    X(Popcorn) \
    X(Exponential) \
    X(Power) \
    X(Cosine) \
    X(Rings) \
    X(Fan) \
    X(Blob) \
    X(Pdj) \
    X(Fan2) \
    X(Rings2) \
    X(Eyefish) \
    X(Bubble) \
    X(Cylinder) \
    X(Perspective) \
    X(Noise) \
    X(Julian) \
    X(Juliascope) \
    X(Blur) \
    X(GaussianBlur) \
    X(RadialBlur) \
    X(Pie) \
    X(Ngon) \
    X(Curl) \
    X(Rectangles) \
    X(Arch) \
    X(Tangent) \
    X(Square) \
    X(Rays) \
    X(Blade) \
    X(Secant2) \
    X(Twintrian) \
    X(Cross) \
    X(Disc2) \
    X(SuperShape) \
    X(Flower) \
    X(Conic) \
    X(Parabola) \
    X(Bent2) \
    X(Bipolar) \
    X(Boarders) \
    X(Butterfly) \
    X(Cell) \
    X(Cpow) \
    X(Curve) \
    X(Edisc) \
    X(Elliptic) \
    X(Escher) \
    X(Foci) \
    X(Lazysusan) \
    X(Loonie) \
    X(PreBlur) \
    X(Modulus) \
    X(Oscilloscope) \
    X(Polar2) \
    X(Popcorn2) \
    X(Scry) \
    X(Separation) \
    X(Split) \
    X(Splits) \
    X(Stripes) \
    X(Wedge) \
    X(WedgeJulia) \
    X(WedgeSph) \
    X(Whorl) \
    X(Waves2) \
    X(Exp) \
    X(Log) \
    X(Sin) \
    X(Cos) \
    X(Tan) \
    X(Sec) \
    X(Csc) \
    X(Cot) \
    X(Sinh) \
    X(Cosh) \
    X(Tanh) \
    X(Sech) \
    X(Csch) \
    X(Coth) \
    X(Auger) \
    X(Flux) \
    X(Mobius)
// clang-format on

namespace flambeau::variations {

// A whole word, which spares the GPU a mask before its jump.
enum class Id : u32 {  // NOLINT(performance-enum-size)
#define FLAMBEAU_ENUMERATOR(Name) Name,
    FLAMBEAU_VARIATIONS(FLAMBEAU_ENUMERATOR)
#undef FLAMBEAU_ENUMERATOR
};

/// Calls `action` with an object of the variation's type.
template <class Action>
FLAMBEAU_INLINE void visit(Id id, const Action& action) {
    switch (id) {
#define FLAMBEAU_CASE(Name) \
    case Id::Name: action(variations::Name{}); break;
        FLAMBEAU_VARIATIONS(FLAMBEAU_CASE)
#undef FLAMBEAU_CASE
#if defined(__CUDA_ARCH__)
        default: __builtin_unreachable();
#endif
    }
}

}  // namespace flambeau::variations
