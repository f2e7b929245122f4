#include "tests/support/flam3_oracle.h"

#include <libxml/parser.h>

#include <cmath>
#include <cstdlib>
#include <stdexcept>

#include "genome/formats/flame_file.h"

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
#include <flam3.h>

// The library exports these, but they are not in its header.
struct flam3_de_helper {
    int max_filtered_counts, max_filter_index, kernel_size;
    double *filter_widths, *filter_coefs;
};
flam3_de_helper flam3_create_de_filters(double radius, double minimum, double curve, int supersample);
int flam3_create_spatial_filter(flam3_frame* frame, int field, double** filter);
int prepare_precalc_flags(flam3_genome* genome);
void xform_precalc(flam3_genome* genome, int xform);
int apply_xform(flam3_genome* genome, int xform, double* in, double* out, randctx* random);
}
// NOLINTEND(readability-identifier-naming)

namespace flambeau::test {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(void*)>;

void seed_random(randctx& random, u32 seed) {
    random = {};
    random.randrsl[0] = seed;
    irandinit(&random, 1);
}

Palette palette_of(const flam3_genome& genome) {
    Palette palette;
    for (const flam3_palette_entry& entry : genome.palette) {
        palette.push_back(
            {255 * entry.color[0], 255 * entry.color[1], 255 * entry.color[2], 255 * entry.color[3]});
    }
    return palette;
}

// Through flam3's XML, which rounds the palette and would add the symmetry again.
Genome taken(flam3_genome* theirs) {
    const Owned<flam3_genome> owner(theirs, flam3_free);
    theirs->symmetry = 0;
    const Owned<char> xml(flam3_print_to_string(theirs), flam3_free);
    Genome genome = FlameFile(xml.get(), "flam3").read(0).genome;
    genome.palette = palette_of(*theirs);
    clear_cp(theirs, flam3_defaults_on);
    return genome;
}

}  // namespace

struct Flam3::State {
    flam3_genome* genome = nullptr;
    int count = 0;
    randctx random{};

    flam3_frame frame() const {
        flam3_frame frame{};
        frame.pixel_aspect_ratio = 1;
        frame.genomes = genome;
        frame.ngenomes = count;
        frame.bits = 33;  // flam3-render's default: integer bins, and floats after them.
        frame.nthreads = 1;
        frame.sub_batch_size = 10000;
        return frame;
    }
};

Flam3::Flam3(std::string xml) : state_(std::make_unique<State>()) {
    std::string name = "oracle";
    int& count = state_->count;
    state_->genome = flam3_parse_xml2(xml.data(), name.data(), flam3_defaults_on, &count);
    if (count < 1 || prepare_precalc_flags(state_->genome) != 0)
        throw std::runtime_error("flam3 refuses " + xml);
    // As flam3-render does.
    if (count == 1) state_->genome->ntemporal_samples = 1;
    xform_precalc(state_->genome, 0);
    seed_random(state_->random, 1);
}

Flam3::~Flam3() {
    for (int i = 0; i < state_->count; ++i) clear_cp(state_->genome + i, flam3_defaults_on);
    flam3_free(state_->genome);
}

std::vector<std::string> Flam3::variation_names() {
    return {flam3_variation_names, flam3_variation_names + flam3_nvariations};
}

Palette Flam3::palette() const {
    return palette_of(*state_->genome);
}

std::vector<Xform> Flam3::xforms() const {
    std::vector<Xform> xforms;
    for (const flam3_xform& theirs : std::span(state_->genome->xform, state_->genome->num_xforms)) {
        Xform& ours = xforms.emplace_back();
        ours.weight = theirs.density;
        ours.color = theirs.color;
        ours.color_speed = theirs.color_speed;
        ours.opacity = theirs.opacity;
        ours.affine = {theirs.c[0][0], theirs.c[0][1], theirs.c[1][0],
                       theirs.c[1][1], theirs.c[2][0], theirs.c[2][1]};
    }
    return xforms;
}

Vec2<double> Flam3::apply(Vec2<double> point) {
    std::array<double, 4> in{point.x, point.y, 0, 0};
    std::array<double, 4> out{};
    if (apply_xform(state_->genome, 0, in.data(), out.data(), &state_->random) != 0)
        return {std::nan(""), std::nan("")};
    return {out[0], out[1]};
}

std::vector<double> Flam3::spatial_filter() const {
    flam3_frame frame = state_->frame();
    double* weights = nullptr;
    const std::ptrdiff_t width = flam3_create_spatial_filter(&frame, flam3_field_both, &weights);
    const Owned<double> owner(weights, flam3_free);
    return width < 0 ? std::vector<double>() : std::vector<double>(weights, weights + width * width);
}

std::vector<std::vector<double>> Flam3::blur_kernels() const {
    const flam3_genome& g = *state_->genome;
    const flam3_de_helper made =
        flam3_create_de_filters(g.estimator, g.estimator_minimum, g.estimator_curve, g.spatial_oversample);
    const Owned<double> widths(made.filter_widths, flam3_free);
    const Owned<double> weights(made.filter_coefs, flam3_free);
    std::vector<std::vector<double>> kernels(made.max_filter_index + 1);
    for (int k = 0; k <= made.max_filter_index; ++k) {
        for (int d = 0; d < std::ceil(made.filter_widths[k]); ++d) {
            kernels[k].push_back(made.filter_coefs[k * made.kernel_size + d * (d + 1) / 2]);
        }
    }
    return kernels;
}

Genome Flam3::interpolated(double time) const {
    auto* const result = static_cast<flam3_genome*>(std::calloc(1, sizeof(flam3_genome)));
    flam3_interpolate(state_->genome, state_->count, time, 0, result);
    return taken(result);
}

Genome Flam3::looped(int flame, double phase) const {
    return taken(sheep_loop(state_->genome + flame, phase));
}

Genome Flam3::morphed(int flame, double phase, double stagger) const {
    return taken(sheep_edge(state_->genome + flame, phase, 1, stagger));
}

Image Flam3::render(u32 seed, PixelFormat format, bool early_clip) const {
    return draw(seed, format, early_clip, 0);
}

Image Flam3::render_frame(u32 seed, double time) const {
    return draw(seed, {}, false, time);
}

Image Flam3::draw(u32 seed, PixelFormat format, bool early_clip, double time) const {
    flam3_frame frame = state_->frame();
    frame.time = time;
    frame.bytes_per_channel = format.bits / 8;
    frame.earlyclip = early_clip ? 1 : 0;
    seed_random(frame.rc, seed);
    Image image{state_->genome->width, state_->genome->height, format, {}};
    image.bytes.resize(image.row_bytes() * image.height);
    stat_struct statistics{};
    if (flam3_render(&frame, image.bytes.data(), flam3_field_both, format.channels(),
                     format.transparent ? 1 : 0, &statistics) != 0) {
        throw std::runtime_error("flam3 cannot draw the flame");
    }
    return image;
}

}  // namespace flambeau::test
