// Styles that bend and fold a curve or a blur many times over.
#include "genome/breeding/styles/table.h"

namespace flambeau::breeding {

void splits_elliptic(FlameDraft& d) {
    // Elliptic takes the plane to the strip between -1 and 1, and splits takes it to both sides of that.
    // Pipes fill the gaps between them.
    const double gap = d.between(0.08, 0.35);
    XformDraft ellipse = d.add({1.2, 2}).color({0, 0.2}, {0.25, 0.5}).with("elliptic").scale({0.9, 1.8});
    if (d.chance(0.4)) ellipse.turn(d.one_of({45, 90, 30, -15}));
    if (d.chance(0.3)) ellipse.move({-0.8, 0.8}, 0);
    d.add(1)
        .color({0.5, 0.8}, {0.3, 0.5})
        .with("splits", 1, {{"x", 1 + gap}, {"y", d.one_of({0.0, 0.0, 0.0, 0.2})}})
        .scale({0.7, 1.5})
        .turn(d.one_of({90, 90, 90, 45}));
    for (const int side : {-1, 1}) {
        d.add(0.16)
            .color(1, 0.9)
            .scale(0)
            .with("pre_blur", 3)
            .with("cylinder")
            .post()
            .scale(gap / 2, 0.8)
            .move(side * (1 + gap / 2), 0);
    }
    switch (d.below(6)) {
        case 0: d.add_final().with("julian", 1.5, {{"power", d.whole(2, 3)}}); break;
        case 1: d.add_final().with("spherical", {2, 4}).move(0, {0.5, 2}); break;
        case 2: d.add_final().with("curl", 1, {{"c1", 0}, {"c2", {0.05, 0.25}}}).turn(any_angle); break;
        default: d.genome.camera.center = {0, d.one_of({0.0, 0.0, -1.0})};
    }
    d.show({1, 2});
    d.demands.cover = 0.42;
}

void gnarl(FlameDraft& d) {
    // Each step is small, so that a point drifts along the waves for a long time.
    const double frequency = d.between(2.5, 7);
    const double height = d.between(0.2, 0.55) / frequency;
    XformDraft waves = d.add({30, 70})
                           .color(0, {0.02, 0.04})
                           .with("waves2", 1,
                                 {{"scalex", height * d.sign()},
                                  {"scaley", {0.6 * height, 1.4 * height}},
                                  {"freqx", frequency},
                                  {"freqy", {0.6 * frequency, 1.6 * frequency}}})
                           .scale({0.975, 0.995})
                           .turn({-6, 6})
                           .move({-0.08, 0.08}, {-0.08, 0.08});
    if (d.chance(0.5)) waves.with(d.one_of({"swirl", "spherical", "horseshoe", "polar"}), {0.005, 0.025});
    XformDraft source = d.add(1).color(1, 0.95);
    if (d.chance(0.4)) {
        source.with("gaussian_blur")
            .post()
            .scale({1, 2}, {0.01, 0.06})
            .turn(any_angle)
            .move({-1, 1}, {-1, 1});
    } else {
        source.with(d.one_of({"spherical", "linear", "julia"}), {0.8, 1.5})
            .scale({0.5, 1.2})
            .turn(any_angle)
            .move({-1, 1}, {-1, 1});
    }
    d.framing.magnification = d.between(1.3, 2);
    d.demands = {.cover = 0.5, .detail = 0.14};
    d.settle_slowly();
}

void silk(FlameDraft& d) {
    // A small step, taken many times, sweeps a curve into a sheet.
    d.add({40, 90})
        .color(0, {0.015, 0.03})
        .with("linear", {0.96, 0.99})
        .with(
            d.one_of({"swirl", "swirl", "sinusoidal", "horseshoe", "polar", "handkerchief", "cosine", "ex"}),
            {0.015, 0.045})
        .turn({-4, 4})
        .move({-0.03, 0.03}, {-0.03, 0.03});
    for (int curve = d.whole(1, 2); curve > 0; --curve) {
        d.add(0.7)
            .color(1, 0.95)
            .with("pdj", {0.5, 0.9},
                  {{"a", {-2.5, 2.5}}, {"b", {-2.5, 2.5}}, {"c", {-2.5, 2.5}}, {"d", {-2.5, 2.5}}})
            .scale({1.5, 3}, 0.005)
            .turn(any_angle)
            .move({-1, 1}, {-1, 1})
            .post()
            .scale(1.5, 1)
            .turn({-30, 30});
    }
    switch (d.below(4)) {
        case 0: d.add_final().with("mirror_x").turn(any_angle).move({0.5, 1.2}, 0); break;
        case 1: d.add_final().with_turns(d.one_of({2, 3, 5})).move({0.3, 1}, 0); break;
        default: d.framing.magnification = d.between(0.95, 1.15);
    }
    d.demands.cover = 0.25;
    d.settle_slowly();
}

void plastic(FlameDraft& d) {
    // A drop is coloured by the distance from its highlight, and the other xforms change that colour little.
    const char* const root = d.one_of({"julian", "juliascope"});
    d.add({3, 5})
        .color(0, {0.03, 0.1})
        .with(root, 1, {{"power", d.one_of({2, 2, 2, 3})}, {"dist", {-1.1, -0.9}}})
        .scale({0.6, 1.1}, {0.6, 1.1})
        .turn(any_angle)
        .move({0.3, 0.7}, 0);
    d.add({0.3, 1})
        .color(0.5, {0.05, 0.15})
        .with("spherical", {0.03, 0.2})
        .with(d.one_of({"linear", "eyefish", "swirl"}), {0.1, 0.35})
        .turn(any_angle)
        .move({-1, 1}, {-1, 1});
    // Where the colour wraps round the palette, it looks like a reflection.
    d.add({1.3, 2})
        .color(1, 0.9)
        .scale(0)
        .with("pre_blur", {2, 3})
        .with("dc_bubble", 1, {{"centerx", {0.35, 0.6}}, {"scale", {1.2, 1.9}}})
        .post()
        .turn(50)
        .scale({0.35, 0.6});
    switch (d.below(4)) {
        case 0: d.add_final().with("spherical", {0.5, 1}).move({0.7, 1.2}, 0).turn(any_angle); break;
        case 1:
            d.add_final().with("julian", 1, {{"power", d.whole(2, 3)}}).move({0.6, 1}, 0).turn(any_angle);
            break;
        default: d.genome.camera.center = {d.between(-0.5, 0.5), d.between(-0.3, 0.3)};
    }
    d.genome.camera.rotate = d.whole(-45, 45);
    d.show({0.8, 1.4});
    d.demands = {.cover = 0.45, .detail = 0.16};
}

}  // namespace flambeau::breeding
