// The random-number generators, which fill buffers.
#include <span>
#include <variant>

#include "app/cli/command.h"
#include "app/cli/rng_state.h"
#include "python/core/bindings.h"
#include "rng/distributions.h"
#include "rng/streams.h"

namespace flambeau::python {
namespace {

struct Generator {
    std::variant<rng::Mwc, rng::Lfsr113, rng::Lcg> engine;
};

rng::EngineKind engine_named(const std::string& name) {
    const auto* const found = std::ranges::find(rng::engine_names, name);
    if (found == rng::engine_names.end())
        throw cli::BadOption(
            fmt::format("--engine: expected {}, not \"{:.40}\"", join(rng::engine_names, "|"), name));
    return rng::engine_kinds.at(found - rng::engine_names.begin());
}

Generator seeded(const std::string& name, u64 seed, u64 stream) {
    return rng::with_engine(engine_named(name), [&]<class Engine>(Engine) {
        return Generator{rng::Streams<Engine>(seed)[stream]};
    });
}

Generator restored(const std::string& name, const std::string& state) {
    return rng::with_engine(engine_named(name),
                            [&]<class Engine>(Engine) { return Generator{cli::parse_state<Engine>(state)}; });
}

std::vector<u64> words_of(const Generator& generator) {
    if (const auto* const mwc = std::get_if<rng::Mwc>(&generator.engine)) return {mwc->a, mwc->x, mwc->c};
    if (const auto* const lcg = std::get_if<rng::Lcg>(&generator.engine)) return {lcg->s};
    const auto& lfsr = std::get<rng::Lfsr113>(generator.engine);
    return {lfsr.z1, lfsr.z2, lfsr.z3, lfsr.z4};
}

// Calls `fill(engine, values)` with the buffer's values. The GIL is kept, so threads never share an output.
template <class Value, class Fill>
void fill_buffer(Generator& generator, const py::buffer& buffer, const Fill& fill) {
    const py::buffer_info info = buffer.request(true);
    if (info.ndim != 1 || !info.item_type_is_equivalent_to<Value>() || info.strides[0] != sizeof(Value) ||
        reinterpret_cast<std::uintptr_t>(info.ptr) % alignof(Value) != 0)
        throw py::type_error("the array must be contiguous and aligned, and have the right type");
    const std::span values(static_cast<Value*>(info.ptr), static_cast<std::size_t>(info.size));
    std::visit([&](auto& engine) { fill(engine, values); }, generator.engine);
}

template <class Value, class Draw>
void fill_each(Generator& generator, const py::buffer& buffer, const Draw& draw) {
    fill_buffer<Value>(generator, buffer, [&](auto& engine, std::span<Value> values) {
        for (Value& value : values) value = draw(engine);
    });
}

template <class Real>
void fill_uniform(Generator& generator, const py::buffer& buffer) {
    fill_each<Real>(generator, buffer, [](auto& engine) { return rng::uniform<Real>(engine); });
}

template <class Real>
void fill_normal(Generator& generator, const py::buffer& buffer, Real mean, Real deviation) {
    fill_buffer<Real>(generator, buffer, [&](auto& engine, std::span<Real> values) {
        rng::fill_normal(engine, values.data(), values.size(), mean, deviation);
    });
}

}  // namespace

void bind_generators(py::module_& module) {
    py::class_<Generator>(module, "Generator")
        .def(py::init(&seeded))
        .def_static("from_state", restored)
        .def("state", words_of)
        .def("discard",
             [](Generator& generator, u64 count) {
                 std::visit([&](auto& engine) { engine.discard(count); }, generator.engine);
             })
        .def("fill_words",
             [](Generator& generator, const py::buffer& buffer) {
                 fill_each<u32>(generator, buffer, [](auto& engine) { return engine(); });
             })
        .def("fill_below",
             [](Generator& generator, const py::buffer& buffer, u32 bound) {
                 fill_each<u32>(generator, buffer, [&](auto& engine) { return rng::below(engine, bound); });
             })
        .def("fill_uniform32", fill_uniform<float>)
        .def("fill_uniform64", fill_uniform<double>)
        .def("fill_normal32", fill_normal<float>)
        .def("fill_normal64", fill_normal<double>);
}

}  // namespace flambeau::python
