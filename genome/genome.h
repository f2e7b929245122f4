// A flame as data. Defaults are flam3's.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "genome/dialect.h"
#include "genome/palette.h"
#include "genome/variations/catalog.h"

namespace flambeau {

using Affine = AffineMap<double>;

/// Returns the map that applies `inner`, and then `outer`.
Affine composed(const Affine& outer, const Affine& inner);

double determinant(const Affine& affine);

/// The result is not finite if the determinant is zero.
Affine inverse(const Affine& affine);

/// What a file held that the model has no field for, kept so that saving loses nothing.
struct Extras {
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<std::string> elements;  ///< Each is an element's XML, a comment or plain text.

    friend bool operator==(const Extras&, const Extras&) = default;
};

/// The attributes that a file gave a variation, under which it is saved again. Comparisons ignore them.
struct Spelling {
    Stage stage = Stage::regular;  ///< The stage that the names imply.

    /// The weight's name comes first, and then each parameter's, which is empty if the file had none.
    std::shared_ptr<const std::vector<std::string>> names;

    friend bool operator==(const Spelling& /*a*/, const Spelling& /*b*/) { return true; }
};

/// The XML that a flame was read from, into which its edits are written. Comparisons ignore it.
struct SourceText {
    std::shared_ptr<const std::string> xml;

    friend bool operator==(const SourceText& /*a*/, const SourceText& /*b*/) { return true; }
};

/// A variation as one xform uses it.
struct VariationUse {
    const VariationInfo* info;
    double weight;
    std::vector<double> parameters;  ///< They are in the order of `info->parameters`.
    Stage stage;
    bool is_added;             ///< As a pre or post step it is added to the point, and does not replace it.
    bool weights_z;            ///< See `Variation::weights_z`.
    bool needs_weight = true;  ///< If this is false, it acts even at a weight of zero.
    Spelling spelling;

    /// The parameters get their defaults.
    explicit VariationUse(const VariationInfo& variation, double variation_weight = 1);

    /// Throws if no variation has that name.
    explicit VariationUse(std::string_view name, double variation_weight = 1);

    /// Returns the variation with parameters that show what it does, as many defaults do not.
    static VariationUse showy(const VariationInfo& variation, double weight);

    /// Tells whether the two differ in their numbers at most.
    bool is_like(const VariationUse& other) const;

    bool acts() const { return weight != 0 || !needs_weight; }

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
    int frequency = 0;  ///< The number of cycles in a loop.
    MotionFunction function = MotionFunction::hill;
    std::vector<MotionTerm> terms;

    friend bool operator==(const Motion&, const Motion&) = default;
};

struct Xform {
    double weight = 0;
    double color = 0;
    double color_speed = 0.5;
    double direct_color = 1;  ///< How far the colour follows the variations that set it.
    double opacity = 1;       ///< For a final xform, the chance that it is applied.
    double animate = 1;       ///< Zero keeps it still in a loop.
    Affine affine;
    Affine post;
    std::vector<VariationUse> variations;
    std::vector<double> xaos;  ///< Scales each xform's weight in the next pick. Missing entries are 1.
    std::vector<Motion> motions;
    Extras extras;

    double xaos_to(std::size_t next) const { return next < xaos.size() ? xaos[next] : 1; }

    /// Tells whether it has only flam3's variations, each at its own stage, so their order does not matter.
    bool is_flam3s() const;

    /// Adds the variation with weight 0 if it is not there.
    VariationUse& use(const VariationInfo& variation);

