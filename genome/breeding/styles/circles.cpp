// Styles that fill a disc or the plane with circles and tiles.
#include "genome/breeding/styles/table.h"

namespace flambeau::breeding {
namespace {

constexpr double half_turn = math::pi<double>;

// Adds the inversion in a circle, whose centre is given in polar form.
XformDraft add_inversion(FlameDraft& d, double weight, double distance, double degrees, double radius) {
    XformDraft inversion = d.add(weight).with("spherical", radius * radius);
    inversion.turn(-degrees).move(-distance, 0).post().move(distance, 0).turn(degrees);
    return inversion.xaos(inversion, 0);
}

// Adds an xform that fills the unit disc with the whole flame, or with an ornament made of it.
XformDraft add_medallion(FlameDraft& d, Range weight, int fold) {
    XformDraft medallion = d.add(weight);
    switch (d.below(4)) {
        case 0: medallion.with("bubble").scale({1.5, 2}); break;
        case 1: medallion.with("julian", 1, {{"power", fold * d.whole(1, 2)}, {"dist", {4, 9}}}); break;
        case 2: medallion.with("juliascope", 1, {{"power", 2 * fold}, {"dist", {5, 10}}}); break;
        default: medallion.with("linear"); break;
    }
    return medallion.post();
}

// Shows the unit disc as it is, slid off centre, or unrolled into a band.
void show_disc(FlameDraft& d) {
    switch (d.below(5)) {
        case 0: d.show(1.05); break;
        case 1:
        case 2:
            d.add_final()
                .with("hypershift", 1, {{"shift", {0.2, 0.5}}})
                .turn(any_angle)
                .post()
                .turn(any_angle);
            d.show(d.one_of({1.05, 1.05, 0.6}));
            break;
        default: d.add_final().with("bipolar", 2, {{"shift", 1}}).turn(15 * d.whole(0, 11)); d.show(1);
    }
}

}  // namespace

void hyperbolic_tiles(FlameDraft& d) {
    // The tiles have p sides, and q of them meet at each corner.
    const auto [p, q] = d.one_of<std::array<int, 2>>(
        {{3, 7}, {3, 8}, {4, 5}, {4, 6}, {5, 4}, {5, 5}, {6, 4}, {7, 3}, {8, 3}, {6, 5}, {4, 7}});
    d.add({4, 6}).color(0, {0.15, 0.3}).with("hypertile2", 1, {{"p", p}, {"q", q}}).turn(180);
    const auto from_center = [](double cosh) { return std::tanh(std::acosh(cosh) / 2); };
    const double inradius = from_center(std::cos(half_turn / q) / std::sin(half_turn / p));
    add_medallion(d, {0.8, 1.4}, p).color(1, {0.4, 0.7}).scale(inradius);
    if (d.chance(0.5)) d.add_orb({0.1, 0.25}).color({0.5, 1}, 0.9).scale({0.2 * inradius, inradius});
    if (d.chance(0.4)) {
        d.add({0.5, 1}).color({0.3, 0.7}, 0.6).with("hypershift2", 1, {{"p", p}, {"q", q}}).scale(0.45);
    } else {
        // A bar through the origin is slid out to be a side of the middle tile.
        const double half_side = from_center(std::cos(half_turn / p) / std::sin(half_turn / q));
        const double width = d.between(0.005, 0.025);
        d.add({0.2, 0.4})
            .color({0.3, 1}, 0.9)
            .with("pre_rect_wf", 1, {{"x0", -width}, {"x1", width}, {"y0", -half_side}, {"y1", half_side}})
            .hide()
            .with("hypershift", 1, {{"shift", inradius}});
    }
    show_disc(d);
}

void circle_packing(FlameDraft& d) {
    // A chain of discs lies between a middle disc and the unit circle. Inversions in the circles through
    // their points of contact fill the gaps.
    const int count = d.whole(4, 7);
    const double angle = half_turn / count;
    const double distance = 1 / (1 + std::sin(angle));
    const double radius = 1 - distance;
    const double core = distance - radius;
    const double inner_distance = core / std::cos(angle);
    const double inner_radius = core * std::tan(angle);
    for (int i = 0; i < count; ++i) {
        const double degrees = (2 * i + 1) * 180.0 / count;
        add_inversion(d, 2.0 / count, 1 / std::cos(angle), degrees, std::tan(angle)).color(0, 0.35);
        add_inversion(d, 1.5 * core / count, inner_distance, degrees, inner_radius).color(0.3, 0.35);
    }
    add_medallion(d, 3 * core * core, count).color({0.7, 1}, 0.6).scale(core);
    const XformDraft disc = add_medallion(d, 4 * radius * radius, count)
                                .color({0.5, 1}, {0.4, 0.6})
                                .scale(radius)
                                .move(distance, 0);
    for (int i = 1; i < count; ++i) d.add_copy(disc).post().turn(360.0 * i / count);
    if (d.chance(0.6)) d.add_orb({0.1, 0.3}).color({0.5, 1}, 0.9).scale(core);
    show_disc(d);
}

void gasket(FlameDraft& d) {
    const double offset = d.chance(0.6) ? 1 : d.between(0.9, 1.3);
    d.add(4).color(0, {0.2, 0.4}).with("spherical").turn(90).move(offset, 0);
    d.add(4).color(0.4, {0.2, 0.4}).with("spherical").turn(d.one_of({-90, -90, 90}));
    const double shift = d.one_of({2.0, 3.0, 3.0, 2 + offset});
    XformDraft right = d.add(0.7).color(1, 0.6).with("linear").move(shift, 0);
    const XformDraft left = d.add(0.7).color(0.75, 0.6).with("linear").move(-shift, 0).xaos(right, 0);
    right.xaos(left, 0);
    if (d.chance(0.6)) d.add_orb({0.1, 0.25}).color({0.6, 1}, 0.9).scale({0.12, 0.22}).move(0.5, 0);
    switch (d.below(5)) {
        case 0:
            d.add_final().with("julian", 1, {{"power", d.whole(2, 3)}, {"dist", d.sign()}}).turn(any_angle);
            break;
        case 1:
            d.add_final()
                .with("julian", 1, {{"power", d.whole(2, 4)}, {"dist", 1.5}})
                .move(-0.5, {-0.6, 0.6});
            break;
        case 2:
            d.add_final().with("spherical", {0.4, 0.8}).move({-1, 1}, {0.3, 1}).post().turn(any_angle);
            break;
        case 3: d.add_final().with("hemisphere", 1.1).move({-0.5, 0.5}, 0).turn(any_angle); break;
        default: d.genome.camera.rotate = d.one_of({0, 90, 30, -45});
    }
    d.show({0.7, 1.2});
    d.demands.detail = 0.18;
}

void bubbles(FlameDraft& d) {
    // Each sphere is put where it has most room in the unit disc, among a few places.
    struct Sphere {
        double x, y, radius;
    };
    std::vector<Sphere> spheres;
    const int count = d.whole(12, 20);
    const double largest = d.between(0.3, 0.5);
    const double lens = d.between(0.9, 2.1);
    const double swell = d.one_of({1.0, 1.0, 1.0, 1.2});
    for (int i = 0; i < count; ++i) {
        Sphere best{};
        for (int place = 0; place < 200; ++place) {
            Sphere next{d.between(-1, 1), d.between(-1, 1), largest * (i == 0 ? 1 : 0.8)};
            next.radius = std::min(next.radius, 1 - std::hypot(next.x, next.y));
            for (const Sphere& other : spheres)
                next.radius =
                    std::min(next.radius, std::hypot(next.x - other.x, next.y - other.y) - other.radius);
            if (next.radius > best.radius) best = next;
        }
        spheres.push_back(best);
        // Bubble takes a circle of radius r to one of radius r / (1 + r^2 / 4).
        d.add(4 * best.radius * best.radius)
            .color({0, 1}, {0.5, 0.7})
            .with("bubble", swell * best.radius * (1 / lens + lens / 4))
            .scale(lens)
            .turn(any_angle)
            .post()
            .move(best.x, best.y);
    }
    d.add_orb({0.6, 3}).color({0, 1}, 0.5).hide();
    d.show(d.one_of({0.4, 0.48, 0.56, 0.56, 1.05}));
}

void tiles(FlameDraft& d) {
    // One xform turns the grid onto itself and steps along it. The others draw the whole tiling into a tile.
    const bool is_square = d.chance(0.5);
    const int fold = is_square ? 4 : 6;
    d.add(14).color(0, {0, 0.03}).with("tile_log", 1, {{"spread", 1.1}}).turn(360.0 / fold);
    const double radius = d.one_of({0.5, 0.5, 0.42, 0.35});
    const auto add_lens = [&](double size) {
        XformDraft lens = d.add(8 * size * size + 0.2).hide();
        if (d.chance(0.3)) {
            lens.with("julian", 0.7 * size, {{"power", fold * d.whole(1, 2)}, {"dist", {-1.5, -0.7}}})
                .move(0.5, 0);
        } else {
            lens.with(d.one_of({"hemisphere", "bubble"}), size)
                .scale({0.4, 1.3})
                .turn(180.0 / fold * d.whole(0, 1));
        }
        return lens.post();
    };
    add_lens(radius).color(0.1, {0.4, 0.6});
    const double corner = 0.5 / std::cos(half_turn / fold);
    add_lens(std::max(corner - radius, 0.12)).color(1, {0.6, 0.8}).move(corner, 0).turn(180.0 / fold);
    if (d.chance(0.6)) {
        d.add({0.15, 0.3})
            .color({0.5, 1}, 0.9)
            .hide()
            .with("square")
            .post()
            .scale({0.01, 0.03}, std::tan(half_turn / fold))
            .move(0.5, 0);
    }
    if (d.chance(0.5)) {
        d.add({0.1, 0.2})
            .color({0.5, 1}, 0.9)
            .hide()
            .with("starblur", {0.25 * radius, 0.45 * radius},
                  {{"power", fold * d.whole(1, 2)}, {"range", {0.3, 0.7}}});
    } else {
        d.add_orb({0.1, 0.2}).color({0.5, 1}, 0.9).hide().scale({0.2 * radius, 0.4 * radius});
    }
    d.genome.camera.rotate = 180.0 / fold * d.whole(0, 1);
    d.show({0.7, 1.2});
}

}  // namespace flambeau::breeding
