#include "genome/formats/chaotica/world_file.h"

#include <cmath>
#include <numbers>

#include "base/parse.h"
#include "genome/formats/chaotica/iterator_reader.h"
#include "genome/formats/curves.h"
#include "genome/formats/dead_ends.h"
#include "genome/formats/dialect.h"
#include "genome/formats/source.h"
#include "genome/formats/spline.h"
#include "genome/validate.h"

namespace flambeau::formats::chaotica {
namespace {

// The whole file is parsed at once, so it has the limits of one flame.
std::string_view within_limits(const FileText& file) {
    const std::string_view text = file.text;
    if (text.size() <= max_flame_bytes &&
        std::cmp_less_equal(std::ranges::count(text, '<') + std::ranges::count(text, '='), max_flame_items))
        return text;
    throw PlacedError(file.name, 1,
                      fmt::format("a file of Chaotica's is limited to {} MB and {} tags and attributes",
                                  max_flame_bytes >> 20, max_flame_items));
}

// The curves become the attributes that Fractorium has for them, so that a converted flame keeps them there.
void read_curves(pugi::xml_node curves, Genome& genome, const NodeReader& reader) {
    for (const auto& [label, attribute] : {std::pair{"overall", "overall_curve"},
                                           {"0", "red_curve"},
                                           {"5", "green_curve"},
                                           {"10", "blue_curve"}}) {
        std::string text;
        for (const Vec2<double> knot : reader.knots(labelled(curves, label)))
            text += fmt::format("{}{} {}", text.empty() ? "" : " ", knot.x, knot.y);
        if (!text.empty()) genome.extras.attributes.emplace_back(attribute, text);
    }
    genome.curves = spline_curves(genome.extras);
}

void read_imaging(pugi::xml_node imaging, Genome& genome, NodeReader& reader) {
    const auto read = [&](const char* label, double& value) {
        value = reader.number(labelled(imaging, label), value);
    };
    std::array<int, 2>& size = genome.camera.size;
    size = {reader.integer(labelled(imaging, "image_width"), size[0]),
            reader.integer(labelled(imaging, "image_height"), size[1])};
    genome.supersample = std::clamp(reader.integer(labelled(imaging, "image_aa_level"), 1), 1, 4);
    // At zero Chaotica goes on until it is stopped.
    if (const double quality = reader.number(labelled(imaging, "image_quality"), 0); quality > 0)
        genome.quality = std::max(quality, 1.0);
    Tone& tone = genome.tone;
    read("brightness", tone.brightness);
    read("flam3_gamma", tone.gamma);
    read("flam3_vibrancy", tone.vibrancy);
    read("flam3_highlight_power", tone.highlight_power);
    read("flam3_gamma_linear_threshold", tone.gamma_threshold);
    if (trimmed(labelled(imaging, "flam3_use_highlight_power").text().get()) == "false")
        tone.highlight_power = -1;
    std::vector<double> background = reader.numbers(labelled(imaging, "background_colour"), 3, 4);
    background.resize(3);
    std::ranges::copy(background, tone.background.begin());
    read_curves(imaging.child("curves"), genome, reader);
    reader.check_layer_weights(imaging);
}

void read_camera(pugi::xml_node node, Genome& genome, NodeReader& reader) {
    Camera& camera = genome.camera;
    // Chaotica's y runs the other way.
    if (const std::vector<double> place = reader.numbers(labelled(node, "pos"), 2, 2); !place.empty())
        camera.center = {place[0], 0 - place[1]};
    camera.rotate = reader.number(labelled(node, "rotate"), 0);
    const pugi::xml_node sensor = labelled(node, "sensor_width");
    const double width = reader.number(sensor, 2);
    if (width <= 0) reader.reject(sensor, fmt::format("sensor_width is {}, and must be above 0", width));
    camera.scale = camera.size[0] / width;
    Xform xform = read_transform(node.child("flam3_transform"), reader);
    if (xform.variations.empty() && xform.affine == Affine{}) return;
    xform.color_speed = xform.animate = 0;
    genome.final_xforms.push_back(std::move(xform));
}

// Returns no colours if the file gives none.
Palette read_palette(pugi::xml_node colouring, const NodeReader& reader) {
    Palette palette;
    if (const pugi::xml_node table = labelled(colouring, "flam3_palette")) {
        const std::vector<double> levels = reader.numbers(table, 0, 3 * max_palette_size);
        if (levels.size() % 3 != 0) reader.reject(table, "the palette's last colour is incomplete");
        const auto level = [&](std::size_t i) { return std::round(255 * std::clamp(levels[i], 0.0, 1.0)); };
        for (std::size_t i = 0; i < levels.size(); i += 3)
            palette.push_back({level(i), level(i + 1), level(i + 2)});
        return palette;
    }
    const auto hue = reader.knots(labelled(colouring, "hue"));
    const auto saturation = reader.knots(labelled(colouring, "saturation"));
    const auto value = reader.knots(labelled(colouring, "value"));
    if (hue.empty() || saturation.empty() || value.empty()) return palette;
    for (std::size_t i = 0; i < flam3_palette_size; ++i) {
        const auto at = [place = static_cast<double>(i) / (flam3_palette_size - 1)](const auto& knots) {
            return knots.size() == 1 ? knots[0].y : spline_at(knots, place);
        };
        // Fractorium takes the hue's radians for sixths of a turn.
        const Color color = from_hsv({2 * std::numbers::pi * at(hue), at(saturation), 255 * at(value)}, 255);
        if (!std::isfinite(color.red + color.green + color.blue))
            reader.reject(colouring, "the palette's curves give a colour that is not finite");
        const auto level = [](double channel) { return std::round(std::clamp(channel, 0.0, 255.0)) + 0.0; };
        palette.push_back({level(color.red), level(color.green), level(color.blue)});
    }
    return palette;
}

// Chaotica's artists use opacities in the hundreds. They are scaled into our range, and the density back.
void fit_opacities(Genome& genome) {
    const double most = std::ranges::max_element(genome.xforms, {}, &Xform::opacity)->opacity;
    if (most <= max_opacity || most > 1e5) return;
    // From 2 on, the half level by which a colour is rounded would lighten black.
    const double excess = most / 1.875;
    for (Xform& xform : genome.xforms) xform.opacity /= excess;
    genome.log_density.contrast /= excess;
    genome.log_density.gain *= excess;
}

// Returns the element of each xform.
std::vector<pugi::xml_node> read_iterators(pugi::xml_node system, Genome& genome, NodeReader& reader) {
    std::vector<pugi::xml_node> nodes;
    for (const pugi::xml_node list : system.children("node")) {
        for (const pugi::xml_node node : list.children()) {
            if (label_of(list) == "iterators" && std::string_view(node.name()) == "iterator") {
                check_xform_count(nodes.size() + 1);
                genome.xforms.push_back(read_iterator(nodes.emplace_back(node), reader));
            } else if (node.type() == pugi::node_element) {
                reader.name_as_unsupported(node);
            }
        }
    }
    if (nodes.empty()) reader.reject(system, "Chaotica's <IFS> has no <iterator>");
    fit_opacities(genome);
    genome.trim_xaos();
    open_dead_ends(genome);
    return nodes;
}

}  // namespace

bool is_world(std::string_view text) {
    const auto has = [&](std::string_view mark) { return text.find(mark) != std::string_view::npos; };
    return has("<IFS") && !has("<flame") && !has("<jwf-flame");
}

WorldFile::WorldFile(FileText world) : FormatReader(std::move(world)), lines_(within_limits(file())) {
    const std::string& text = file().text;
    if (const pugi::xml_parse_result parsed =
            document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        !parsed) {
        throw PlacedError(file().name, lines_.line_at(parsed.offset),
                          "malformed XML: " + lower_case(parsed.description()));
    }
    document_.find_node([&](pugi::xml_node node) {
        if (std::string_view(node.name()) == "IFS") systems_.push_back(node);
        return false;
    });
    if (systems_.empty())
        throw PlacedError(file().name, 1, "this is not a flame file: it has no <IFS> element");
}

Flame WorldFile::read(std::size_t index, Dialect /*dialect*/) const {
    const pugi::xml_node system = systems_[index];
    Flame flame;
    flame.genome = defaults_of(Dialect::fractorium);
    flame.dialect = "chaotica";
    flame.line = lines_.line_of(system);
    NodeReader reader(file().name, lines_, flame);
    Genome& genome = flame.genome;
    genome.name = label_of(system);
    genome.extras.attributes = {{"version", "EMBER"}, {"new_linear", "1"}};
    genome.estimator.radius = 0;
    genome.game.fuse = 30;
    read_imaging(system.child("imaging"), genome, reader);
    read_camera(system.child("camera"), genome, reader);
    if (Palette palette = read_palette(system.child("colouring"), reader); !palette.empty()) {
        genome.palette = std::move(palette);
    } else {
        reader.warn("the flame has no palette; using white");
    }
    std::vector<pugi::xml_node> nodes;
    try {
        nodes = read_iterators(system, genome, reader);
        nodes.push_back(system.child("camera"));
        validate(genome);
    } catch (const PlacedError&) {
        throw;
    } catch (const GenomeError& error) {
        reader.reject(error.xform && *error.xform < nodes.size() ? nodes[*error.xform] : system,
                      error.what());
    } catch (const Error& error) {
        reader.reject(system, error.what());
    }
    return flame;
}

}  // namespace flambeau::formats::chaotica
