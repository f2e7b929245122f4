#include "base/disk_cache.h"

#include <atomic>

#include "base/files.h"
#include "base/system.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

TEST(DiskCache, GivesBackWhatWasStoredUnlessItIsDamaged) {
    const TemporaryFolder folder;
    const DiskCache cache(folder.path(), 1000);
    const std::string value("a\n\0b", 4);
    EXPECT_EQ(cache.find("key"), std::nullopt);
    cache.store("key", value);
    EXPECT_EQ(cache.find("key"), value);
    EXPECT_EQ(cache.find("other"), std::nullopt);
    const std::filesystem::path entry = folder / folder.names().at(0);
    const std::string whole = content_of(entry);
    for (std::size_t i = 0; i < whole.size(); ++i) {
        std::string changed = whole;
        ++changed[i];
        for (const std::string& damaged : {changed, whole.substr(0, i), whole + 'x'}) {
            write_file(entry, damaged);
            ASSERT_EQ(cache.find("key"), std::nullopt) << i;
        }
    }
    cache.store("key", value);
    EXPECT_EQ(cache.find("key"), value);
}

TEST(DiskCache, DropsWhatWasUsedLongestAgoAndNoOtherFile) {
    const TemporaryFolder folder;
    write_file(folder / "mine.txt", std::string(5000, 'x'));
    const DiskCache cache(folder.path(), 2500);
    const std::string value(1000, 'v');
    cache.store("a", value);
    cache.store("b", value);
    for (const std::string& name : folder.names())
        last_write_time(folder / name, std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
    EXPECT_TRUE(cache.find("a"));
    cache.store("c", value);
    EXPECT_TRUE(cache.find("a"));
    EXPECT_FALSE(cache.find("b"));
    EXPECT_TRUE(cache.find("c"));
    EXPECT_TRUE(exists(folder / "mine.txt"));
}

TEST(DiskCache, CanBeSharedAndDoesWithoutAFolder) {
    const TemporaryFolder folder;
    const auto value_of = [](std::size_t key) { return std::string(20000, static_cast<char>('a' + key)); };
    std::atomic<int> found = 0;
    parallel_for(200, 4, [&](std::size_t i) {
        const DiskCache cache(folder.path(), 70000);
        const std::size_t key = i / 4 % 5;
        if (const std::optional<std::string> value = cache.find(std::to_string(key))) {
            EXPECT_EQ(*value, value_of(key));
            ++found;
        }
        cache.store(std::to_string(key), value_of(key));
    });
    EXPECT_GT(found, 0);
    write_file(folder / "file", "");
    for (const std::filesystem::path& path : {folder / "file/below", std::filesystem::path()}) {
        DiskCache(path, 1000).store("key", "value");
        EXPECT_EQ(DiskCache(path, 1000).find("key"), std::nullopt);
    }
}

}  // namespace
}  // namespace flambeau::test
