#include <atomic>
#include <cmath>

#include "base/cuda/nvrtc.h"
#include "base/digest.h"
#include "base/encoding.h"
#include "base/error.h"
#include "base/files.h"
#include "base/math.h"
#include "base/parse.h"
#include "base/system.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

namespace fs = std::filesystem;

// Calls `check` for numbers of both signs, from 1e-6 up to `limit`.
void for_each_float(float limit, const std::function<void(float, double)>& check) {
    for (int i = 0; i <= 20000; ++i) {
        const float x = 1e-6F * std::pow(limit * 1e6F, static_cast<float>(i) / 20000);
        check(x, x);
        check(-x, -x);
    }
}

TEST(FloatMath, SineAndCosineKeepThePhaseOfLargeAngles) {
    for_each_float(1e9F, [](float x, double exact) {
        ASSERT_NEAR(math::sin(x), std::sin(exact), 6e-7) << x;
        ASSERT_NEAR(math::cos(x), std::cos(exact), 6e-7) << x;
    });
    for_each_float(1e30F,
                   [](float x, double /*exact*/) { ASSERT_LE(std::abs(math::sin(x)), 1.000001F) << x; });
}

TEST(FloatMath, ExponentialsAndLogarithmsAreClose) {
    for_each_float(80, [](float x, double exact) {
        const double allowed = 4e-7 + 1e-7 * std::abs(exact);
        ASSERT_NEAR(static_cast<double>(math::exp(x)) / std::exp(exact), 1, allowed) << x;
        ASSERT_NEAR(static_cast<double>(math::sinhcosh(x).sinh) / std::sinh(exact), 1, 3 * allowed) << x;
    });
    for_each_float(1e30F, [](float x, double exact) {
        ASSERT_NEAR(static_cast<double>(math::log(std::abs(x))) / std::log(std::abs(exact)), 1, 5e-7) << x;
        for (const float other : {0.0F, -0.0F, 0.7F, -30.0F}) {
            ASSERT_NEAR(math::atan2(x, other), std::atan2(exact, static_cast<double>(other)), 4e-7) << x;
        }
    });
}

TEST(FloatMath, RoundsAsTheCLibraryDoes) {
    const auto expect_same = [](auto x) {
        const auto bits = [](double value) { return std::isnan(value) ? 0 : bit_cast<u64>(value); };
        ASSERT_EQ(bits(math::rint(x)), bits(std::rint(x))) << x;
        ASSERT_EQ(bits(math::floor(x)), bits(std::floor(x))) << x;
        ASSERT_EQ(bits(math::ceil(x)), bits(std::ceil(x))) << x;
        ASSERT_EQ(bits(math::trunc(x)), bits(std::trunc(x))) << x;
    };
    for_each_float(1e30F, [&](float x, double exact) {
        expect_same(x);
        expect_same(exact * 1.0000001);
    });
    for (const float x :
         {0.0F, 0.5F, 1.5F, 2.5F, 8388607.5F, 8388609.0F, math::infinity(), math::not_a_number()}) {
        expect_same(x);
        expect_same(-x);
    }
}

TEST(FloatMath, HandlesZeroInfinityAndNaN) {
    const float infinity = math::infinity();
    const float nan = math::not_a_number();
    EXPECT_EQ(math::exp(-infinity), 0);
    EXPECT_EQ(math::exp(1000.0F), infinity);
    EXPECT_EQ(math::log(0.0F), -infinity);
    EXPECT_EQ(math::log(infinity), infinity);
    EXPECT_EQ(math::pow(0.0F, 0.0F), 1);
    EXPECT_EQ(math::pow(0.0F, 2.0F), 0);
    EXPECT_EQ(math::pow(0.0F, -2.0F), infinity);
    EXPECT_EQ(math::atan2(0.0F, 0.0F), 0);
    EXPECT_EQ(math::saturate(nan), 0);
    EXPECT_THAT((std::array{math::exp(nan), math::log(nan), math::log(-1.0F), math::sin(infinity),
                            math::atan2(nan, 1.0F), math::atan2(1.0F, nan)}),
                testing::Each(testing::IsNan()));
}

