#include "genome/parameters.h"

#include <fmt/format.h>

#include <cmath>
#include <complex>
#include <map>

#include "genome/fields.h"
#include "genome/validate.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

std::string hex_palette() {
    std::string text = R"(<palette count="256" format="RGB">)";
    for (int i = 0; i < 256; ++i)
        text += fmt::format("{}{:02X}{:02X}{:02X}", i % 8 == 0 ? "\n      " : "", i, 255 - i, i * 7 % 256);
    return text + "\n   </palette>\n";
}

std::string color_elements() {
    std::string text;
    for (int i = 0; i < 256; ++i)
        text += fmt::format("   <color index=\"{}\" rgb=\"{} {} {}\"/>\n", i, i * 5 % 256, i, 200);
    return text;
}

// Each is laid out as its program writes a flame.
std::string flame_of(Dialect dialect) {
    switch (dialect) {
        case Dialect::apophysis:
            return R"(<flame name="Lantern" version="Apophysis 7x Version 15D" size="800 600" center="0.1 -0.2" scale="120" angle="0.5" rotate="-28.6478897565412" cam_pitch="0.6" cam_perspective="0.2" oversample="1" filter="0.2" quality="1" background="0 0 0" brightness="6" gamma="3" gamma_threshold="0.02" estimator_radius="9" estimator_minimum="0" estimator_curve="0.4" enable_de="0" plugins="" new_linear="1" curves="0 0 1 0.3 0.4 1 0.7 0.9 1 1 1 1 0 0 1 0 0 1 1 1 1 1 1 1 0 0 1 0 0 1 1 1 1 1 1 1 0 0 1 0 0 1 1 1 1 1 1 1" >
   <xform weight="0.5" color="0" symmetry="0.6" flatten="1" pre_blur="0.3" bubble="0.4" coefs="1 0 0 1 0 0" chaos="1 0.5 " opacity="1" />
   <xform weight="3" color="0.8" julian="1" coefs="0.7 0.7 -0.7 0.7 0.2 0" post="0.9 0 0 0.9 0 0.1" julian_power="5" julian_dist="-1" opacity="0.5" />
   <finalxform color="0" symmetry="1" linear="0.8" curl="0.2" coefs="1 0 0 1 0 0" curl_c1="0.3" curl_c2="0" />
   )" + hex_palette() +
                   "</flame>\n";
        case Dialect::fractorium:
            return R"(<flame version="EMBER-WIN-21.21.4.2" name="Reef" time="0" size="1920 1080" center="0 0.25" scale="300" rotate="15" supersample="2" filter="0.6" filter_shape="gaussian" temporal_filter_type="box" temporal_filter_width="1" quality="30" temporal_samples="100" sub_batch_size="10240" fuse="15" background="0.1 0 0" brightness="5" gamma="2.5" highlight_power="1" logscale_k2="0.01" vibrancy="1" estimator_radius="5" estimator_minimum="1" estimator_curve="0.4" gamma_threshold="0.01" cam_zpos="0" cam_persp="0" cam_yaw="0" cam_pitch="0" cam_dof="0" blur_curve="0" palette_mode="linear" interpolation="smooth" interpolation_type="linear" palette_interpolation="rgb" plugins="elliptic splits pre_spherical spherical" new_linear="1">
   <xform weight="0.75" color="0.2" var_color="0.5" color_speed="0.5" symmetry="0" name="" animate="1" elliptic="1" coefs="0 1 -1 0 0.3 0" chaos="0 1" opacity="0" />
   <xform weight="0.5" color="1" var_color="1" color_speed="0.25" symmetry="0.5" name="" animate="0" pre_spherical="0.9" splits="1" splits_x="0.4" splits_y="0.1" spherical="0.05" coefs="1.2 0 0 1.2 0 0" opacity="1" />
   )" + hex_palette() +
                   "</flame>\n";
        case Dialect::jwildfire:
            return R"(<flame smooth_gradient="0" name="Orchid" version="JWildfire V8.50" size="711 400" center="0.3 0.1" scale="60.0" rotate="20.0" filter="0.75" filter_kernel="MITCHELL_SINEPOW" quality="100.0" background_type="SINGLE_COLOR" background="0.0 0.0 0.0" bg_transparency="0" brightness="4.0" saturation="1.0" gamma="4.0" gamma_threshold="0.01" vibrancy="1.0" contrast="1.2" white_level="220.0" temporal_samples="1.0" cam_zoom="1.5" cam_pitch="0.4" cam_yaw="0.0" cam_roll="0.0" cam_persp="0.1" cam_pos_x="0.0" cam_pos_y="0.1" cam_pos_z="0.0" cam_zpos="0.0" cam_dof="0.0" oversample="2" low_density_brightness="0.24" balancing_red="1.0" balancing_green="1.0" balancing_blue="1.0" preserve_z="1" antialias_amount="0.25" antialias_radius="0.5" >
  <xform weight="0.5" color_type="DIFFUSION" color="0.3" symmetry="0.0" julian="0.5" julian_fx_priority="0" julian_power="3" julian_dist="1.0" julian#1#="0.25" julian#1#_fx_priority="0" julian#1#_power="-2" julian#1#_dist="0.5" coefs="0.8 0.1 -0.1 0.8 0.2 0.0" chaos="1.0 1.0" />
  <xform weight="1.5" color_type="DIFFUSION" color="0.9" symmetry="0.5" pre_blur="0.0" pre_blur_fx_priority="-1" linear3D="1.0" linear3D_fx_priority="0" swirl="0.1" swirl_fx_priority="1" coefs="0.5 0.0 0.0 0.5 -0.5 0.5" chaos="1.0 2.0" />
  <finalxform weight="0.0" color_type="NONE" color="0.0" symmetry="0.0" linear3D="1.0" linear3D_fx_priority="0" coefs="1.0 0.0 0.0 1.0 0.0 0.0" chaos="1.0 1.0" />
  <finalxform weight="0.0" color_type="NONE" color="0.0" symmetry="0.0" eyefish="0.7" eyefish_fx_priority="0" coefs="1.0 0.0 0.0 1.0 0.0 0.0" chaos="1.0 1.0" />
  )" + hex_palette() +
                   "</flame>\n";
        default:
            return R"(<flame time="0" size="640 480" center="0 0" scale="160" rotate="0" supersample="2" filter="1" filter_shape="gaussian" temporal_filter_type="box" temporal_filter_width="1.2" quality="500" passes="1" temporal_samples="60" background="0 0 0" brightness="8" gamma="4" highlight_power="-1" vibrancy="1" estimator_radius="9" estimator_minimum="0" estimator_curve="0.4" gamma_threshold="0.01" palette_mode="step" interpolation_type="log">
   <xform weight="0.4" color="0" color_speed="0.5" animate="1" linear="0.5" auger="0.5" auger_sym="0" auger_weight="0.5" auger_freq="3" auger_scale="0.1" coefs="0.6 -0.3 0.3 0.6 0.4 0" opacity="1"/>
   <xform weight="0.6" color="1" color_speed="0.5" animate="0" julian="1" julian_power="4" julian_dist="1" coefs="-0.5 0.2 0.1 0.7 0 -0.3" post="1 0.1 0 1 0 0" opacity="1"/>
   <symmetry kind="2"/>
   <finalxform color="0" color_speed="0" spherical="1" coefs="1 0 0 1 0 0" opacity="1"/>
)" + color_elements() +
                   "</flame>\n";
    }
}

