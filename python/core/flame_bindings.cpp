// A flame, with its parameters and its curves.
#include "base/encoding.h"
#include "base/join.h"
#include "genome/curve_edits.h"
#include "genome/curve_owners.h"
#include "genome/formats/attribute_writer.h"
#include "genome/formats/empty_flame.h"
#include "genome/linked_files.h"
#include "genome/tables.h"
#include "python/core/flame_class.h"
#include "render/framing.h"

namespace flambeau::python {
namespace {

template <class Action>
auto on_path(const Action& action) try {
    return action();
} catch (const GenomeError& error) {
    throw PathError(error.what());
}

py::object value_of(const GenomeParameter& parameter) {
    const auto& [path, value, spec] = parameter;
    if (!spec.choices.empty()) return py::str(spec.text_of(value));
    if (spec.is_whole && value == std::floor(value))
        return py::reinterpret_steal<py::object>(PyLong_FromDouble(value));
    return py::float_(value);
}

// An attribute of several numbers gives them by their names.
py::object value_at(ScriptFlame& flame, const std::string& text) {
    const ParameterPath path(text);
    const bool is_xaos = path.kind == ParameterPath::Kind::xaos;
    if (path.component || (path.components.empty() && !is_xaos))
        return value_of(parameter_at(flame.genome(), text));
    std::vector<std::string> names;
    for (const Component& component : path.components) names.emplace_back(component.name);
    if (is_xaos) {
        const LayerInFront in_front = flame.in_front(path.layer);
        flame.xform(path.list, path.index);
        while (names.size() < flame.genome().xforms.size()) names.push_back(std::to_string(names.size()));
    }
    py::dict values;
    for (const std::string& name : names)
        values[py::str(name)] = value_of(parameter_at(flame.genome(), fmt::format("{}.{}", text, name)));
    return values;
}

void assign(ScriptFlame& flame, const std::string& path, const std::string& value) {
    on_path([&] { return value_at(flame, path); });
    Assignment::parse(path + '=' + value).apply_to(flame.genome());
    if (path == "quality") flame.is_quality_chosen = true;
}

py::tuple describe_parameter(const ScriptFlame& flame, const std::string& path) {
    const ParameterSpec spec = on_path([&] { return parameter_at(flame.genome(), path).spec; });
    return py::make_tuple(spec.control.help, spec.range.low, spec.range.high,
                          std::pair(spec.control.usual.low, spec.control.usual.high),
                          py::tuple(py::cast(std::vector(spec.choices.begin(), spec.choices.end()))));
}

void bind_parameters(FlameClass& type) {
    type.def("get", [](ScriptFlame& flame,
                       const std::string& path) { return on_path([&] { return value_at(flame, path); }); })
        .def("set", assign)
        .def("describe", describe_parameter)
        .def("parameters", [](const ScriptFlame& flame) {
            py::dict values;
            for (const GenomeParameter& parameter : parameters_of(flame.genome()))
                values[py::str(parameter.path)] = value_of(parameter);
            return values;
        });
}

void set_typed_curve(ScriptFlame& flame, const std::string& path, const std::string& keys) {
    on_path([&] { return resting_value(flame.genome(), path); });
    add_played_curve(flame.genome(), parse_typed_curve(path + '=' + keys));
}

ScriptFlame flame_at(ScriptFlame flame, double frame) {
    check_range("the frame", frame, {-max_frames, max_frames});
    flame.genome() = at_frame(std::move(flame.genome()), frame);
    // It is a new flame, so it does not stand for the old one in that file.
    flame.origin.ancestors.insert(flame.origin.path);
    return flame;
}

py::list list_curves(const ScriptFlame& flame) {
    py::list curves;
    for (const MotionCurve& curve : curves_of(flame.genome())) {
        py::list keys;
        for (const auto& [frame, value, easing] : curve.keys)
            keys.append(py::make_tuple(
                frame, value, easing ? std::optional(formats::written_text(*easing)) : std::nullopt));
        curves.append(py::make_tuple(curve.path, keys, formats::written_text(curve.easing),
                                     formats::written_text(curve.extrapolation), curve.is_jwildfires));
    }
    return curves;
}

void bind_curves(FlameClass& type) {
    type.def("curves", list_curves)
        .def("set_curve", set_typed_curve)
        .def("remove_curve",
             [](ScriptFlame& flame, const std::string& path) { remove_curves(flame.genome(), path); })
        .def("at", flame_at);
}

ScriptFlame new_flame(const std::string& dialect) {
    constexpr auto names = names_of(Dialect{});
    const auto* const found = std::find(names.begin() + 1, names.end(), dialect);
    if (found == names.end())
        throw GenomeError(fmt::format("dialect: expected one of {}, not \"{:.40}\"",
                                      join(std::span(names).subspan(1), ", "), dialect));
    return ScriptFlame(formats::empty_flame(static_cast<Dialect>(found - names.begin())));
}

void resize(ScriptFlame& flame, double width, double height) {
    Assignment::parse(fmt::format("size={},{}", width, height));
    flame.genome().resize(static_cast<int>(width), static_cast<int>(height));
}

void fit(ScriptFlame& flame) {
    validate(flame.genome());
    constexpr std::array causes{"", "shrinks to a point", "diverges", "plots no point"};
    if (const Extent extent = fit_view(flame.genome()); extent != Extent::fitted)
        throw GenomeError(fmt::format("the view cannot be fitted: the flame {}",
                                      causes.at(static_cast<std::size_t>(extent))));
    // A curve would hide the view that was found.
    for (const char* const path : {"center", "scale"}) remove_curves(flame.genome(), path);
}

// Reading an edited flame again may move an attribute into or out of its extras, which changes nothing.
bool are_equal(const ScriptFlame& one, const ScriptFlame& other) {
    const Genome& a = one.genome();
    const Genome& b = other.genome();
    return a == b || (a.name == b.name && a.camera == b.camera && to_xml(a) == to_xml(b));
}

// A pickle holds the XML and the files that it names, and then where the flame came from.
using State = std::tuple<py::bytes, std::vector<std::pair<py::bytes, py::bytes>>, std::size_t, py::bytes,
                         py::bytes, std::optional<py::bytes>, std::vector<py::bytes>, bool>;

State state_of(const ScriptFlame& flame) {
    const FlameOrigin& origin = flame.origin;
    const auto files = files_in_use(flame.genome());
    std::vector<py::bytes> ancestors;
    ancestors.reserve(origin.ancestors.size());
    for (const std::filesystem::path& path : origin.ancestors) ancestors.emplace_back(path.string());
    return {to_xml(flame.genome()),
            {files.begin(), files.end()},
            flame.flame.line,
            origin.name,
            origin.path.string(),
            origin.settings,
            ancestors,
            flame.is_quality_chosen};
}

ScriptFlame flame_of(const State& state) {
    const auto& [xml, files, line, name, path, settings, ancestors, is_quality_chosen] = state;
    ScriptFlame flame;
    flame.origin = {name, std::string(path), settings, {}, {}};
    for (const py::bytes& ancestor : ancestors) flame.origin.ancestors.emplace(std::string(ancestor));
    flame.is_quality_chosen = is_quality_chosen;
    flame.flame.line = line;
    flame.flame = flame.read_again(xml);
    const auto linked = std::make_shared<LinkedFiles>(flame.folder());
    for (const auto& [file, content] : files) linked->add(std::string(file), content);
    if (!files.empty()) link_resources(flame.genome(), linked);
    return flame;
}

}  // namespace

void bind_flame(py::module_& module) {
    FlameClass type(module, "Flame");
    type.def(py::init(&new_flame))
        .def("copy", [](const ScriptFlame& flame) { return flame; })
        .def("equals", are_equal)
        .def("state", state_of)
        .def_static("from_state", flame_of)
        .def("to_xml", [](const ScriptFlame& flame) { return displayable(to_xml(flame.genome())); })
        .def("dialect", [](const ScriptFlame& flame) { return name_of(flame.genome().dialect); })
        .def("name", [](const ScriptFlame& flame) { return displayable(flame.genome().name); })
        .def("set_name", [](ScriptFlame& flame, const std::string& name) { flame.genome().name = name; })
        .def("resize", resize)
        .def("fit_view", fit);
    bind_parameters(type);
    bind_xforms(module, type);
    bind_layers(type);
    bind_curves(type);
}

}  // namespace flambeau::python
