// The general kernel's steps, one point to a thread. NVRTC compiles them, and only where there is a card,
// since they take minutes to build.
#include "base/cuda/nvrtc.h"
#include "render/cuda/device_program.h"
#include "tests/genome/variation_cases.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

constexpr const char* source = R"(
#include "render/cuda/general.cuh"
#include "tests/genome/words_of.h"
using namespace flambeau;

extern "C" __global__ void step(ProgramView<float> program, SolidWalker<float>* all, const u32* words) {
    float memory[variations::memory_size];
    for (float& value : memory) value = math::not_a_number();
    program.memories = memory;
    SolidWalker<float> walkers[] = {all[blockIdx.x]};
    test::WordsOf<float> engine{words[blockIdx.x]};
    cuda::transform(program.xforms[0], cuda::GeneralSteps<float>(program, program.xforms[0]), walkers, engine);
    all[blockIdx.x] = walkers[0];
}
)";

class GpuGeneralSteps : public testing::Test {
protected:
    void SetUp() override {
        SKIP_WITHOUT_GPU();
        const std::string target = cuda::nvrtc_target(cuda::use_device(0), cuda::nvrtc_versions());
        const std::string code = cuda::Compilation{source,
                                                   cuda::HeaderSet(std::span<const cuda::Header>()),
                                                   target,
                                                   {"-I" + source_path("").string(), "--use_fast_math"}}
                                     .run();
        cudaLibrary_t library = nullptr;
        cuda::check(cudaLibraryLoadData(&library, code.data(), nullptr, nullptr, 0, nullptr, nullptr, 0),
                    "loading");
        library_.reset(library, cudaLibraryUnload);
        cuda::check(cudaLibraryGetKernel(&kernel_, library, "step"), "loading");
    }

    std::vector<SolidWalker<float>> moved_on_card(const Genome& genome, const Probes& probes) {
        const Program<float> program = program_of<float>(genome);
        program_.upload(program);
        const cuda::Buffer<SolidWalker<float>> walkers(probes.walkers);
        const cuda::Buffer<u32> words(probes.words);
        ProgramView<float> view = program_.view();
        const void* first_walker = walkers.data();
        const void* first_word = words.data();
        std::array arguments{static_cast<void*>(&view), static_cast<void*>(&first_walker),
                             static_cast<void*>(&first_word)};
        cuda::check(cudaLaunchKernel(kernel_, dim3(walkers.size()), dim3(1), arguments.data(), 0, nullptr),
                    "launching");
        std::vector<SolidWalker<float>> results = walkers.download();
        // The CPU leaves a flat flame's z alone.
        for (std::size_t i = 0; !program.is_solid && i < results.size(); ++i)
            results[i].z = probes.walkers[i].z;
        return results;
    }

private:
    std::shared_ptr<void> library_;
    cudaKernel_t kernel_ = nullptr;
    cuda::DeviceProgram<float> program_;
};

TEST_F(GpuGeneralSteps, EveryVariationIsNearTheReferenceAndEndsOnAnyInput) {
    const Probes probes = random_probes();
    const Probes wild{extreme_walkers<float>(), probes.words};
    for (const VariationInfo& info : variation_catalog()) {
        for (int number = 0; number < cases_per_variation; ++number) {
            const Genome genome = variation_genome(info, number);
            EXPECT_TRUE(Expectation(genome, probes).is_met_by(moved_on_card(genome, probes)))
                << info.name << ", case " << number;
        }
        Genome genome = variation_genome(info, 1);
        for (const double parameter : extremes) {
            std::ranges::fill(genome.xforms[0].use(info).parameters, parameter);
            for (const SolidWalker<float>& walker : moved_on_card(genome, wild))
                ASSERT_FALSE(std::isnan(walker.color)) << info.name;
        }
    }
}

}  // namespace
}  // namespace flambeau::test
