// Styles in which one xform turns and shrinks what the others draw, as a plant or a shell grows.
#include "genome/breeding/styles/table.h"

namespace flambeau::breeding {

void flower_3d(FlameDraft& d) {
    // Each step inward turns the petals, shrinks them, and makes them steeper.
    const bool has_whorls = d.chance(0.4);
    const int petals = has_whorls ? d.whole(5, 9) : 1;
    const double step = has_whorls ? d.between(0.15, 0.28) : d.between(0.012, 0.045);
    d.add((has_whorls ? 0.25 : 0.5) / step)
        .color(1, 1.3 * step)
        .with("linear", 1 - step)
        .with("zcone", {0.4 * step, 1.9 * step})
        .turn(has_whorls ? 180.0 / petals : 137.5);

    // A petal is a shallow bowl, which holds a blur or the whole flower.
    const double depth = d.between(0.06, 0.2);
    const double width = has_whorls ? d.between(1.1, 2) / petals : d.between(2.5, 6) * step + 0.04;
    XformDraft petal = d.add(1.0 / petals).color(0, 0.9).with("hemisphere", -depth);
    if (d.chance(0.4)) {
        petal.scale(0).with("pre_blur", {1.5, 3}).move({-1.5, 1.5}, 0);
    } else {
        petal.scale({2, 6}, {4, 9}).color(0, 0.7);
    }
    petal.post().scale(0.45 / depth, width / depth).turn({-20, 20}).move(0.55, 0);
    for (int i = 1; i < petals; ++i) d.add_copy(petal).post().turn(360.0 * i / petals);
    d.add({0.02, 0.05})
        .color(1, 1)
        .with("blur3D", 0.012)
        .with("ztranslate", {0.15, 0.4})
        .post()
        .move({0.08, 0.16}, 0);

    XformDraft last = d.add_final();
    switch (d.below(4)) {
        case 0: last.with("linear", 0.6).with("swirl", {0.3, 0.6}); break;
        case 1:
            last.with("linear")
                .with("zcone", {-0.3, 0})
                .with("waves2", 0.2,
                      {{"scalex", 0.12}, {"scaley", 0.12}, {"freqx", {10, 20}}, {"freqy", {10, 20}}});
            break;
        case 2: last.with("curl3D", 1, {{"cz", {-0.7, 0.7}}}); break;
        default: last.with("linear").with("zcone", {-0.4, 0.4});
    }
    Projection& projection = d.genome.camera.projection;
    projection.pitch = d.between(0.35, 1.1);
    projection.perspective = d.between(0.15, 0.3);
    d.genome.camera.rotate = d.whole(-20, 20);
    d.framing.magnification = 0.92;
    d.settle_slowly();
}

void fern(FlameDraft& d) {
    // The frond is about one unit long, and each pair of leaflets is a step further along it.
    const double step = d.between(0.07, 0.14);
    const double curl = d.between(15, 130);
    const double side = d.sign();
    const double leaflet = d.between(1.8, 2.6) * step + 0.06;
    const double spread = d.between(40, 75);
    const double width = d.between(0.6, 1) * leaflet;
    d.add(1.1 / step)
        .color(1, {0.5 * step, step})
        .with("linear")
        .scale(1 - step)
        .turn(side * curl * step)
        .move(0, -step);
    d.add(1).color(0, {0.3, 0.6}).with("linear").scale(width * d.sign(), leaflet).turn(spread).move(0, -step);
    d.add(1)
        .color({0, 0.4}, {0.3, 0.6})
        .with("linear")
        .scale(width * d.sign(), leaflet)
        .turn(-spread)
        .move(0, -step * d.one_of({1.0, 0.5}));
    d.add(0.1).color(0, 0.9).with("square").post().scale(0.004, step).move(0, -step / 2);
    if (d.chance(0.35)) {
        d.add_final().with_turns(d.one_of({3, 5, 6, 7, 8}));
        d.fit_about_origin({0.95, 1.6});
    } else {
        d.genome.camera.rotate = std::round(side * (75 - 0.55 * curl));
    }
    d.settle_slowly();
}

void spiral(FlameDraft& d) {
    const int arms = d.one_of({1, 1, 1, 2, 3, 5});
    const double advance = d.between(14, 34) / std::sqrt(arms);
    const double degrees = d.sign() * (360.0 / arms + advance);
    const double shrink = 1 - d.between(0.04, 0.08) / std::sqrt(arms);
    const double weight = 0.7 / (1 - shrink);
    const double speed = d.between(0.6, 1.2) * (1 - shrink);
    XformDraft inward = d.add(weight).color(1, speed).with("linear").scale(shrink).turn(degrees);
    const double size = d.between(0.2, 0.4);
    d.demands = {.cover = 0.22, .detail = 0.15};
    XformDraft copy = d.add(1).color(0.3, {0.4, 0.7}).turn(any_angle);
    if (d.chance(0.35)) {
        // An outward arm, and a map that brings infinity into view, make a double spiral.
        XformDraft outward = d.add(weight).color(0, speed).with("linear").scale(1 / shrink).turn(-degrees);
        inward.xaos(outward, 0);
        outward.xaos(inward, 0);
        copy.with("bubble").scale({1.5, 3});
        d.add_final()
            .with("mobius", 1, {{"re_a", 1}, {"re_b", -1}, {"re_c", 1}, {"re_d", 1}})
            .turn({-60, 60});
        d.show({1, 1.4});
    } else {
        copy.with(d.one_of({"linear", "linear", "bubble", "hemisphere", "eyefish"})).scale({1, 1.6});
        if (d.chance(0.6)) d.fit_about_origin({1.4, 2.2});
    }
    copy.post().scale(size).move(1, 0);
    if (d.chance(0.6)) d.add_orb({0.1, 0.3}).color({0, 0.5}, 0.9).scale({0.3 * size, size}).move(1, 0);
    d.genome.camera.rotate = d.whole(-25, 25);
    d.settle_slowly();
}

}  // namespace flambeau::breeding