using List = std::vector<GenomeParameter>;
using Numbers = std::map<std::string, double>;

Numbers numbers_of(const Genome& genome) {
    Numbers numbers;
    for (const GenomeParameter& parameter : parameters_of(genome))
        EXPECT_TRUE(numbers.emplace(parameter.path, parameter.value).second)
            << parameter.path << " is listed twice";
    return numbers;
}

// Lists the paths of the first that have another value in the second, which may have more among them.
std::vector<std::string> changed_paths(const List& before, const List& after) {
    std::vector<std::string> paths;
    auto next = after.begin();
    for (const GenomeParameter& parameter : before) {
        while (next != after.end() && next->path != parameter.path) ++next;
        if (next == after.end() || next->value != parameter.value) paths.push_back(parameter.path);
    }
    return paths;
}

// Returns the genome with another value there, which leaves it fit to draw.
Genome with_other_value(const Genome& genome, const GenomeParameter& parameter) {
    double step = parameter.spec.is_whole || parameter.spec.blending == Blending::color ? 1 : 0.25;
    if (parameter.spec.blending == Blending::degrees) step = 200;
    Genome changed = genome;
    for (const double value : {parameter.value + step, parameter.value - step, parameter.value / 2}) {
        if (parameter.spec.blending == Blending::color && value > 255) continue;
        const std::string error = error_of([&] {
            set_parameter(changed, parameter.path, value);
            validate(changed);
        });
        if (error == "no error") return changed;
    }
    return genome;
}

