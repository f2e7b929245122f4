// Styles that take roots, which repeat a shape round the origin.
#include <complex>

#include "genome/breeding/styles/table.h"

namespace flambeau::breeding {

void grand_julian(FlameDraft& d) {
    const int fold = d.whole(2, 6);
    d.add({3, 5})
        .color({0, 0.2}, {0.2, 0.4})
        .with("julian", 1, {{"power", d.one_of({2, 2, 2, 3})}, {"dist", -1}})
        .scale({0.8, 1.1})
        .turn(45 * d.whole(0, 7))
        .move({0.2, 0.5}, 0);
    double radius = d.between(0.13, 0.24);
    d.add_orb({0.3, 0.6}).color({0.8, 1}, 0.9).scale(radius);
    for (int ring = d.whole(2, 3); ring > 0; --ring) {
        radius *= d.between(1.3, 1.6);
        const char* const root = d.one_of({"julian", "julian", "juliascope"});
        d.add({0.6, 1.2})
            .color({0.3, 1}, {0.6, 0.9})
            .with(root, radius, {{"power", fold * d.whole(2, 4)}, {"dist", {-2, -1}}})
            .move(d.one_of({0.0, 0.0, 0.4, 1.0}), 0);
    }
    switch (d.below(5)) {
        case 0:
            d.add_final().with("julian", 1, {{"power", fold + 1}, {"dist", -1 - fold / 4.0}});
            d.show({1.1, 1.8});
            break;
        case 1:
            d.add_final()
                .with("julian", 1, {{"power", d.whole(2, 3)}, {"dist", d.sign()}})
                .move({0.6, 1.2}, 0)
                .turn(any_angle);
            d.show({1, 1.4});
            break;
        case 2:
            d.add_final().with("spherical").move({0.7, 1.3}, 0).turn(any_angle).post().turn(any_angle);
            d.show({0.9, 1.4});
            break;
        default: d.show({0.9, 1.6});
    }
}

void julian_disc(FlameDraft& d) {
    // Disc overlaps itself beyond the unit circle, so the ring is scaled to lie about on that.
    const double ring = d.between(0.9, 1.15);
    d.add({6, 14})
        .color({0, 0.2}, {0.08, 0.2})
        .with("disc")
        .scale({0.85 / ring, 1.25 / ring})
        .turn(any_angle)
        .move({-0.2, 0.2}, {-0.2, 0.2});
    d.add(1).color(1, {0.7, 0.95}).with("julian", ring, {{"power", d.whole(14, 50)}, {"dist", {-3, -1.2}}});
    switch (d.below(4)) {
        case 0: d.add_final().with("julian", 1, {{"power", 2}}).move({-0.3, 0.3}, {-0.3, 0.3}); break;
        case 1: d.add_final().with("bipolar", 2.2, {{"shift", 1}}).scale(1 / ring).turn(any_angle); break;
        default: d.genome.camera.rotate = d.whole(-180, 180);
    }
    d.show({0.5, 1.05});
    d.demands = {.cover = 0.45, .detail = 0.17};
}

void julia_pearls(FlameDraft& d) {
    // The Julia set of z^n + c winds in spirals where a fixed point's multiplier is just outside the unit
    // circle.
    const int power = d.one_of({2, 2, 2, 2, 2, 3, 3, 4});
    const double multiplier = d.between(0.98, 1.05);
    const std::complex<double> fixed =
        std::pow(std::polar(multiplier / power, d.between(0.6, 2.8)), 1.0 / (power - 1));
    const std::complex<double> c = fixed - std::pow(fixed, power);
    d.add({4.5, 7}).color(0, {0.1, 0.2}).with("julian", 1, {{"power", power}}).move(-c.real(), -c.imag());
    const double size = d.between(0.55, 0.8) * std::abs(fixed);
    if (d.chance(0.7)) {
        d.add(0.7)
            .color({0.6, 1}, 0.8)
            .with("julian", 0.85 * size, {{"power", d.whole(5, 14)}, {"dist", {0.7, 1.5}}});
        d.add_orb(0.3).color({0.6, 1}, 1).scale({0.4 * size, 0.65 * size});
    } else {
        d.add(0.6).color(1, 0.6).with("bubble", size).scale({1.2, 2});
        d.add_orb(0.4).color(1, 1).scale(size);
    }
    // The other fixed point of z^2 + c is an end of the set, which then lies along the picture.
    d.genome.camera.rotate = std::round(-std::arg(1.0 - fixed) * 180 / math::pi<double>) + d.whole(10, 35);
    d.fit_about_origin({1, 1.6});
    d.demands.cover = 0.2;
}

void kaleidoscope(FlameDraft& d) {
    const int mirrors = d.whole(5, 9);
    const int count = d.whole(2, 3);
    for (int i = 0; i < count; ++i) {
        // Hidden, because its own points would make one sector brighter than the others.
        d.add({0.6, 1.2})
            .hide()
            .color(i / (count - 1.0), {0.6, 0.85})
            .with(d.one_of({"spherical", "linear", "swirl", "disc", "sinusoidal", "eyefish", "horseshoe",
                            "polar", "cylinder", "diamond", "bubble", "loonie", "elliptic"}),
                  {0.3, 0.7})
            .scale({0.8, 1.8}, {0.02, 0.5})
            .turn(any_angle)
            .move({-0.8, 0.8}, {-0.8, 0.8})
            .post()
            .move({0.2, 0.9}, 0)
            .turn(any_angle);
    }
    d.add(6).color(0, 0).with_turns(mirrors);
    d.add_final().with("mirror_x");
    d.fit_about_origin({1, 1.8});
    d.demands = {.cover = 0.25, .detail = 0.19};
}

}  // namespace flambeau::breeding
