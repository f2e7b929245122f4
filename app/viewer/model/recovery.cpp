#include "app/viewer/model/recovery.h"

#include <unistd.h>

#include "app/viewer/model/stored_json.h"
#include "base/encoding.h"
#include "genome/formats/resources.h"

namespace flambeau::viewer {
namespace fs = std::filesystem;

namespace {

constexpr int recovery_format = 1;

void write_flames(const fs::path& path, const std::vector<RecoveredFlame>& flames) {
    if (flames.empty()) {
        std::error_code error;
        fs::remove(path, error);
        return;
    }
    Json list = Json::array();
    for (const RecoveredFlame& flame : flames)
        list.push_back(
            {{"path", flame.path},
             {"source", displayable(flame.source)},
             {"xml", displayable(formats::with_stored_files(to_xml(flame.genome), flame.genome))}});
    write_stored(path, recovery_format, {{"flames", list}});
}

std::vector<RecoveredFlame> read_flames(const fs::path& path) {
    return read_stored(path, recovery_format, [&](const Json& all) {
        std::vector<RecoveredFlame> flames;
        for (const Json& flame : all.at("flames"))
            flames.push_back({flame.at("path"), flame.at("source"),
                              FlameFile(flame.at("xml"), path.string()).read(0).genome});
        return flames;
    });
}

}  // namespace

Recovery::Recovery(fs::path folder)
    : folder_(std::move(folder)),
      path_(folder_ / fmt::format("{}-{}.json", std::chrono::system_clock::now().time_since_epoch().count(),
                                  getpid())) {
    std::error_code error;
    fs::create_directories(folder_, error);
    lock_ = std::make_unique<FileLock>(path_);
    writer_ = std::jthread([this] { write_in_background(); });
}

Recovery::~Recovery() {
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
    changed_.notify_all();
}

Recovery::Outcome Recovery::restore_abandoned(Document& document) {
    Outcome outcome;
    std::error_code error;
    for (const fs::path& found : std::vector<fs::path>(fs::directory_iterator(folder_, error), {})) {
        const fs::path path = fs::path(found).replace_extension(".json");
        if (found.extension() != ".json" && found.extension() != ".lock") continue;
        const FileLock lock(path);
        if (!lock.is_held() || found != path || !exists(path, error)) continue;
        try {
            for (const RecoveredFlame& flame : read_flames(path)) {
                document.restore(flame);
                ++outcome.flames;
            }
            keep_now(document);
            fs::remove(path, error);
        } catch (const Error& problem) {
            outcome.problems.emplace_back(problem.what());
        }
    }
    return outcome;
}

void Recovery::keep(const Document& document) {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(kept_revision_, document.revision()) != document.revision()) {
        waiting_ = document.unsaved();
        changed_.notify_all();
    }
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Recovery::keep_now(const Document& document) {
    write_now(document.unsaved());
}

void Recovery::discard() {
    write_now({});
}

void Recovery::write_now(const std::vector<RecoveredFlame>& flames) {
    const std::scoped_lock lock(file_mutex_, mutex_);
    waiting_.reset();
    write_flames(path_, flames);
}

void Recovery::write_in_background() {
    while (true) {
        {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [&] { return is_closed_ || waiting_; });
            if (is_closed_ && !waiting_) return;
        }
        std::unique_lock file_lock(file_mutex_);
        std::unique_lock lock(mutex_);
        std::optional<std::vector<RecoveredFlame>> flames = std::exchange(waiting_, std::nullopt);
        lock.unlock();
        std::exception_ptr failure;
        try {
            if (flames) write_flames(path_, *flames);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        failure_ = failure;
        if (failure && !waiting_ && !is_closed_) waiting_ = std::move(flames);
        file_lock.unlock();
        changed_.wait_for(lock, std::chrono::milliseconds(500), [&] { return is_closed_; });
    }
}

}  // namespace flambeau::viewer