// What follows states each rule of interpolation again, for two keys that differ in one number.
constexpr double share = 0.25;

double between(const Genome& from, const Genome& to, const std::string& path) {
    return std::lerp(parameter_at(from, path).value, parameter_at(to, path).value, share);
}

double expected_coefficient(const Genome& from, const Genome& to, const std::string& path) {
    const char axis = path[path.size() - 2];
    if (axis == 'o' || from.animation.type != InterpolationType::log) return between(from, to, path);
    const std::string stem = path.substr(0, path.size() - 2);
    const auto axis_of = [&](const Genome& key, char name) {
        return std::complex(parameter_at(key, stem + name + 'x').value,
                            parameter_at(key, stem + name + 'y').value);
    };
    // An axis of no length takes the other's direction.
    const auto angle_of = [&](const Genome& key) {
        const char other = axis == 'x' ? 'y' : 'x';
        return std::arg(axis_of(key, axis_of(key, axis) == 0.0 ? other : axis));
    };
    const double first = std::abs(axis_of(from, axis));
    const double last = std::abs(axis_of(to, axis));
    const double length = std::min(first, last) < std::exp(-10) ? std::lerp(first, last, share)
                                                                : first * std::pow(last / first, share);
    double turn = std::remainder(angle_of(to) - angle_of(from), math::two_pi<double>);
    if (std::abs(turn) > math::pi<double> - 1e-10) turn = math::pi<double>;
    const std::complex mixed = std::polar(length, angle_of(from) + share * turn);
    return path.back() == 'x' ? mixed.real() : mixed.imag();
}

double expected_channel(const Genome& from, const Genome& to, const std::string& path) {
    const std::size_t index = std::stoul(path.substr(path.find('.') + 1));
    const PaletteInterpolation mode = from.animation.palette;
    if (mode == PaletteInterpolation::sweep) {
        const bool is_swept =
            static_cast<double>(index) >= (1 - share) * static_cast<double>(from.palette.size());
        return parameter_at(is_swept ? to : from, path).value;
    }
    const double linear = between(from, to, path);
    if (mode == PaletteInterpolation::rgb || path.ends_with("alpha")) return linear;
    const bool is_circular = mode == PaletteInterpolation::hsv_circular;
    const Hsv a = to_hsv(from.palette[index]);
    const Hsv b = to_hsv(to.palette[index]);
    Genome mixed;
    mixed.palette.assign(
        index + 1,
        from_hsv({std::lerp(is_circular ? hue_nearest(a.hue, b.hue) : a.hue, b.hue, share),
                  std::lerp(a.saturation, b.saturation, share), std::lerp(a.value, b.value, share)},
                 255));
    return std::lerp(parameter_at(mixed, path).value, linear, is_circular ? from.animation.rgb_share : 0);
}

double expected_value(const Genome& from, const Genome& to, const GenomeParameter& parameter) {
    const auto& [path, first, spec] = parameter;
    const double last = parameter_at(to, path).value;
    const double linear = std::lerp(first, last, share);
    switch (spec.blending) {
        case Blending::linear:
            if (path == "estimator_minimum") return std::min(linear, from.estimator.radius);
            return spec.is_whole ? std::rint(linear) : linear;
        case Blending::fraction: return std::clamp(linear, 0.0, 1.0);
        case Blending::degrees:
            return from.animation.is_old() ? linear : first + share * std::remainder(last - first, 360);
        case Blending::step: return first;
        case Blending::zero_is_off: return first == 0 || last == 0 ? first + last : linear;
        case Blending::fade_share: {
            const bool is_on = std::ranges::any_of(flame_fields(), [&](const Field<Genome>& field) {
                return field.share.get != nullptr && field.share.get(from, 0) != field.share.get(to, 0) &&
                       field.get(from, 0) != 0;
            });
            return is_on ? linear : 1;
        }
        case Blending::affine: return expected_coefficient(from, to, path);
        case Blending::color: return std::clamp(expected_channel(from, to, path), 0.0, 255.0);
        case Blending::by_timeline: return path == "time" ? share : first;
    }
    return NAN;
}

