#include "render/cuda/specialise.h"

#include <cuda_runtime_api.h>

#include <map>
#include <thread>

#include "base/files.h"
#include "genome/variations/definitions.h"
#include "render/cuda/kernel_failure.h"
#include "render/cuda/kernel_headers.h"
#include "render/scene.h"
#include "tests/app/shell.h"
#include "tests/genome/variation_cases.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

using testing::Not;

const std::string final_xform =
    R"(<finalxform color_speed="0" linear="1" pre_blur="0.02" sinusoidal="0.2"/>)";

Genome swirl(const std::string& first = "", const std::string& more = "") {
    return genome_of(swirl_xml(R"(quality="400")", swirl_xforms(first) + more));
}

cuda::Compilation compilation_for(const Genome& genome, const std::string& target,
                                  const RenderOptions& options = {}) {
    return cuda::specialisation(make_scene(genome, std::span(&genome, 1), options), target);
}

TEST(Specialising, CompilesEachKindOfKernelFromTheEmbeddedHeaders) {
    const std::string xaos = R"(chaos="0.5 2")";
    EXPECT_THAT(compilation_for(swirl("", final_xform), "compute_90").run(), HasSubstr("mbarrier"));
    EXPECT_THAT(compilation_for(swirl(), "compute_75").run(),
                AllOf(HasSubstr(".entry walk"), Not(HasSubstr("mbarrier"))));
    EXPECT_THAT(compilation_for(swirl(xaos, final_xform), "compute_80").run(), HasSubstr(".entry walk"));
    Genome solid = swirl(R"(julia3D="0.3")");
    solid.camera.projection.pitch = 0.6;
    EXPECT_THAT(compilation_for(solid, "compute_80").source, HasSubstr("SolidWalker"));
    EXPECT_THAT(compilation_for(solid, "compute_80").run(), HasSubstr(".entry walk"));
    for (const rng::EngineKind engine : {rng::EngineKind::mwc, rng::EngineKind::lcg}) {
        const RenderOptions options{.precision = Precision::float64, .engine = engine};
        EXPECT_THAT(compilation_for(swirl(), "compute_80", options).run(), HasSubstr(".entry walk"));
    }
}

TEST(Specialising, ReportsItsFirstFailureAloneWithTheLog) {
    const TemporaryFolder cache;
    setenv("XDG_CACHE_HOME", cache.path().c_str(), 1);
    std::vector<std::string> messages;
    on_first_kernel_failure([&](const std::string& message) { messages.push_back(message); });
    for (const char* const source : {"first_mistake;", "second_mistake;"})
        EXPECT_EQ(cuda::shared_kernel(
                      {source, cuda::HeaderSet(std::span<const cuda::Header>()), "compute_80", {}}, 0)
                      .get(),
                  nullptr);
    EXPECT_THAT(messages, ElementsAre(AllOf(HasSubstr("error"), HasSubstr("first_mistake"))));
}

// NVRTC opens them by this name alone, which finds a library that is open already wherever it lies.
TEST(Specialising, OpensTheBuiltinsOfNvrtc) {
    ASSERT_THAT(cuda::nvrtc_versions(), Not(testing::IsEmpty()));
    const std::string name =
        fmt::format("libnvrtc-builtins.so.{}.{}", CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10);
    EXPECT_THAT(content_of("/proc/self/maps"), HasSubstr(name));
}

// A kernel includes only its flame's headers, so each must stand alone, and use nothing that NVRTC lacks.
// Whole kernels would take minutes, so each formula is called as a kernel calls it.
TEST(Specialising, CompilesEveryVariationFromItsHeaderAlone) {
    std::map<std::string_view, std::string> calls;
    for (const VariationInfo& info : variation_definitions()) {
        calls[info.header] +=
            fmt::format("add_variation<variations::{}>(*numbers, numbers, states, engine);\n",
                        variation_type_name(info.id));
    }
    for (const auto& [header, lines] : calls) {
        const std::string source = fmt::format(R"(#include "{}"
#include "render/cuda/walker_state.h"
#include "rng/mwc.h"
using namespace flambeau;
using namespace flambeau::cuda;
template <class Real>
__device__ void call(const Real* numbers, WalkerState<Real> (&states)[1], rng::Mwc& engine) {{
{}}}
extern "C" __global__ void probe(void** all) {{
    call((float*)all[0], *(WalkerState<float>(*)[1])all[1], *(rng::Mwc*)all[2]);
    call((double*)all[0], *(WalkerState<double>(*)[1])all[1], *(rng::Mwc*)all[2]);
}})",
                                               header, lines);
        const cuda::Compilation compilation{
            source, cuda::kernel_headers(), "compute_80", {"--use_fast_math"}};
        EXPECT_THAT(compilation.run(), HasSubstr(".entry probe")) << header;
    }
}

TEST(Specialising, DependsOnTheVariationsAndNotOnTheirNumbers) {
    const auto key_of = [](const Genome& genome) { return compilation_for(genome, "sm_90").key(); };
    Genome changed = swirl();
    changed.xforms[0].variations[1].weight = 7;
    changed.xforms[1].affine.ox = 3;
    EXPECT_EQ(key_of(changed), key_of(swirl()));
    EXPECT_NE(key_of(swirl(R"(disc="1")")), key_of(swirl()));
    EXPECT_NE(key_of(swirl("", final_xform)), key_of(swirl()));
    EXPECT_NE(compilation_for(swirl(), "sm_80").key(), key_of(swirl()));
}