TEST(Parse, TakesWholeDecimalNumbersOnly) {
    EXPECT_EQ(parse_number<double>(" +1.5e-3\n"), 1.5e-3);
    EXPECT_EQ(parse_number<int>("010"), 10);
    for (const char* const text : {"", "1,5", "1.5x", "+-1", "1e999", "0x10"})
        EXPECT_FALSE(parse_number<double>(text)) << text;
    EXPECT_FALSE(parse_number<u64>("-1"));
}

TEST(Encoding, GivesUtf8AndKeepsWhatHasNoMeaning) {
    using namespace std::string_literals;
    EXPECT_EQ(to_utf8("\xe9\0<\0"s, "UTF-16LE"), "é<");
    EXPECT_EQ(to_utf8("\xe9\x81<", "windows-1252"), "é\x81<");
    EXPECT_EQ(to_utf8("a", "no such"), std::nullopt);
    EXPECT_EQ(displayable("é\xe9\x81<\xc3"), "éé\ufffd<Ã");
    // Two Chinese characters in GBK, which have the form of UTF-8 for a code that does not exist.
    EXPECT_EQ(displayable("\xf5\xa1\xb0\xa1"), "õ¡°¡");
    // A surrogate and an overlong slash are not UTF-8 either.
    EXPECT_EQ(displayable("\xed\xa1\xb0\xc0\xaf"), "í¡°À¯");
    EXPECT_EQ(displayable("\ufeff\U0010ffff\0"s), "\ufeff\U0010ffff\0"s);
}

TEST(Files, AnExclusiveDraftIsRefusedWhileAnotherHasItsName) {
    const TemporaryFolder folder;
    std::optional<Draft> first(std::in_place, folder / "a", Draft::Kind::exclusive);
    const auto begin = [&](const char* name) {
        return error_of([&] { Draft(folder / name, Draft::Kind::exclusive); });
    };
    EXPECT_THAT(begin("a"), HasSubstr("another process is writing it"));
    EXPECT_EQ(begin("b"), "no error");
    first.reset();
    EXPECT_EQ(begin("a"), "no error");
    EXPECT_THAT(folder.names(), testing::IsEmpty());
}

TEST(Files, AnExclusiveDraftRemovesWhatAKilledOneLeft) {
    const TemporaryFolder folder;
    write_file(folder / "a", "old");
    write_file(folder / (".flambeau-" + digest_of("a") + ".part"), "killed before it was renamed");
    Draft(folder / "a", Draft::Kind::exclusive).commit("new");
    EXPECT_THAT(folder.names(), testing::ElementsAre("a"));
    EXPECT_EQ(content_of(folder / "a"), "new");
}