void walk_path(const Genome& genome, const List& before, const GenomeParameter& parameter) {
    SCOPED_TRACE(parameter.path);
    ASSERT_EQ(parameter_at(genome, parameter.path).value, parameter.value);
    const Genome changed = with_other_value(genome, parameter);
    ASSERT_NE(parameter_at(changed, parameter.path).value, parameter.value);
    const List after = parameters_of(changed);
    EXPECT_THAT(changed_paths(before, after), testing::IsSubsetOf({parameter.path}));

    const Genome read = genome_of(to_xml(changed));
    EXPECT_TRUE(read == changed) << testing::PrintToString(changed_paths(after, parameters_of(read)));

    std::vector keys{genome, changed};
    keys[0].time = 0;
    keys[1].time = 1;
    const double expected = expected_value(genome, changed, parameter);
    EXPECT_NEAR(parameter_at(keyframe_timeline(keys).at(share), parameter.path).value, expected,
                1e-9 * (1 + std::abs(expected)));
}

// Sets, saves, reads and interpolates each listed path, and three that may be new. Returns their number.
std::size_t walk(const Genome& genome) {
    const List before = parameters_of(genome);
    const Numbers listed = numbers_of(genome);
    List parameters = before;
    for (const char* const path : {"xforms.0.chaos.0", "xforms.0.horseshoe", "curves.100.green"}) {
        if (!listed.contains(path)) parameters.push_back(parameter_at(genome, path));
    }
    for (const GenomeParameter& parameter : parameters) walk_path(genome, before, parameter);
    return parameters.size();
}

class EachDialect : public testing::TestWithParam<Dialect> {
protected:
    const Genome genome = genome_of(flame_of(GetParam()));
};

TEST_P(EachDialect, EveryPathIsSetSavedReadAndInterpolated) {
    ASSERT_EQ(genome.dialect, GetParam());
    EXPECT_GT(walk(genome), 4 * genome.palette.size() + flame_fields().size());
}

TEST_P(EachDialect, TheListedValuesAreTakenBackExactly) {
    Genome changed = genome;
    const std::vector<GenomeParameter> parameters = parameters_of(genome);
    for (const auto& [path, value, spec] : parameters) {
        const double low = spec.range.low;
        const double besides_one = spec.range.open || low == 1 ? 2 : 0;
        set_parameter(changed, path, value == 1 ? besides_one : 1);
    }
    EXPECT_EQ(changed_paths(parameters, parameters_of(changed)).size(), parameters.size());
    for (const auto& [path, value, spec] : parameters)
        Assignment::parse(path + '=' + spec.text_of(value)).apply_to(changed);
    EXPECT_TRUE(changed == genome);
}

INSTANTIATE_TEST_SUITE_P(Parameters, EachDialect,
                         testing::Values(Dialect::flam3, Dialect::apophysis, Dialect::fractorium,
                                         Dialect::jwildfire),
                         [](const auto& test) { return std::string(name_of(test.param)); });

TEST(Parameters, EveryPathOfAFolderOfFlamesIsSetSavedReadAndInterpolated) {
    const char* const folder = std::getenv("FLAMBEAU_TEST_FLAMES");
    if (folder == nullptr) GTEST_SKIP() << "FLAMBEAU_TEST_FLAMES names no folder of flames";
    std::map<std::string, std::pair<std::size_t, std::size_t>> counts;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".flame" && entry.path().extension() != ".flam3") continue;
        const FlameFile file = FlameFile::open(entry);
        for (std::size_t i = 0; i < file.size(); ++i) {
            SCOPED_TRACE(fmt::format("{}[{}]", file.name(), i));
            const Flame flame = file.read(i);
            auto& [flames, paths] = counts[flame.dialect];
            ++flames;
            paths += walk(flame.genome);
        }
    }
    EXPECT_FALSE(counts.empty());
    for (const auto& [dialect, count] : counts)
        fmt::print("{}: {} flames, {} paths\n", dialect, count.first, count.second);
}

