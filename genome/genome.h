// A flame as data. Defaults are flam3's.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "genome/camera.h"
#include "genome/compositing.h"
#include "genome/dialect.h"
#include "genome/filter.h"
#include "genome/mixer.h"
#include "genome/motion_curve.h"
#include "genome/palette.h"
#include "genome/solid.h"
#include "genome/xform.h"

namespace flambeau {

/// The XML that a flame was read from, into which its edits are written. Comparisons ignore it.
struct SourceText {
    std::shared_ptr<const std::string> xml;

    friend bool operator==(const SourceText& /*a*/, const SourceText& /*b*/) { return true; }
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
    Compositing compositing{};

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
    stalled,   ///< The same, but it starts anew only at every 1,000th step.
};

/// The rules of the chaos game in which programs differ.
struct Game {
    int fuse = 15;     ///< The number of hidden steps at the start of a point's life.
    int life = 10000;  ///< The number of plotted steps. More than 10,000 count as that.
    OpacityRule opacity = OpacityRule::curved;
    Strays strays = Strays::reseeded;
    Guards guards = Guards::flam3;
    int chance_bits = 14;      ///< An xform's chance is a multiple of 2 to minus this.
    bool oversamples = false;  ///< Whether the quality is multiplied by the supersample.
    bool rolls_blurs =
        false;  ///< Whether the blurs along a line renew only one of their random terms at each use.

    friend bool operator==(const Game&, const Game&) = default;
};

enum class Interpolation : u8 { linear, smooth };
enum class InterpolationType : u8 { log, linear, old, older };
enum class PaletteInterpolation : u8 { hsv_circular, hsv, rgb, sweep };
enum class TemporalFilter : u8 { box, gaussian, exp };

/// `linear` is flam3's. With `exponential` the scale goes by factors, and the centre keeps a zoom's target.
enum class CameraInterpolation : u8 { linear, exponential };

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
    Easing easing = Easing::linear;  ///< It is no spline.
    CameraInterpolation camera = CameraInterpolation::linear;

    /// The rate of the keyframes or the sequence that the flame begins. Zero stands for the usual.
    double frame_rate = 0;

    bool is_old() const { return type == InterpolationType::old || type == InterpolationType::older; }

    friend bool operator==(const Animation&, const Animation&) = default;
};

/// A flame's part in a sequence. A length of -1 stands for the one that the sequence is given.
struct SequencePart {
    int turns = 1;  ///< The turns in its loop. A negative number turns it the other way.
    int loop_frames = -1;
    int morph_frames = -1;  ///< The length of its morph into the next flame.

    friend bool operator==(const SequencePart&, const SequencePart&) = default;
};

/// When a flame's motion curves are read. Unlike `Animation`, it holds for a still too.
struct CurveTiming {
    int frame = 1;             ///< The frame that a still shows.
    int first_frame = 1;       ///< The curves are played from this frame.
    int frame_count = 100;     ///< They are played up to this frame.
    int fps = 25;              ///< The frames that are played in a second.
    int blur_length = 0;       ///< The number of instants that motion blur adds to the frame's own.
    double blur_step = 0.05;   ///< The frames from one of those instants to the next.
    double blur_decay = 0.03;  ///< More dims the earlier instants more.

    friend bool operator==(const CurveTiming&, const CurveTiming&) = default;
};

/// How a layer takes part in the picture.
struct LayerSettings {
    std::string name;
    double weight = 1;   ///< Scales the colour of its samples, and not their density.
    double density = 1;  ///< Below 1, its square is the share of the layer's samples that are plotted.
    bool is_visible = true;
    MotionCurves motion_curves;  ///< Those of these settings and of the palette.
    Extras extras;

    friend bool operator==(const LayerSettings&, const LayerSettings&) = default;
};

/// A chaos game of its own, which is plotted into the same histogram as the flame's other layers. Each member
/// but `settings` stands for the genome's member of that name.
struct Layer {
    LayerSettings settings;
    std::vector<Xform> xforms;
    std::vector<Xform> final_xforms;
    std::vector<Xform> background_xforms;
    Palette palette = Palette(flam3_palette_size, Color{255, 255, 255});
    PaletteMode palette_mode = PaletteMode::step;

    friend bool operator==(const Layer&, const Layer&) = default;
};

/// The first layer's content is the genome's own, so code that knows of no layers sees a whole flame.
struct Genome {
    std::string name;
    Dialect dialect = Dialect::flam3;  ///< The flame is saved in it. It has no part in the picture.
    double time = 0;
    std::vector<Xform> xforms;
    std::vector<Xform> final_xforms;       ///< They are applied in turn to what is plotted, and not fed back.
    std::vector<Xform> background_xforms;  ///< They colour the background from each pixel's place.
    Palette palette = Palette(flam3_palette_size, Color{255, 255, 255});
    PaletteMode palette_mode = PaletteMode::step;
    PaletteSpan palette_span = PaletteSpan::bins;
    LayerSettings layer;             ///< Those of the first layer.
    std::vector<Layer> more_layers;  ///< See genome/layers.h.
    Game game;
    Camera camera;
    double quality = 1;  ///< Iterations per pixel, before zoom.
    int supersample = 1;
    int passes = 1;  ///< The samples are split into this many histograms, whose log densities are averaged.
    SpatialFilter filter;
    Estimator estimator;
    Bilateral bilateral;
    ChannelMixer mixer;
    LogDensity log_density;
    Tone tone;
    Curves curves;
    Solid solid;
    Animation animation;
    SequencePart sequence;
    CurveTiming timing;
    MotionCurves motion_curves;  ///< Those of the flame's own settings.
    Extras extras;
    SourceText source{};

    /// Returns the number of iterations that the quality asks for.
    double iterations() const;

    /// These two are `Camera::resize` and a change of `Camera::scale`, which a motion curve of the scale
    /// follows.
    void resize(int width, int height);
    void magnify(double factor);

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
