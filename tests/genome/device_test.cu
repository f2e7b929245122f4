#include <thrust/host_vector.h>

#include "render/cuda/device_program.h"
#include "render/cuda/inlined.cuh"
#include "rng/cuda/fill.cuh"
#include "tests/genome/variation_cases.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

struct Transform {
    cuda::CodeView<float> program;
    SolidWalker<float>* walkers;
    const u32* words;

    __device__ void operator()(u64 i) const {
        Walker<float> flat[] = {walkers[i]};
        WordsOf<float> engine{words[i]};
        const XformCode<float>& xform = *program.xforms;
        cuda::transform(xform, cuda::InlinedSteps<float>(program, program.first_step(xform)), flat, engine);
        static_cast<Walker<float>&>(walkers[i]) = flat[0];
    }
};

TEST(GpuVariations, Flam3sAreNearTheReferenceWhereTheyAreInlined) {
    SKIP_WITHOUT_GPU();
    const Probes probes = random_probes();
    const cuda::Buffer<u32> words(probes.words);
    cuda::DeviceProgram<float> program;
    for (const VariationInfo& info : variation_catalog().first(flam3_variation_count)) {
        for (int number = 0; number < cases_per_variation; ++number) {
            const Genome genome = variation_genome(info, number);
            program.upload(program_of<float>(genome), false);
            const cuda::Buffer<SolidWalker<float>> walkers(probes.walkers);
            cuda::each(walkers.size(), Transform{program.view(), walkers.data(), words.data()});
            EXPECT_TRUE(Expectation(genome, probes).is_met_by(walkers.download()))
                << info.name << ", case " << number;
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