    friend bool operator==(const Xform&, const Xform&) = default;
};

/// Where depth of field blurs.
enum class Lens : u8 {
    two_sided,  ///< It blurs on both sides of `focus`.
    one_sided,  ///< It blurs only beyond `focus`. Points behind the eye are hidden too.
};

/// The 3D camera. A point is lowered, turned, moved, blurred, and divided by its distance.
struct Projection {
    double z_position = 0;
    double pitch = 0, yaw = 0, bank = 0;  ///< The angles are in radians.
    std::array<double, 3> offset{};
    double perspective = 0;  ///< One over the eye's distance.
    double blur = 0;         ///< Ten times the blur's radius, one unit from `focus`.
    double blur_scale = 1;
    double blur_curve = 0;  ///< If not zero, the blur grows from the middle, the slower the larger it is.
    double focus = 0;
    Lens lens = Lens::two_sided;
    double blur_curve_share = 1;  ///< The share of the blur that follows the curve. A morph fades it in.

    /// Tells whether the projection leaves x and y as they are.
    bool is_flat() const;

    friend bool operator==(const Projection&, const Projection&) = default;
};

struct Camera {
    std::array<int, 2> size{100, 100};
    std::array<double, 2> center{};
    double scale = 50;  ///< Pixels to a unit, before zoom.
    double zoom = 0;    ///< Doubles the scale, and quadruples the samples, this many times.
    double rotate = 0;  ///< The picture's rotation in degrees.
    Projection projection{};

    double pixels_per_unit() const;

    /// Changes the size and scales the view to fit, so that all of the old view stays in the picture.
    void resize(int width, int height);

    /// Maps the flame's plane to pixels, counted from the middle of the picture, with y downward.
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

/// How a filter's shape and radius become weights.
enum class FilterStyle : u8 {
    flam3,   ///< Seven shapes have one another's functions.
    plain,   ///< Each shape has its own function, and a radius of zero takes a pixel's first bin.
    narrow,  ///< Each shape has its own function, and its span is cut to whole bins.
    wide,    ///< It is like `narrow`, but the Gaussian reaches further.
};

struct SpatialFilter {
    double radius = 0.5;  ///< The radius in pixels.
    FilterShape shape = FilterShape::gaussian;
    FilterStyle style = FilterStyle::flam3;
    double alpha_radius = 0;     ///< If not zero, alpha has a Gaussian of its own, which does not ring.
    double jitter_share = 0;     ///< The share of samples that are moved at random before they are counted.
    double jitter_radius = 0.5;  ///< They are moved by about this many bins.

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

    double radius = 0;     ///< The standard deviation of each of its eight strokes, in pixels.
    double color = 0.05;   ///< More lets colours that differ mix.
    double density = 1.5;  ///< More lets densities that differ mix.
    double power = 0.8;    ///< Densities are compared as hits^power.
    double gradient = 4;   ///< More keeps bright areas from bleeding into dim ones.
    double share = 1;      ///< Its share of the light, as a morph fades it in over density estimation.

    friend bool operator==(const Bilateral&, const Bilateral&) = default;
};

/// A bin's light is brightness * gain * contrast * ln(1 + density / contrast), and its glow.
struct LogDensity {
    double gain = 268.0 / 256;
    double contrast = 1;
    double fixed_scale = 0;  ///< If not zero, the density for each hit at the full quality.
    double glow = 0;         ///< Lifts bins with few hits.
    double fixed_share = 1;  ///< How far `fixed_scale` replaces the usual scale, as a morph fades it in.

    friend bool operator==(const LogDensity&, const LogDensity&) = default;
};

/// What red, green and blue become, from 0 to 1, at even steps from black to white. Empty changes nothing.
using Curves = std::vector<std::array<double, 3>>;

inline constexpr std::size_t curve_points = 257;

/// The settings that can change without new samples.
struct Tone {
    double brightness = 4;
    double gamma = 4;
    double gamma_threshold = 0.01;
    double vibrancy = 1;
    double highlight_power = -1;
    std::array<double, 3> background{};             ///< Its channels run from 0 to 1.
    double palette_level = 255, white_level = 255;  ///< Colours are scaled by the first over the second.
    std::array<double, 3> balance{1, 1, 1};         ///< Each channel is scaled by its entry.
    double foreground_opacity = 1;                  ///< More lets the background show through more.
    double saturation = 1;                          ///< This less one is added to the saturation, in HSL.

