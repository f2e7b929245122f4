#include <thrust/host_vector.h>

#include "rng/cuda/diagnostics.h"
#include "rng/cuda/fill.cuh"
#include "tests/rng/known_answers.h"
#include "tests/support/statistics.h"

namespace flambeau::test {
namespace {

using namespace rng;

struct Answer {
    const Question* questions;
    u32* outputs;

    __device__ void operator()(u64 i) const { questions[i].answer(outputs + i * outputs_per_question); }
};

TEST(GpuEngines, GiveTheKnownAnswers) {
    SKIP_WITHOUT_GPU();
    const KnownAnswers known;
    const cuda::Buffer<Question> questions(known.questions);
    const cuda::Buffer<u32> outputs(known.outputs.size());
    cuda::each(questions.size(), Answer{questions.data(), outputs.data()});
    EXPECT_EQ(outputs.download(), known.outputs);
}

TEST(GpuEngines, SeedAndCarryTheirStateAsTheCpuDoes) {
    SKIP_WITHOUT_GPU();
    for (const EngineKind kind : engine_kinds) {
        const CheckResult result = check_card(kind, 12, 0);
        EXPECT_EQ(result.sums, 2U * 64 * 512);
        EXPECT_EQ(result.differences, 0U) << name_of(kind);
    }
}

struct IntegerDraws {
    Streams<Lcg> streams;
    u64* results;

    FLAMBEAU_HD void operator()(u64 i) const {
        Lcg engine = streams[i];
        u64 digits[] = {below(engine, 3U << 30), below_wide(engine, 3ULL << 62),
                        bit_cast<u32>(uniform_signed<float>(engine)), bit_cast<u64>(uniform<double>(engine))};
        shuffle(engine, digits, 4);
        results[i] = ((digits[0] * 31 + digits[1]) * 31 + digits[2]) * 31 + digits[3];
    }
};

TEST(GpuDistributions, UniformsIntegersAndShufflesEqualTheCpus) {
    SKIP_WITHOUT_GPU();
    std::vector<u64> expected(10000);
    for (u64 i = 0; i < expected.size(); ++i) IntegerDraws{Streams<Lcg>(4), expected.data()}(i);
    const cuda::Buffer<u64> found(expected.size());
    cuda::each(found.size(), IntegerDraws{Streams<Lcg>(4), found.data()});
    EXPECT_EQ(found.download(), expected);
}

// The first output counts through every value that a float uniform can take.
struct Sweep {
    u32 first;
    Lcg rest;
    bool is_first = true;

    FLAMBEAU_HD explicit Sweep(u64 i) : first(static_cast<u32>(i << 8)), rest(derive_seed(0, i)) {}

    FLAMBEAU_HD u32 operator()() {
        const u32 word = is_first ? first : rest();
        is_first = false;
        return word;
    }
};

template <class Real>
struct SweepNormals {
    NormalPair<Real>* pairs;