class GpuSpecialising : public Cli {
protected:
    void SetUp() override {
        SKIP_WITHOUT_GPU();
        setenv("XDG_CACHE_HOME", folder.path().c_str(), 1);
    }

    static void expect_same_picture(const Genome& genome, RenderOptions options = {}) {
        options.backend = BackendKind::cuda;
        Renderer renderer(options);
        const Image first = renderer.render(genome);
        EXPECT_THAT(renderer.plan(), Not(HasSubstr("specialised")));
        EXPECT_EQ(renderer.render(genome), first);
        renderer.set_seed(1);
        const Image second = renderer.render(genome);
        renderer.set_seed(2);
        renderer.set_kernel(KernelChoice::specialised);
        const Image found = renderer.render(genome);
        EXPECT_THAT(renderer.plan(), HasSubstr("specialised"));
        EXPECT_TRUE(agrees(found, first, second));
        EXPECT_EQ(renderer.render(genome), found);
    }
};

TEST_F(GpuSpecialising, DrawsWhatThePrebuiltKernelsDraw) {
    expect_same_picture(swirl(R"(opacity="0.7")", final_xform));
    expect_same_picture(swirl(R"(chaos="0.5 2")", final_xform));
    expect_same_picture(swirl(R"(bwraps="0.2")", final_xform), {.precision = Precision::float64});
    expect_same_picture(swirl(), {.precision = Precision::float64, .engine = rng::EngineKind::lfsr113});
}

TEST_F(GpuSpecialising, HasAllOfFlam3sVariations) {
    constexpr std::size_t in_a_flame = 9;
    Genome genome = swirl();
    for (const VariationInfo& info : variation_catalog().first(flam3_variation_count)) {
        genome.xforms.push_back(genome_of(variation_flame(info, 1)).xforms[0]);
        genome.xforms.back().weight = 0.1;
        if ((info.id + 1) % in_a_flame != 0) continue;
        SCOPED_TRACE(info.name);
        expect_same_picture(std::exchange(genome, swirl()));
    }
}

TEST_F(GpuSpecialising, HasDepthColourHidingAndMemory) {
    for (const char* const more :
         {R"(dc_linear="0.2" var_color="0.7" pre_rotate="0.9" pre_rotate_angle="20" post_sym_bg3="0.9")",
          R"(julia3D="0.3" pre_rotate_x="0.4" post_curl3D="1" post_curl3D_cz="0.3" hexaplay3D="0.2")",
          R"(post_crop_box="1" farblur="0.1" post_depth="0.2" opacity="0.6")"}) {
        SCOPED_TRACE(more);
        Genome genome = swirl(more, final_xform);
        genome.camera.projection = {.pitch = 0.6, .perspective = 0.2, .blur = 0.2};
        expect_same_picture(genome);
        genome.xforms[0].xaos = {0.5, 2};
        expect_same_picture(genome);
    }
}

TEST_F(GpuSpecialising, NeedNotBeWaitedFor) {
    Renderer renderer({.backend = BackendKind::cuda, .kernel = KernelChoice::when_ready});
    const Genome genome = swirl(R"(heart="0.1" handkerchief="0.1")");
    renderer.start(genome);
    EXPECT_THAT(renderer.plan(), Not(HasSubstr("specialised")));
    for (int tries = 0; tries < 600 && renderer.plan().find("specialised") == std::string::npos; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        renderer.start(genome);
    }
    EXPECT_THAT(renderer.plan(), HasSubstr("specialised"));
}

TEST_F(GpuSpecialising, KeepsKernelsOnDiskAndMendsThem) {
    const std::string render = "flambeau render a.flame --backend cuda --kernel specialised -o ";
    ASSERT_EQ(run(render + "1.png & " + render + "2.png; wait", true).status, 0);
    const std::vector<std::filesystem::path> entries(
        std::filesystem::directory_iterator(folder / "flambeau/kernels"), {});
    ASSERT_EQ(entries.size(), 1U);
    const std::string whole = content_of(entries[0]);
    write_file(entries[0], whole.substr(0, whole.size() / 2));
    EXPECT_THAT(run(render + "3.png", true).err, HasSubstr("specialised dealt"));
    EXPECT_EQ(content_of(entries[0]).size(), whole.size());
    EXPECT_THAT(run("XDG_CACHE_HOME=$PWD/a.flame " + render + "4.png", true).err,
                HasSubstr("specialised dealt"));
    for (const char* const name : {"2.png", "3.png", "4.png"})
        EXPECT_EQ(content_of(folder / name), content_of(folder / "1.png"));
}

TEST_F(GpuSpecialising, IsDoneWithoutWhereNvrtcFails) {
    // Any library of that name is found first, and this one has none of NVRTC's functions.
    const Outcome outcome =
        run(fmt::format("ln -s $(ldd $(command -v flambeau) | awk '/libm.so/ {{print $3}}') libnvrtc.so.{}; "
                        "LD_LIBRARY_PATH=$PWD:$LD_LIBRARY_PATH flambeau render a.flame --backend cuda "
                        "--kernel specialised",
                        CUDART_VERSION / 1000),
            true);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("the prebuilt kernel was used"), HasSubstr(", dealt kernel")));
}

}  // namespace
}  // namespace flambeau::test