Genome with(Dialect dialect, const std::vector<std::string>& assignments) {
    Genome genome = genome_of(flame_of(dialect));
    for (const std::string& text : assignments) Assignment::parse(text).apply_to(genome);
    return genome;
}

TEST(Parameters, PathsReachTheMembersThatTheyName) {
    const Genome genome =
        with(Dialect::flam3, {"brightness=3", "size=30,20", "center.y=-2", "background.0=0.5",
                              "filter_shape=Box", "xforms.1.coefs=1 2 3 4 5 6", "xforms.1.post.oy=7",
                              "xforms.1.julian.power=8", "xforms.0.auger=0.1", "xforms.0.auger.weight=0.2",
                              "xforms.0.linear.weight=0.3", "xforms.0.chaos.2=4", "xforms.1.chaos=0 2",
                              "final_xforms.0.color=0.75", "palette.9=1 2 3 4", "curves.64.blue=0.5"});
    EXPECT_EQ(genome.tone.brightness, 3);
    EXPECT_EQ(genome.camera.size, (std::array{30, 20}));
    EXPECT_EQ(genome.camera.center, (std::array{0.0, -2.0}));
    EXPECT_EQ(genome.tone.background, (std::array{0.5, 0.0, 0.0}));
    EXPECT_EQ(genome.filter.shape, FilterShape::box);
    EXPECT_EQ(genome.xforms[1].affine, (Affine{1, 2, 3, 4, 5, 6}));
    EXPECT_EQ(genome.xforms[1].post.oy, 7);
    EXPECT_THAT(to_xml(genome),
                AllOf(HasSubstr(R"(julian_power="8")"), HasSubstr(R"(linear="0.3" auger="0.1")"),
                      HasSubstr(R"(auger_weight="0.2")")));
    EXPECT_EQ(genome.xforms[0].xaos, (std::vector{1.0, 1.0, 4.0}));
    EXPECT_EQ(genome.xforms[1].xaos, (std::vector{0.0, 2.0}));
    EXPECT_EQ(genome.final_xforms[0].color, 0.75);
    EXPECT_EQ(genome.palette[9], (Color{1, 2, 3, 4}));
    EXPECT_EQ(genome.curves.at(64), (std::array{0.25, 0.25, 0.5}));
}

TEST(Parameters, RepeatedAndMovedVariationsHaveNamesOfTheirOwn) {
    const Numbers jwildfire = numbers_of(with(Dialect::jwildfire, {"xforms.0.julian#2=3"}));
    EXPECT_EQ(jwildfire.at("xforms.0.julian.power"), 3);
    EXPECT_EQ(jwildfire.at("xforms.0.julian#1.power"), -2);
    EXPECT_EQ(jwildfire.at("xforms.0.julian#2"), 3);
    EXPECT_EQ(jwildfire.at("xforms.1.post_swirl"), 0.1);
    const Numbers fractorium = numbers_of(with(Dialect::fractorium, {}));
    EXPECT_EQ(fractorium.at("xforms.1.pre_spherical"), 0.9);
    EXPECT_EQ(fractorium.at("xforms.1.spherical"), 0.05);
}

TEST(Parameters, AnAddedVariationIsWhatItsAttributeWouldGive) {
    for (const Dialect dialect :
         {Dialect::flam3, Dialect::apophysis, Dialect::fractorium, Dialect::jwildfire}) {
        for (const std::string name : {"disc", "crop", "post_curl"}) {
            std::string text = flame_of(dialect);
            text.insert(text.find("coefs="), name + R"(="0.5" )");
            EXPECT_EQ(with(dialect, {"xforms.0." + name + "=0.5"}).xforms, genome_of(text).xforms)
                << name_of(dialect) << ' ' << name;
        }
    }
}

