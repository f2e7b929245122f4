#include <thrust/host_vector.h>

#include "render/cuda/device_program.h"
#include "render/interpreter.h"
#include "rng/cuda/fill.cuh"
#include "tests/genome/variation_cases.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

struct Transform {
    ProgramView<float> program;
    const float2* points;
    const u32* words;
    Vec2<float>* results;

    __device__ void operator()(u64 i) const {
        Walker<float> walkers[] = {{{points[i].x, points[i].y}, 0, {}}};
        Repeater engine{words[i]};
        transform(program, program.xforms[0], walkers, engine);
        results[i] = walkers[0].position;
    }
};

TEST(GpuVariations, AreNearTheReference) {
    SKIP_WITHOUT_GPU();
    constexpr u32 count = 512;
    thrust::device_vector<float2> points(count);
    thrust::device_vector<u32> words(count);
    rng::fill_uniform(points, -3, 3, 1);
    rng::fill_uniform(words, 0, 0xffffffffU, 2);
    std::vector<Vec2<float>> host_points;
    for (const float2 point : thrust::host_vector<float2>(points)) host_points.push_back({point.x, point.y});
    std::vector<u32> host_words(count);
    thrust::copy(words.begin(), words.end(), host_words.begin());

    const cuda::Buffer<Vec2<float>> results(count);
    cuda::DeviceProgram<float> program;
    for (const VariationInfo& info : variation_catalog()) {
        for (int number = 0; number < cases_per_variation; ++number) {
            SCOPED_TRACE(std::string(info.name) + ", case " + std::to_string(number));
            const Genome genome = genome_of(variation_flame(info, number));
            program.upload(program_of<float>(genome));
            cuda::each(count,
                       Transform{program.view(), points.data().get(), words.data().get(), results.data()});
            expect_near_reference(genome, host_points, host_words, results.download());
        }
    }
}

struct Sine {
    float* values;

    __device__ void operator()(u64 i) const { values[i] = math::sin(values[i]); }
};

TEST(GpuMath, SineKeepsThePhaseOfLargeAngles) {
    SKIP_WITHOUT_GPU();
    thrust::device_vector<float> values(100000);
    for (const auto& [reach, allowed] : {std::pair{1e6F, 2e-6}, std::pair{1e10F, 1e-3}}) {
        rng::fill_uniform(values, -reach, reach, 3);
        const thrust::host_vector<float> angles = values;
        cuda::each(values.size(), Sine{values.data().get()});
        const thrust::host_vector<float> sines = values;
        for (std::size_t i = 0; i < sines.size(); ++i)
            ASSERT_NEAR(sines[i], std::sin(static_cast<double>(angles[i])), allowed) << angles[i];
    }
}

}  // namespace
}  // namespace flambeau::test