    friend bool operator==(const Tone&, const Tone&) = default;
};

enum class PaletteMode : u8 { step, linear };

/// The entry that a colour coordinate c finds among n.
enum class PaletteSpan : u8 {
    bins,     ///< c * n. Blends are truncated to whole levels, and in the other spans rounded.
    ends,     ///< c * (n - 1)
    nearest,  ///< c * (n - 1) + 1/2
    inner,    ///< c * (n - 2) + 1/2
};

/// What an xform's opacity does to its samples.
enum class OpacityRule : u8 {
    curved,  ///< Half the opacity is a tenth of the weight.
    weight,
    chance,
};

/// What becomes of a point that flies off.
enum class Strays : u8 {
    reseeded,  ///< Beyond 1e10 the point starts anew, in a final xform too.
    lost,      ///< It starts anew only when it overflows, and what a final xform loses is not plotted.
};

/// The rules of the chaos game in which programs differ.
struct Game {
    int fuse = 15;     ///< The number of hidden steps at the start of a point's life.
    int life = 10000;  ///< The number of plotted steps. More than 10,000 count as that.
    OpacityRule opacity = OpacityRule::curved;
    Strays strays = Strays::reseeded;
    Guards guards = Guards::flam3;

    friend bool operator==(const Game&, const Game&) = default;
};

enum class Interpolation : u8 { linear, smooth };
enum class InterpolationType : u8 { log, linear, old, older };
enum class PaletteInterpolation : u8 { hsv_circular, hsv, rgb, sweep };
enum class TemporalFilter : u8 { box, gaussian, exp };

/// How the flame moves on to the next keyframe, and its motion blur. A still ignores it.
struct Animation {
    Interpolation interpolation = Interpolation::linear;
    InterpolationType type = InterpolationType::log;
    PaletteInterpolation palette = PaletteInterpolation::hsv_circular;
    double rgb_share = 0;  ///< The share of RGB in a circular blend of palettes.
    int temporal_samples = 1000;
    TemporalFilter temporal_filter = TemporalFilter::box;
    double temporal_filter_width = 1;  ///< The time that the shutter is open, in frames.
    double temporal_filter_exp = 0;

    bool is_old() const { return type == InterpolationType::old || type == InterpolationType::older; }

    friend bool operator==(const Animation&, const Animation&) = default;
};

struct Genome {
    std::string name;
    Dialect dialect = Dialect::flam3;  ///< The flame is saved in it. It has no part in the picture.
    double time = 0;
    std::vector<Xform> xforms;
    std::vector<Xform> final_xforms;  ///< They are applied in turn to what is plotted, and not fed back.
    Palette palette = Palette(flam3_palette_size, Color{255, 255, 255});
    PaletteMode palette_mode = PaletteMode::step;
    PaletteSpan palette_span = PaletteSpan::bins;
    Game game;
    Camera camera;
    double quality = 1;  ///< Iterations per pixel, before zoom.
    int supersample = 1;
    int passes = 1;  ///< The samples are split into this many histograms, whose log densities are averaged.
    SpatialFilter filter;
    Estimator estimator;
    Bilateral bilateral;
    LogDensity log_density;
    Tone tone;
    Curves curves;
    Animation animation;
    Extras extras;
    SourceText source{};

    /// Returns the number of iterations that the quality asks for.
    double iterations() const;

    bool has_xaos() const;

    /// Tells whether the xform has weight, and its xaos leaves none to follow it.
    bool is_dead_end(std::size_t index) const;

    /// Appends the xforms for `kind`-fold rotational symmetry; a negative kind adds a mirror too.
    void add_symmetry(int kind);

    /// Returns the kind of symmetry whose xforms end the list unchanged, or 1.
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