TEST(Files, AreReplacedThroughLinksAndKeepTheirPermissions) {
    const TemporaryFolder folder;
    write_file(folder / "real", "old");
    fs::permissions(folder / "real", fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("real", folder / "link");
    check_writable(folder / "link");
    write_file(folder / "link", "new");
    EXPECT_EQ(content_of(folder / "real"), "new");
    EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_THAT(folder.names(), testing::ElementsAre("link", "real"));
}

TEST(Files, ErrorsNameThePathAndTheCause) {
    const TemporaryFolder folder;
    EXPECT_THAT(error_of([&] { check_writable(folder / "no/such"); }),
                HasSubstr("no/such: cannot write: No such file"));
    EXPECT_THAT(error_of([&] { check_writable(folder.path()); }), HasSubstr("Is a directory"));
    EXPECT_THAT(error_of([&] { check_writable(folder / std::string(300, 'n')); }), HasSubstr("too long"));
    EXPECT_THAT(error_of([&] { read_file(folder / "absent", 1); }),
                HasSubstr("absent: cannot read: No such file"));
    EXPECT_THAT(error_of([] { write_file("/dev/full", "x"); }), HasSubstr("No space left"));
}

TEST(ParallelFor, RunsEachTaskOnceAndPassesOnAFailure) {
    std::vector<std::atomic<int>> runs(1000);
    parallel_for(runs.size(), 4, [&](std::size_t i) { ++runs[i]; });
    EXPECT_TRUE(std::ranges::all_of(runs, [](const auto& count) { return count == 1; }));
    const auto fail_once = [](std::size_t i) {
        if (i == 500) throw Error("task failed");
    };
    EXPECT_EQ(error_of([&] { parallel_for(1000, 4, fail_once); }), "task failed");
}

TEST(CardLimits, OnlyLowerAndAreChecked) {
    const cuda::Device card{0, 90, "card", 8000, 132, 200'000, 5000};
    const cuda::Device less = cuda::limited(card, "sm=75,shared=65536,l2=9999,multiprocessors=4,memory=100");
    EXPECT_EQ(std::tuple(less.sm_version, less.shared_bytes, less.l2_bytes, less.multiprocessors,
                         less.memory_bytes),
              std::tuple(75, 65536, 5000, 4, 100));
    EXPECT_EQ(cuda::nvrtc_target(less, std::array{75, 90}), "compute_75");
    EXPECT_THAT(less.name, HasSubstr("limited"));
    for (const char* const limits : {"sm=61", "shared=100", "cores=3", "l2", "l2=-1", "multiprocessors=0"})
        EXPECT_THAT(error_of([&] { cuda::limited(card, limits); }), HasSubstr(limits));
}

TEST(NvrtcTarget, IsMachineCodeForAKnownCardAndPtxForANewerOne) {
    const auto target = [](int sm_version) {
        cuda::Device device;
        device.sm_version = sm_version;
        return cuda::nvrtc_target(device, std::array{75, 90, 86});
    };
    EXPECT_EQ(target(86), "sm_86");
    EXPECT_EQ(target(89), "compute_86");
    EXPECT_EQ(target(120), "compute_90");
    EXPECT_EQ(target(61), "");
}

TEST(NvrtcTarget, IsNoneWithAReasonWhereNoKernelIsSpecialised) {
    const auto found = [](std::span<const int> versions, int runtime) {
        cuda::Device device;
        device.sm_version = 86;
        const auto [target, problem] = cuda::specialising_on(device, versions, runtime);
        return std::pair(target, problem);
    };
    using testing::Pair;
    EXPECT_THAT(found(std::array{75, 86}, 12080), Pair("sm_86", ""));
    EXPECT_THAT(found(std::array{75, 86}, 12060), Pair("", HasSubstr("CUDA 12.6")));
    EXPECT_THAT(found({}, 13000), Pair("", HasSubstr("not installed")));
    EXPECT_THAT(found(std::array{90}, 13000), Pair("", HasSubstr("this card")));
}

TEST(System, CoresAreLimitedByEachControlGroupAbove) {
    const TemporaryFolder folder;
    std::filesystem::create_directories(folder / "job/task");
    std::filesystem::create_directories(folder / "cpu/old");
    write_file(folder / "job/cpu.max", "125000 50000\n");
    write_file(folder / "job/task/cpu.max", "max 100000\n");
    write_file(folder / "cpu/cpu.cfs_quota_us", "-1\n");
    write_file(folder / "cpu/old/cpu.cfs_quota_us", "10000\n");
    write_file(folder / "cpu/old/cpu.cfs_period_us", "100000\n");
    constexpr int any = std::numeric_limits<int>::max();
    for (const auto& [line, cores] :
         {std::pair{"0::/job/task", 3}, {"4:cpu,cpuacct:/old", 1}, {"4:cpuset:/old", any}, {"0::/", any}}) {
        write_file(folder / "groups", line);
        EXPECT_EQ(cores_in_control_groups(folder / "groups", folder.path()), cores) << line;
    }
}

TEST(System, MemoryIsLimitedByEachControlGroupAbove) {
    const TemporaryFolder folder;
    std::filesystem::create_directories(folder / "job/task");
    std::filesystem::create_directories(folder / "memory/old");
    write_file(folder / "job/memory.max", "1000\n");
    write_file(folder / "job/memory.stat", "file 5\nanon 100\n");
    write_file(folder / "job/task/memory.max", "max\n");
    write_file(folder / "memory/old/memory.limit_in_bytes", "700\n");
    for (const auto& [line, bytes] :
         {std::pair{"0::/job/task", 900ULL}, {"4:memory:/old", 700}, {"0::/", ~0ULL}}) {
        write_file(folder / "groups", line);
        EXPECT_EQ(memory_in_control_groups(folder / "groups", folder.path()), bytes) << line;
    }
}

}  // namespace
}  // namespace flambeau::test
