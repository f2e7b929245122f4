#include "base/cuda/nvrtc.h"

#include "base/cuda/runtime.h"
#include "tests/rng/known_answers.h"

namespace flambeau::test {
namespace {

// It uses every header that is promised to NVRTC.
constexpr const char* source = R"(
#include "genome/variations/list.h"
#include "rng/distributions.h"
#include "rng/streams.h"
#include "tests/rng/question.h"
using namespace flambeau;

extern "C" __global__ void answer(const test::Question* questions, u32* outputs) {
    questions[blockIdx.x].answer(outputs + blockIdx.x * test::outputs_per_question);
}

extern "C" __global__ void draw(const u32* table, double* values) {
    rng::Mwc mwc = rng::Streams<rng::Mwc>(1, table)[threadIdx.x];
    rng::Lfsr113 lfsr = rng::Streams<rng::Lfsr113>(1)[threadIdx.x];
    rng::fill_normal(mwc, values, 5);
    rng::shuffle(lfsr, values, 5);
    values[0] += rng::normal_pair<float>(mwc).first + rng::below_wide(lfsr, 7);
}
)";

std::string compile_for(const std::string& target) {
    const std::string include = "-I" + source_path("").string();
    return cuda::Compilation{source, cuda::HeaderSet(std::span<const cuda::Header>()), target, {include}}
        .run();
}

TEST(Nvrtc, CompilesTheHeadersForACardNewerThanItself) {
    cuda::Device future;
    future.sm_version = 990;
    EXPECT_THAT(compile_for(cuda::nvrtc_target(future, cuda::nvrtc_versions())), HasSubstr(".entry answer"));
}

TEST(GpuNvrtc, GivesTheKnownAnswersAsMachineCodeAndAsPtx) {
    SKIP_WITHOUT_GPU();
    const cuda::Device device = cuda::use_device(0);
    const KnownAnswers known;
    const cuda::Buffer<Question> questions(known.questions);
    for (const std::string& target :
         {cuda::nvrtc_target(device, cuda::nvrtc_versions()), std::string("compute_75")}) {
        const std::string code = compile_for(target);
        cudaLibrary_t library = nullptr;
        cudaKernel_t kernel = nullptr;
        cuda::check(cudaLibraryLoadData(&library, code.data(), nullptr, nullptr, 0, nullptr, nullptr, 0),
                    "loading");
        cuda::check(cudaLibraryGetKernel(&kernel, library, "answer"), "loading");
        const cuda::Buffer<u32> outputs(std::vector<u32>(known.outputs.size()));
        const Question* in = questions.data();
        const u32* out = outputs.data();
        std::array arguments{static_cast<void*>(&in), static_cast<void*>(&out)};
        cuda::check(cudaLaunchKernel(kernel, dim3(questions.size()), dim3(1), arguments.data(), 0, nullptr),
                    "launching");
        EXPECT_EQ(outputs.download(), known.outputs) << target;
        cudaLibraryUnload(library);
    }
}

}  // namespace
}  // namespace flambeau::test