TEST(Parameters, EachNumberOfEachVariationHasItsOwnPath) {
    Genome genome;
    genome.palette.resize(1);
    for (const VariationInfo& info : variation_catalog()) {
        SCOPED_TRACE(info.name);
        genome.xforms.assign(1, {});
        set_parameter(genome, "xforms.0." + info.name, 1);
        ASSERT_EQ(genome.xforms[0].variations.size(), 1U);
        const std::vector<GenomeParameter> parameters = parameters_of(genome);
        const std::span own =
            std::span(parameters).last(info.parameters.size() + 5).first(info.parameters.size() + 1);
        std::vector<double> values;
        for (const GenomeParameter& parameter : own)
            set_parameter(genome, parameter.path,
                          values.emplace_back(static_cast<double>(values.size() + 2)));
        const VariationUse& use = genome.xforms[0].variations.back();
        EXPECT_EQ(use.info, &info);
        EXPECT_EQ(use.weight, 2);
        EXPECT_EQ(use.parameters, std::vector(values.begin() + 1, values.end()));
    }
}

TEST(Parameters, ErrorsNameThePathAndTheCauseAndChangeNothing) {
    const Genome original = with(Dialect::flam3, {});
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"gamma", "expected PATH=VALUE, but \"gamma\" has no equals sign"},
             {"=1", "the parameter's path is empty"},
             {"brigthness=1", "brigthness: there is no such parameter; did you mean brightness?"},
             {"qqqqqqqq=1", "qqqqqqqq: there is no such parameter"},
             {"gamma.x=1", "gamma.x: there is no such parameter; did you mean gamma?"},
             {"xform.0.color=1", "xform.0.color: there is no such parameter; did you mean xforms.0.color?"},
             {"xforms.1.julain.power=1",
              "xforms.1.julain.power: there is no such parameter; did you mean xforms.1.julian.power?"},
             {"xforms.1.julian_power=1",
              "xforms.1.julian_power: there is no such parameter; did you mean xforms.1.julian.power?"},
             {"xforms.1.julian.powr=1", "xforms.1.julian.powr: julian has the parameters power, dist"},
             {"xforms.0.julian.power=1",
              "xforms.0.julian.power: the xform lacks this variation; first add it by setting "
              "xforms.0.julian"},
             {"xforms.1.julian#2=1", "xforms.1.julian#2: the xform has 1 of julian, counted from 0"},
             {"xforms.-1.color=1", "xforms.-1.color: the path needs an index from 0, as in xforms.0.color"},
             {"xforms.3.color=1", "xforms.3.color: there is no xform 3: the flame has 3, counted from 0"},
             {"xforms.0.chaos.3=1", "xforms.0.chaos.3: there is no xform 3: the flame has 3, counted from 0"},
             {"final_xforms.0.weight=1", "final_xforms.0.weight: a final xform has no weight"},
             {"palette.256.red=1",
              "palette.256.red: there is no colour 256: the flame has 256, counted from 0"},
             {"curves.257.red=1", "curves.257.red: the curves have 257 points, counted from 0"},
             {"center.z=1", "center.z: the parts of center are x, y"},
             {"center=1", "center: expected 2 numbers, found 1"},
             {"gamma=", "gamma: expected 1 number, found 0"},
             {"gamma=high", "gamma: \"high\" is not a number"},
             {"gamma=0", "gamma is 0, but must be above 0"},
             {"rotate=nan", "rotate is nan, not a finite number"},
             {"size=8 1e9", "size is 1000000000, over the limit of 65536"},
             {"supersample=1.5", "supersample is 1.5, but must be a whole number"},
             {"palette_mode=1", "palette_mode: expected one of step, linear, not \"1\""}}) {
        Genome genome = original;
        EXPECT_EQ(error_of([&, &given = text] { Assignment::parse(given).apply_to(genome); }), message);
        EXPECT_TRUE(genome == original) << text;
    }
    EXPECT_EQ(error_of([&] { parameter_at(original, "center"); }),
              "center: this is several numbers, of which the first is center.x");
}

}  // namespace
}  // namespace flambeau::test