    __device__ void operator()(u64 i) const {
        Sweep engine(i);
        pairs[i] = normal_pair<Real>(engine);
    }
};

template <class Real>
void expect_normal_error(double largest_allowed, double rms_allowed) {
    const cuda::Buffer<NormalPair<Real>> on_card(1U << 24);
    cuda::each(on_card.size(), SweepNormals<Real>{on_card.data()});
    const std::vector<NormalPair<Real>> pairs = on_card.download();
    double largest = 0;
    double squares = 0;
    for (u64 i = 0; i < pairs.size(); ++i) {
        Sweep engine(i);
        const double radius = std::sqrt(-2 * std::log(1 - static_cast<double>(uniform<Real>(engine))));
        const double angle = math::pi<double> * static_cast<double>(uniform_signed<Real>(engine));
        const double error = std::hypot(static_cast<double>(pairs[i].first) - radius * std::cos(angle),
                                        static_cast<double>(pairs[i].second) - radius * std::sin(angle));
        largest = std::max(largest, error);
        squares += error * error;
    }
    const double rms = std::sqrt(squares / static_cast<double>(pairs.size()));
    std::cout << 8 * sizeof(Real) << "-bit normal pairs: largest error " << largest << ", RMS " << rms
              << '\n';
    EXPECT_LT(largest, largest_allowed);
    EXPECT_LT(rms, rms_allowed);
}

// The hardware's log2 is within 2^-22, and next to zero the radius is the square root of that.
TEST(GpuDistributions, FloatNormalsAreAsGoodAsTheHardwaresFunctions) {
    SKIP_WITHOUT_GPU();
    expect_normal_error<float>(6e-4, 2e-6);
}

TEST(GpuDistributions, DoubleNormalsAreTrulyDouble) {
    SKIP_WITHOUT_GPU();
    expect_normal_error<double>(1e-14, 1e-15);
}

// Component by component.
template <class T>
std::vector<std::vector<double>> columns_of(const thrust::device_vector<T>& buffer) {
    const thrust::host_vector<T> elements = buffer;
    const auto* const scalars = reinterpret_cast<const ScalarOf<T>*>(elements.data());
    std::vector<std::vector<double>> columns(component_count<T>);
    for (std::size_t i = 0; i < elements.size() * columns.size(); ++i)
        columns[i % columns.size()].push_back(static_cast<double>(scalars[i]));
    return columns;
}

// From 64 to 128 every type holds each whole number.
void expect_uniform_and_independent(std::vector<std::vector<double>> columns) {
    for (std::size_t c = 0; c < columns.size(); ++c) {
        std::vector<double> counts(62);
        for (double& value : columns[c]) {
            ASSERT_TRUE(value >= 64 && value < 128) << value;
            // Rounding halves the share of the lowest value of a 16-bit float, so the ends are left out.
            if (value >= 65 && value < 127) ++counts[static_cast<std::size_t>(value) - 65];
            value = (std::floor(value) - 63.5) / 64;
        }
        EXPECT_GT(chi_square(counts), implausible);
        if (c > 0) {
            EXPECT_GT(uncorrelated(columns[c - 1], columns[c]), implausible);
        }
    }
}

template <class T>
void expect_fills(u64 components) {
    using Scalar = ScalarOf<T>;
    SCOPED_TRACE(typeid(T).name());
    ASSERT_EQ(component_count<T>, components);
    thrust::device_vector<T> buffer(100003);
    fill_uniform(buffer, Scalar(64), Scalar(std::is_integral_v<Scalar> ? 127 : 128), 1);
    expect_uniform_and_independent(columns_of(buffer));
    fill_cyclic(buffer, 7, 12);
    for (const std::vector<double>& column : columns_of(buffer)) {
        for (std::size_t i = 0; i < column.size(); ++i)
            ASSERT_EQ(column[i], static_cast<double>((i + 12) % 7));
    }
}

template <class One, class Two, class... More>
void expect_family() {
    expect_fills<One>(1);
    expect_fills<Two>(2);
    if constexpr (sizeof...(More) != 0) {
        using Types = std::tuple<More...>;
        expect_fills<std::tuple_element_t<0, Types>>(3);
        expect_fills<std::tuple_element_t<1, Types>>(4);
    }
}

#if CUDART_VERSION < 13000
using longlong4_32a = longlong4;
using ulonglong4_32a = ulonglong4;
using double4_32a = double4;
#endif

TEST(GpuFills, WorkForEveryType) {
    SKIP_WITHOUT_GPU();
    expect_family<char, char2, char3, char4>();
    expect_family<u8, uchar2, uchar3, uchar4>();
    expect_family<short, short2, short3, short4>();
    expect_family<u16, ushort2, ushort3, ushort4>();
    expect_family<int, int2, int3, int4>();
    expect_family<u32, uint2, uint3, uint4>();
    expect_family<long long, longlong2, longlong3, longlong4_32a>();
    expect_family<u64, ulonglong2, ulonglong3, ulonglong4_32a>();
    expect_family<float, float2, float3, float4>();
    expect_family<double, double2, double3, double4_32a>();
    expect_family<__half, __half2>();
    expect_family<__nv_bfloat16, __nv_bfloat162>();
}

template <class T>
void expect_whole_range() {
    using Limits = std::numeric_limits<T>;
    thrust::device_vector<T> buffer(20000);
    fill_uniform(buffer, Limits::lowest(), Limits::max(), 2);
    std::vector<double> values = columns_of(buffer)[0];
    const double low = static_cast<double>(Limits::lowest()) / 2;
    for (double& value : values) value = (value / 2 - low) / (static_cast<double>(Limits::max()) / 2 - low);
    EXPECT_GT(kolmogorov_smirnov(values), implausible) << typeid(T).name();
}

TEST(GpuFills, CoverATypesWholeRange) {
    SKIP_WITHOUT_GPU();
    expect_whole_range<int>();
    expect_whole_range<long long>();
    expect_whole_range<u64>();
    expect_whole_range<float>();
    expect_whole_range<double>();
}

TEST(GpuFills, DependOnTheSeedAndTheEngineAndNotOnTheLength) {
    SKIP_WITHOUT_GPU();
    thrust::device_vector<float> shorter(70000);
    thrust::device_vector<float> longer(200000);
    fill_uniform(shorter, -1, 1, 5);
    fill_uniform(longer, -1, 1, 5);
    longer.resize(shorter.size());
    EXPECT_EQ(columns_of(shorter), columns_of(longer));
    fill_uniform(longer, -1, 1, 6);
    EXPECT_NE(columns_of(shorter), columns_of(longer));
    fill_uniform<Lfsr113>(longer, -1, 1, 5);
    EXPECT_NE(columns_of(shorter), columns_of(longer));
}

TEST(GpuFills, RefuseBadRangesAndAcceptEmptyOnes) {
    SKIP_WITHOUT_GPU();
    thrust::device_vector<float> buffer(3);
    EXPECT_THAT(error_of([&] { fill_uniform(buffer, 2, 1, 0); }), HasSubstr("above the maximum"));
    EXPECT_THAT(error_of([&] { fill_uniform(buffer, 0, math::infinity(), 0); }), HasSubstr("finite"));
    EXPECT_THAT(error_of([&] { fill_cyclic(buffer, 0); }), HasSubstr("period"));
    fill_uniform(buffer, 2, 2, 0);
    EXPECT_EQ(columns_of(buffer)[0], std::vector<double>(3, 2));
    buffer.clear();
    EXPECT_EQ(error_of([&] { fill_uniform(buffer, 0, 1, 0); }), "no error");
}

}  // namespace
}  // namespace flambeau::test
