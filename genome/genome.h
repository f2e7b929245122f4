// A flame as data. Defaults are flam3's.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "genome/palette.h"
#include "genome/variations/catalog.h"

namespace flambeau {

using Affine = AffineMap<double>;

/// `inner`, and then `outer`.
Affine composed(const Affine& outer, const Affine& inner);

double determinant(const Affine& affine);

/// Not finite if the determinant is zero.
Affine inverse(const Affine& affine);

/// What a file held that the model has no field for, kept so that saving loses nothing.
struct Extras {
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<std::string> elements;  ///< As XML, and comments too.

    friend bool operator==(const Extras&, const Extras&) = default;
};

/// A variation as one xform uses it.
struct VariationUse {
    const VariationInfo* info;
    double weight;
    std::vector<double> parameters;  ///< In the order of `info->parameters`.
    Stage stage;

    /// With default parameters.
    explicit VariationUse(const VariationInfo& variation, double variation_weight = 1);

    /// Throws if no variation has that name.
    explicit VariationUse(std::string_view name, double variation_weight = 1);

    friend bool operator==(const VariationUse&, const VariationUse&) = default;
};

enum class MotionFunction : u8 { sin, triangle, hill };

/// An xform attribute by its name in a file: six amplitudes for an affine, and one for anything else.
struct MotionTerm {
    std::string name;
    std::vector<double> amplitudes;

    friend bool operator==(const MotionTerm&, const MotionTerm&) = default;
};

/// A wave that is added to an xform's attributes in a sequence.
struct Motion {
    int frequency = 0;  ///< Cycles in a loop.
    MotionFunction function = MotionFunction::hill;
    std::vector<MotionTerm> terms;

    friend bool operator==(const Motion&, const Motion&) = default;
};

struct Xform {
    double weight = 0;
    double color = 0;
    double color_speed = 0.5;
    double opacity = 1;  ///< For a final xform, the chance that it is applied.
    double animate = 1;  ///< Zero keeps it still in a loop.
    Affine affine;
    Affine post;
    std::vector<VariationUse> variations;
    std::vector<double>
        xaos;  ///< Scales each xform's weight in the pick after this one. Missing entries are 1.
    std::vector<Motion> motions;
    Extras extras;

    double xaos_to(std::size_t next) const { return next < xaos.size() ? xaos[next] : 1; }

    /// Adds the variation with weight 0 if it is not there.
    VariationUse& use(const VariationInfo& variation);

    friend bool operator==(const Xform&, const Xform&) = default;
};

struct Camera {
    std::array<int, 2> size{100, 100};
    std::array<double, 2> center{};
    double scale = 50;  ///< Pixels to a unit, before zoom.
    double zoom = 0;    ///< Doubles the scale, and quadruples the samples, this many times.
    double rotate = 0;  ///< Degrees.

    double pixels_per_unit() const;

    /// Changes the size and scales the view to fit, so that all of the old view stays in the picture.
    void resize(int width, int height);

    /// From the flame's plane to pixels, counted from the middle of the picture, with y downward.
    Affine to_pixels() const;

    friend bool operator==(const Camera&, const Camera&) = default;
};

enum class FilterShape : u8 {
    gaussian,
    hermite,
    box,
    triangle,
    bell,
    bspline,
    lanczos3,
    lanczos2,
    mitchell,
    blackman,
    catrom,
    hamming,
    hanning,
    quadratic
};

struct SpatialFilter {
    double radius = 0.5;  ///< Pixels.
    FilterShape shape = FilterShape::gaussian;

    friend bool operator==(const SpatialFilter&, const SpatialFilter&) = default;
};

/// Density estimation blurs a bin by radius / hits^curve pixels, and at least by `minimum`.
struct Estimator {
    double radius = 9;
    double minimum = 0;
    double curve = 0.4;

    friend bool operator==(const Estimator&, const Estimator&) = default;
};

/// An edge-preserving blur, which takes the place of density estimation unless `radius` is zero.
struct Bilateral {
    static constexpr double usual_radius = 2;

    double radius = 0;     ///< Of each of its eight strokes: a standard deviation, in pixels.
    double color = 0.05;   ///< More lets colours that differ mix.
    double density = 1.5;  ///< More lets densities that differ mix.
    double power = 0.8;    ///< Densities are compared as hits^power.
    double gradient = 4;   ///< More keeps bright areas from bleeding into dim ones.

    friend bool operator==(const Bilateral&, const Bilateral&) = default;
};

/// The settings that can change without new samples.
struct Tone {
    double brightness = 4;
    double gamma = 4;
    double gamma_threshold = 0.01;
    double vibrancy = 1;
    double highlight_power = -1;
    std::array<double, 3> background{};  ///< From 0 to 1.

    friend bool operator==(const Tone&, const Tone&) = default;
};

enum class PaletteMode : u8 { step, linear };

enum class Interpolation : u8 { linear, smooth };
enum class InterpolationType : u8 { log, linear, old, older };
enum class PaletteInterpolation : u8 { hsv_circular, hsv, rgb, sweep };
enum class TemporalFilter : u8 { box, gaussian, exp };

/// How the flame moves on to the next keyframe, and its motion blur. A still ignores it.
struct Animation {
    Interpolation interpolation = Interpolation::linear;
    InterpolationType type = InterpolationType::log;
    PaletteInterpolation palette = PaletteInterpolation::hsv_circular;
    double rgb_share = 0;  ///< Of a circular blend.
    int temporal_samples = 1000;
    TemporalFilter temporal_filter = TemporalFilter::box;
    double temporal_filter_width = 1;  ///< Frames.
    double temporal_filter_exp = 0;

    bool is_old() const { return type == InterpolationType::old || type == InterpolationType::older; }

    friend bool operator==(const Animation&, const Animation&) = default;
};

struct Genome {
    std::string name;
    double time = 0;
    std::vector<Xform> xforms;
    std::vector<Xform> final_xforms;  ///< Applied in turn to what is plotted, and not fed back.
    Palette palette = Palette(flam3_palette_size, Color{255, 255, 255});
    PaletteMode palette_mode = PaletteMode::step;
    Camera camera;
    double quality = 1;  ///< Iterations per pixel, before zoom.
    int supersample = 1;
    int passes = 1;  ///< The samples are split into this many histograms, whose log densities are averaged.
    SpatialFilter filter;
    Estimator estimator;
    Bilateral bilateral;
    Tone tone;
    Animation animation;
    Extras extras;

    /// As many as the quality asks for.
    double iterations() const;

    bool has_xaos() const;

    /// Appends the xforms for `kind`-fold rotational symmetry; a negative kind adds a mirror too.
    void add_symmetry(int kind);

    /// The kind of symmetry whose xforms end the list unchanged, or 1.
    int symmetry() const;

    /// Takes away the xforms that `symmetry` counts.
    void remove_symmetry();

    /// Drops the entries that lead to no xform, and those of final xforms. They mean nothing.
    void trim_xaos();

    /// These keep every other xform's xaos as it was.
    void insert_xform(std::size_t index, Xform xform);
    void erase_xform(std::size_t index);

    friend bool operator==(const Genome&, const Genome&) = default;
};

}  // namespace flambeau
